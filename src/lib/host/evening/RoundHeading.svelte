<!-- The round in play and its goal, with what the host should know before he calls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { can } from '#lib/game/can.ts';
  import { isAnotherDay } from '#lib/game/evening/rounds.ts';
  import type { Decision } from '#lib/game/game.ts';
  import { LAST_NUMBER } from '#lib/game/numbers.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { billingOf, playingFor } from '#lib/ui/award-texts.ts';
  import Icon from '#lib/ui/Icon.svelte';
  import { UNDO } from '#lib/ui/icons.ts';
  import { RULE_TEXTS } from '#lib/ui/rule-texts.ts';
  import type { Controls } from '../controls.svelte.ts';

  interface Props {
    controls: Controls;
    /** Set while the new evening's button stands here. */
    offersEvening: boolean;
    children: Snippet;
  }

  let { controls, offersEvening = $bindable(), children }: Props = $props();
  const table = $derived(controls.table);
  const view = $derived(table.view);
  const { round, words } = $derived(billingOf(view.evening.plan.programme, view.number));
  const inPlay = $derived(playingFor(view));
  const switchRules = $derived({
    type: 'switchRules',
    round: view.round,
    rules: view.nextRules,
  } as const);

  let now = $state(Date.now());
  let putOff = $state(false);
  const isLate = $derived(!putOff && isAnotherDay(view.lastDrawAt, now));
  $effect(() => void (offersEvening = isLate));

  const WAYS_BACK: Partial<Record<Decision, () => string>> = {
    newRound: m.revert_round,
    newEvening: m.revert_evening,
  };
</script>

<svelte:document onvisibilitychange={() => (now = Date.now())} />

<div class="flex min-h-11 items-center gap-x-3 px-1">
  <h2 id="host-title" class="heading text-xl text-host">{m.host()}</h2>
  <!-- Of a fixed size, so that a draw does not lay out the page. -->
  <div class="flex-1">
    <p class="heading h-6 whitespace-nowrap text-muted contain-layout contain-size">
      {m.drawn_count({ count: view.called.length, total: LAST_NUMBER })}
    </p>
  </div>
  {@render children()}
</div>

<p role="group" aria-label={m.round_in_play()} class="ribbon lacquer">
  <b class="gilt whitespace-nowrap">{round}</b>
  {#if words}· <bdi>{words}</bdi>{/if}
  {#if inPlay}<span class="in-play">{inPlay}</span>{/if}
</p>

{#if isLate}
  <div class="note mb-2 flex flex-wrap items-center gap-2">
    <p class="flex-[1_1_14rem]">{m.new_evening_offer()}</p>
    <button class="btn btn-host" onclick={() => controls.newEvening()}>{m.new_evening()}</button>
    <button class="btn btn-quiet" onclick={() => (putOff = true)}>{m.put_off()}</button>
  </div>
{/if}

{#if view.nextRules !== view.rules}
  <p class="note mb-2 text-sm">
    {m.rules_next({ now: RULE_TEXTS[view.rules].name(), next: RULE_TEXTS[view.nextRules].name() })}
    {#if !can(view, switchRules)}
      <button class="link py-0" onclick={() => table.send(switchRules)}>
        {m.rules_switch_now()}
      </button>
    {/if}
  </p>
{/if}

{#if view.undoable && view.undoable.decision in WAYS_BACK}
  {const { decision, revision } = $derived(view.undoable)}
  <p class="-mt-1 mb-1 text-center">
    <button class="btn btn-quiet" onclick={() => table.send({ type: 'revert', revision })}>
      <Icon path={UNDO} />{WAYS_BACK[decision]?.()}
    </button>
  </p>
{/if}

<style>
  .ribbon {
    margin-bottom: 0.5rem;
    padding: 0.35rem 1.3rem 0.4rem;
    font: 700 1.25rem/1.2 var(--font-display);
    text-align: center;
    overflow-wrap: anywhere;
    clip-path: polygon(0 0, 100% 0, calc(100% - 0.7rem) 50%, 100% 100%, 0 100%, 0.7rem 50%);
  }

  .in-play {
    display: inline-block;
    padding: 0.1em 0.7em;
    border-radius: 1em;
    font-size: 0.95rem;
    color: #33100f;
    background: var(--gold);
  }
</style>
