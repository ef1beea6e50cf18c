<!-- The round's latest winners, or how many printed sheets are waiting. -->
<script lang="ts">
  import { standingsOf } from '#lib/game/standings.ts';
  import { awardsOf, type Award } from '#lib/game/wins.ts';
  import type { Table } from '#lib/table/table.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { winnerName } from '#lib/ui/verdict-texts.ts';
  import Confetti from '#lib/ui/Confetti.svelte';
  import { PRIZE_LOOKS } from '#lib/ui/prize-texts.ts';

  const { table }: { table: Table } = $props();
  const award = $derived(awardsOf(table.view.wins, table.view.round).at(-1));
  const waiting = $derived(standingsOf(table.sheets.ready ?? [], table.view)[0]?.waiting.length);

  function title({ prize, wins }: Award): string {
    const name = PRIZE_LOOKS[prize].name();
    if (wins.length === 1) return name;
    return m.tie().includes(name) ? m.tie() : `${name} · ${m.tie()}`;
  }

  let celebrations = $state(0);
  $effect(() => table.on(({ type }) => type === 'won' && celebrations++));
</script>

<div
  role="status"
  class="heading flex items-center justify-center gap-[0.6em] text-center leading-tight"
>
  {#if award}
    <p
      class="pop line-clamp-2 rounded-[0.4em] bg-amber-300 px-[0.5em] py-[0.1em] text-[1.15em] wrap-anywhere text-amber-950"
    >
      🎉 {title(award)}:
      {award.wins.map(winnerName).join(', ')}
    </p>
  {/if}
  {#if waiting}<p class="flex-none text-host">{m.sheets_waiting({ count: waiting })}</p>{/if}
</div>

{#if celebrations && award}
  {#key celebrations}<Confetti />{/key}
{/if}
