<!-- The set in play, live. -->
<script lang="ts">
  import type { Finish, Standing } from '#lib/game/standings.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Code from '#lib/ui/Code.svelte';
  import { PRIZE_LOOKS } from '#lib/ui/prize-texts.ts';
  import type { SheetsOut } from './formats.ts';

  interface Props {
    out: SheetsOut | null;
    standings: readonly Standing[];
    drawn: number;
    oncheck: (sheet: number) => void;
  }

  const { out, standings, drawn, oncheck }: Props = $props();

  // Late in a round nearly every sheet has won; only a list that is asked for shows them all.
  const SHEETS_SHOWN = 8;
  let showAll = $state(false);

  /** The first finish, which usually takes the prize, and the latest two. */
  const shown = (finishes: readonly Finish[]): readonly Finish[] =>
    showAll ? finishes : finishes.filter((_, index) => !index || index >= finishes.length - 2);

  const cut = $derived(
    standings.some(
      ({ finishes }) =>
        finishes.length > 3 || finishes.some(({ sheets }) => sheets.length > SHEETS_SHOWN),
    ),
  );
</script>

{#if out}
  <section aria-label={m.set_in_play()} class="mt-1 border-t border-line pt-2 text-sm">
    <h3 class="flex flex-wrap justify-between gap-x-2 text-muted">
      <span>{m.set_sheets_out({ count: out.count })}</span>
      <Code code={out.code} />
    </h3>
    {#each standings as { prize, waiting, finishes } (prize.id)}
      <p class="heading mt-1 text-xl">
        {#if !prize.repeats}{PRIZE_LOOKS[prize.id].name()}:{/if}
        {#if prize.repeats || !finishes.length}{m.sheets_waiting({ count: waiting })}{/if}
      </p>
      <ul>
        {#each shown(finishes) as { draw, sheets } (draw)}
          {const listed = $derived(showAll ? sheets : sheets.slice(0, SHEETS_SHOWN))}
          <li class="mt-1 flex flex-wrap items-center gap-1">
            <span class={draw === drawn ? 'font-bold text-host' : 'text-muted'}>
              {sheets.length > 1 ? m.finish_tied({ draw }) : m.finish({ draw })}
            </span>
            {#each listed as sheet, index (index)}
              <button class="btn min-h-8 px-2 py-0" onclick={() => oncheck(sheet)}>
                {m.sheet_number({ sheet })}
              </button>
            {/each}
            {#if listed.length < sheets.length}+{sheets.length - listed.length}{/if}
          </li>
        {/each}
      </ul>
    {:else}
      <p class="mt-1 text-muted">{m.set_loading()}</p>
    {/each}
    {#if cut}
      <button class="link" aria-expanded={showAll} onclick={() => (showAll = !showAll)}>
        {showAll ? m.show_fewer() : m.show_all()}
      </button>
    {/if}
  </section>
{/if}
