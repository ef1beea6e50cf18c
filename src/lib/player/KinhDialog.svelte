<script lang="ts">
  import Dialog from '#lib/app/Dialog.svelte';
  import { at } from '#lib/game/numbers.ts';
  import type { Kinh } from '#lib/game/progress.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Ball from '#lib/ui/Ball.svelte';
  import Code from '#lib/ui/Code.svelte';
  import Confetti from '#lib/ui/Confetti.svelte';
  import { PRIZE_LOOKS } from '#lib/ui/prize-texts.ts';

  interface Props {
    wins: readonly Kinh[];
    several: boolean;
    onclose: () => void;
  }

  const { wins, several, onclose }: Props = $props();
  const CONFETTI_FROM_ROW = 3;
  const look = $derived(PRIZE_LOOKS[at(wins, 0).prize.id]);

  /** The rows to read out: this one, or all that make up the prize. */
  const rowsOf = ({ prize, row, fullRows }: Kinh): readonly number[] =>
    prize.rows > 1 ? fullRows : [row];

  function title(win: Kinh): string {
    const rows = rowsOf(win).map((row) => row + 1);
    const which = m.rows_full({ rows: rows.join(', ') });
    return several ? m.on_card({ place: win.place + 1, text: which }) : which;
  }
</script>

<Dialog label={m.kinh()} class="max-w-sm text-center" {onclose}>
  <div class="banner" style:--hue={look.hue}>
    <p class="pop text-5xl" aria-hidden="true">{look.emoji}</p>
    <h2 class="pop">{m.kinh()}</h2>
  </div>
  {#each wins as win (win.place)}
    {#if !win.prize.repeats}
      <p class="heading mt-3 text-3xl">{PRIZE_LOOKS[win.prize.id].name()}</p>
    {/if}
    <p class="mt-3 text-lg font-semibold">{title(win)}</p>
    <div class="@container">
      {#each rowsOf(win) as row (row)}
        <p class="mt-2 flex justify-between text-[10.5cqw]">
          {#each at(win.card.rows, row) as number (number)}<Ball {number} />{' '}{/each}
        </p>
      {/each}
    </div>
    {#if win.card.code}
      <p class="mt-3 text-sm text-muted">{m.read_to_host()}</p>
      <p class="text-4xl"><Code code={win.card.code} /></p>
    {/if}
  {/each}
  <button class="btn btn-player mt-4 min-h-13 w-full text-lg" onclick={onclose}>
    {m.play_on()}
  </button>
  {#if wins.some(({ fullRows }) => fullRows.length >= CONFETTI_FROM_ROW)}<Confetti />{/if}
</Dialog>

<style>
  .banner {
    margin: -1.25rem -1.25rem 0;
    padding: 1.25rem 0 0.75rem;
    border-bottom: 6px dotted #fde68a;
    background: repeating-conic-gradient(#fff2 0 10deg, #0000 0 20deg), oklch(0.48 0.19 var(--hue));
  }

  h2 {
    font:
      italic 900 4rem/1.15 Georgia,
      serif;
    color: #fef3c7;
    text-shadow: 0.04em 0.05em 0 #0007;
  }
</style>
