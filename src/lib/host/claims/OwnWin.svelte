<!-- A Kinh on a card in the host's own browser. It stays until he records it or lets it go. -->
<script lang="ts">
  import { getApp } from '#lib/app/app.svelte.ts';
  import { ownCardOf } from '#lib/app/table.ts';
  import type { Ruling } from '#lib/game/claims/judge.ts';
  import { earlierPrizes, offerOn, wasStruckOut } from '#lib/game/claims/offers.ts';
  import { ownClaim } from '#lib/game/round/own-card.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { earlierPrizeText } from '#lib/ui/award-texts.ts';
  import { verdictLine } from '#lib/ui/verdict-texts.ts';
  import type { Controls } from '../controls.svelte.ts';
  import { useOwnHand } from '../own-hand.svelte.ts';
  import Slip from '../Slip.svelte';

  const { controls }: { controls: Controls } = $props();
  const app = getApp();
  const ownCard = ownCardOf(app);
  const hand = useOwnHand(() => controls.table);
  const view = $derived(controls.table.view);
  let letGo: readonly (string | null)[] = $state.raw([]);

  const [claim] = $derived(
    [ownCard.value ?? [], hand.value.cards].flat().flatMap((card) => {
      const ruling = ownClaim(card, view);
      if (!ruling || letGo.includes(ruling.award)) return [];
      const claim = {
        id: '',
        name: m.host(),
        person: null,
        code: card.code,
        sheet: null,
        verdict: ruling,
      };
      return offerOn(ruling, claim, view)?.kind === 'record' && !wasStruckOut(claim, view)
        ? claim
        : [];
    }),
  );

  function record(code: string | null, { goal, numbers }: Ruling): void {
    const holding = code ? { code } : { numbers };
    const { round } = view;
    controls.table.send({
      type: 'record',
      round,
      id: controls.newId(),
      holding,
      goal: goal.id,
      name: m.host(),
    });
  }
</script>

{#if claim && !view.checking}
  {const { code, verdict: ruling } = $derived(claim)}
  {const [earlier] = $derived(earlierPrizes(claim, view.evening))}
  <Slip>
    <p role="status">
      <b class="heading text-lg text-title">🎉 {m.own_card_won()}</b>
      <span class="block text-sm">
        {verdictLine(ruling)}
        {earlier ? earlierPrizeText(earlier) : ''}
      </span>
    </p>
    <div class="mt-1 flex gap-2">
      <button class="btn btn-host flex-1" onclick={() => record(code, ruling)}>
        {m.record_win()}
      </button>
      <button class="btn" onclick={() => (letGo = [...letGo, ruling.award])}>{m.let_go()}</button>
    </div>
  </Slip>
{/if}
