<!-- What has just been won, how a tie is to go, and the way on. -->
<script lang="ts">
  import { needsSettling } from '#lib/game/evening/awards.ts';
  import { numberAfter } from '#lib/game/evening/rounds.ts';
  import { cheeredAwards, isRoundOver, sealJustOpened } from '#lib/game/moment.ts';
  import { LAST_NUMBER } from '#lib/game/numbers.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { prizeText, tieText, winnerNames } from '#lib/ui/award-texts.ts';
  import TieBreak from '#lib/ui/TieBreak.svelte';
  import type { Controls } from '../controls.svelte.ts';
  import Slip from '../Slip.svelte';
  import TieChoice from './TieChoice.svelte';

  const { controls, offersNext }: { controls: Controls; offersNext: boolean } = $props();
  const NAMED = 4;
  const table = $derived(controls.table);
  const view = $derived(table.view);
  const cheered = $derived(cheeredAwards(view));
  const unsettled = $derived(cheered.find(needsSettling));
  const award = $derived(unsettled ?? cheered.at(-1));
  const over = $derived(offersNext && isRoundOver(view));
  const planned = $derived(view.evening.plan.programme.prizes.length);
  const isLast = $derived(
    !!award && planned > 0 && numberAfter(view.evening, view.number) > planned,
  );
</script>

{#if over || unsettled || (offersNext && award)}
  <Slip>
    {#if award}
      {const { winners } = $derived(award)}
      <p>
        <b class="heading text-lg text-title">
          🎉 {winnerNames(winners.slice(0, NAMED))}
          {#if winners.length > NAMED}{m.and_others({ count: winners.length - NAMED })}{/if}
        </b>
        <span class="block text-sm">
          <bdi>{prizeText(award)}</bdi>
          {#if winners.length > 1}· {tieText(award)}{/if}
        </span>
      </p>
      {#if award.way === 'draw'}<div class="max-h-[24vh] overflow-y-auto">
          <TieBreak {winners} />
        </div>{/if}
    {:else if view.called.length === LAST_NUMBER}
      <p class="heading text-title">{m.round_finished()}</p>
    {:else}
      <p class="heading text-title">{view.goal ? m.seal_opened() : m.prizes_gone()}</p>
    {/if}
    {#if unsettled}<TieChoice {table} award={unsettled} />{/if}
    {#if over}
      <div class="mt-1.5 flex gap-2 *:px-2">
        {#if award && controls.may('openSeal') && !sealJustOpened(view)}
          <button class="btn" onclick={() => table.send({ type: 'openSeal', round: view.round })}>
            {m.seal_show_secret()}
          </button>
        {/if}
        {#if isLast && !view.finale}
          <button class="btn" onclick={() => table.send({ type: 'finale', finale: true })}>
            {m.stage_finale()}
          </button>
        {/if}
        <button
          class={['btn flex-1', { 'btn-host': !unsettled }]}
          disabled={!controls.mayEndRound}
          onclick={() => controls.askForNewRound()}
        >
          {m.new_round()}
        </button>
      </div>
    {/if}
  </Slip>
{/if}
