<!-- The winner's name, and a button for each thing that the table offers to do with this claim. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ActionOf } from '#lib/game/actions.ts';
  import { can } from '#lib/game/can.ts';
  import type { JudgedClaim, Ruling } from '#lib/game/claims/judge.ts';
  import { earlierPrizes, offersOn } from '#lib/game/claims/offers.ts';
  import { MAX_WINS } from '#lib/game/evening/wins.ts';
  import { cleanName, isolated, MAX_NAME_LENGTH } from '#lib/game/names.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { earlierPrizeText, winnerName, winnerNames } from '#lib/ui/award-texts.ts';
  import { GOAL_LOOKS } from '#lib/ui/goal-texts.ts';
  import type { Controls } from '../controls.svelte.ts';
  import NameField from './NameField.svelte';

  const { controls, claim }: { controls: Controls; claim: JudgedClaim } = $props();
  const view = $derived(controls.table.view);
  let typed = $state(untrack(() => claim.name));
  const name = $derived(cleanName(typed));
  const named = $derived({ ...claim, name });
  const offers = $derived(offersOn(named, view));
  const [earlier] = $derived(earlierPrizes(named, view.evening));

  /** Once it is recorded the field goes, so that no key meant as a shortcut is typed into it. */
  let sent = $state(false);
  const done = $derived(sent && offers.every(({ kind }) => kind === 'recorded'));

  function actionFor({ goal, numbers }: Ruling, another: boolean): ActionOf<'record'> {
    const holding = claim.code ? { code: claim.code } : { numbers };
    const who = { name, person: named.person, another };
    return {
      type: 'record',
      round: view.round,
      id: controls.newId(),
      holding,
      goal: goal.id,
      ...who,
    };
  }

  const refusal = $derived.by(() => {
    const cause = offers[0] && can(view, actionFor(offers[0].ruling, false))?.cause;
    if (cause === 'tooLong') return m.name_too_long({ limit: MAX_NAME_LENGTH });
    return cause === 'tooMany' ? m.wins_full({ limit: MAX_WINS }) : '';
  });

  async function record(ruling: Ruling, another = false): Promise<void> {
    if (!refusal) sent = await controls.award(actionFor(ruling, another));
  }
</script>

{#snippet button(text: string, main: boolean, onclick: () => unknown)}
  <button
    class={['btn wrap-anywhere', { 'btn-host': main }]}
    type={main ? 'submit' : 'button'}
    aria-disabled={!!refusal}
    {onclick}
  >
    {text}
  </button>
{/snippet}

{#if offers.length && done}
  <p class="mt-1 flex items-center justify-between font-semibold">
    {m.win_recorded()}
    <button class="link text-sm" onclick={() => (sent = false)}>{m.record_again()}</button>
  </p>
{:else if offers.length}
  <form class="mt-2 grid grid-cols-1 gap-2" onsubmit={(event) => event.preventDefault()}>
    <NameField label={m.winner_name()} evening={view.evening} {refusal} bind:value={typed} />
    {#if earlier}<p class="note font-semibold">{earlierPrizeText(earlier)}</p>{/if}
    {#each offers as offer (offer.ruling.goal.id)}
      {const { ruling } = $derived(offer)}
      {const goal = $derived(claim.others.length ? `: ${GOAL_LOOKS[ruling.goal.id].name()}` : '')}
      {#if offer.kind === 'record'}
        {#if offer.tiedWith.length}
          <p class="font-semibold wrap-anywhere text-host">
            {m.tied_with({ names: winnerNames(offer.tiedWith) })}
          </p>
        {/if}
        {@render button(m.record_win() + goal, ruling === claim.verdict, () => record(ruling))}
      {:else if offer.kind === 'replace'}
        {@render button(m.record_instead() + goal, false, () => record(ruling))}
      {:else if offer.kind === 'join'}
        <p class="text-sm wrap-anywhere text-muted">
          {m.same_person({ name: winnerName(offer.win) })}
        </p>
        {@render button(m.record_win() + goal, true, () => record(ruling))}
        {#if offer.mayBeAnother}{@render button(m.record_namesake(), false, () =>
            record(ruling, true),
          )}{/if}
      {:else}
        <p class="text-sm wrap-anywhere text-muted">
          {m.already_recorded_for({ names: winnerName(offer.win) })}
        </p>
        {const likelyAnother = $derived(
          offer.kind === 'rename' && offer.mayBeAnother && !!offer.win.name,
        )}
        {#if likelyAnother}
          {@render button(m.record_as_another(), true, () => record(ruling, true))}
          {@render button(m.rename_to({ name: isolated(name) }), false, () => record(ruling))}
        {:else}
          {#if offer.kind === 'rename'}
            {@render button(m.record_as({ name: isolated(name) }) + goal, true, () =>
              record(ruling),
            )}
          {/if}
          {#if offer.mayBeAnother}{@render button(m.record_another(), false, () =>
              record(ruling, true),
            )}{/if}
        {/if}
      {/if}
    {/each}
  </form>
{/if}
