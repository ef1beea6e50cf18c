<script lang="ts">
  import { rowState } from '#lib/game/progress.ts';
  import type { Claim, Verdict } from '#lib/game/verdict.ts';
  import type { Host } from '#lib/host/host.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Code from '#lib/ui/Code.svelte';
  import { PRIZE_LOOKS } from '#lib/ui/prize-texts.ts';
  import Sheet from '#lib/ui/Sheet.svelte';
  import RecordWin from './RecordWin.svelte';
  import { OUTCOME_NAMES, verdictDetail } from './texts.ts';
  import VerdictView from './VerdictView.svelte';

  interface Props {
    host: Host;
    claim: Claim;
    verdicts: readonly Verdict[];
    main: Verdict;
  }

  const { host, claim, verdicts, main }: Props = $props();
</script>

<VerdictView verdict={main} order={host.order} awards={host.winners.awards} />

{#each verdicts.filter((verdict) => verdict !== main) as verdict (verdict.prize.id)}
  <p class="text-sm">
    <b>{PRIZE_LOOKS[verdict.prize.id].name()}: {OUTCOME_NAMES[verdict.outcome]()}.</b>
    {verdictDetail(verdict)}
  </p>
{/each}

<RecordWin {host} {claim} {verdicts} />

{#if 'card' in claim}
  {const { card, sheet } = $derived(claim)}
  <p class="mt-3 mb-1 flex flex-wrap gap-x-3 text-sm">
    {#if sheet}<b>{m.sheet_number({ sheet })}</b>{/if}
    {#if card.code}<Code code={card.code} />{/if}
    <span class="ml-auto">{m.best_rows({ rows: main.rows.map((row) => row + 1).join(', ') })}</span>
  </p>
  <div class="whole-card" aria-live="off">
    <Sheet {card} rowStates={card.rows.map((row) => rowState(row, host.marks))}>
      {#snippet cell(number: number)}
        {const draw = $derived(host.order.get(number))}
        <span class={{ uncalled: !draw }}>{number}</span>
        {#if draw}<sup>{draw}</sup>{/if}
      {/snippet}
    </Sheet>
  </div>
{/if}

<style>
  .whole-card {
    --cell-h: 36px;
    --digit: 19px;
    --band-h: 16px;
    --sheet-shadow: none;

    :global(td) {
      position: relative;
    }

    span {
      display: block;
      margin-top: 9px;
    }
  }

  .uncalled {
    color: #66605a;
    font-size: 0.8em;
  }

  sup {
    position: absolute;
    top: 0;
    right: 0;
    padding: 1px 3px;
    border-bottom-left-radius: 4px;
    font-size: 10px;
    line-height: 1;
    color: #fff;
    background: #075985;
  }
</style>
