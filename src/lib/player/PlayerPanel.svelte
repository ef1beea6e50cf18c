<script lang="ts">
  import { tick } from 'svelte';
  import { afterNavigate } from '$app/navigation';
  import { getApp } from '#lib/app/app.svelte.ts';
  import Lazy from '#lib/app/Lazy.svelte';
  import { buzz, keepAwake } from '#lib/app/platform.ts';
  import {
    awaitedNumbers,
    stillFull,
    type Kinh,
    type News,
    type Waiting,
  } from '#lib/game/progress.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { Flash } from '#lib/ui/flash.svelte.ts';
  import { frameBehind, useNextFrame } from '#lib/ui/next-frame.svelte.ts';
  import PlayCard from '#lib/ui/PlayCard.svelte';
  import { RULE_TEXTS } from '#lib/ui/rule-texts.ts';
  import Toast from '#lib/ui/Toast.svelte';
  import { followCardLink } from './card-link.ts';
  import { Player } from './player.svelte.ts';
  import Welcome from './Welcome.svelte';

  const { onhost }: { onhost: () => void } = $props();
  const app = getApp();
  const inNextFrame = useNextFrame();
  // The stroke shows first, and what there is to say about it a frame later.
  const player = new Player(app, (news) => inNextFrame(() => announce(news)));
  const toldMarks = frameBehind(() => player.marks);
  const cards = $derived(player.hand.cards);
  const several = $derived(cards.length > 1);
  const playing = $derived(cards.length > 0);

  let panel: HTMLElement;
  let wins: readonly Kinh[] = $state.raw([]);
  let managing = $state(false);
  const toast = new Flash<{ text: string; slot: number }>();

  // Fetched at the first tap, which comes at least three taps before there is anything to say.
  let announcer: Promise<typeof import('./announcer.ts') | undefined> | undefined;

  function waitingText({ card, place, number }: Waiting): string {
    const text = RULE_TEXTS[card.rules.id].waiting({ number });
    return several ? m.on_card({ place: place + 1, text }) : text;
  }

  /** The row's own card may be scrolled out of sight; the toast must not be. */
  function visibleSlot(preferred: number): number {
    const inView = [...panel.querySelectorAll('[data-toast-slot]')].map((slot) => {
      const { top, bottom } = slot.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    });
    return inView[preferred] || !inView.includes(true) ? preferred : inView.indexOf(true);
  }

  function announce(news: News): void {
    // Kinh is in the toast too, in case the network has failed its popup.
    const [first] = [...news.waiting, ...news.kinh];
    const text = news.waiting.map(waitingText).join(' · ') || m.prize_kinh();
    toast.show(first ? { text, slot: visibleSlot(first.place) } : null);
    // A quick second tap can empty the row again before its popup has opened.
    wins = (news.kinh.length ? news.kinh : wins).filter((win) => stillFull(win, player.marks));
    if (!import.meta.env.SSR && player.hand.taps.length)
      announcer ??= app.load(import('./announcer.ts'));
    void announcer?.then((module) => {
      if (module) module.speakNews(app, player, news);
      else announcer = undefined;
    });
  }

  function tap(number: number): void {
    buzz();
    player.toggle(number);
  }

  async function dealFirst(): Promise<void> {
    await player.deal();
    await tick();
    panel.querySelector<HTMLElement>('[role=group]')?.focus({ preventScroll: true });
  }

  afterNavigate(() => void followCardLink(app, player));
  $effect(() => (playing ? keepAwake() : undefined));
</script>

<div bind:this={panel} class="card-size" data-player data-several={several || undefined}>
  <div class="grid grid-cols-[repeat(auto-fit,minmax(min(22rem,100%),1fr))] gap-x-4">
    {#each cards as card, place (place)}
      {const awaited = $derived(awaitedNumbers(card, toldMarks.current))}
      {const text = $derived(toast.value?.slot === place ? toast.value.text : '')}
      <div>
        <Toast {text}>
          {#if several}<b class="heading text-lg text-ink">
              {m.card_place({ place: place + 1 })}
            </b>{/if}
          {#if !text}
            <p class="flex-1 truncate {several ? 'text-right' : 'text-center'}">
              {#if awaited.length}
                {m.still_needed()} <b class="heading text-lg text-ink">{awaited.join(' · ')}</b>
              {:else if card.rules !== app.rules}
                {m.other_rules({ rules: RULE_TEXTS[app.rules.id].name() })}
              {:else if !toldMarks.current.size && !place}
                {m.tap_hint()}
              {/if}
            </p>
          {/if}
        </Toast>
        <PlayCard
          {card}
          marks={player.marks}
          label={several ? m.your_card_place({ place: place + 1 }) : m.your_card()}
          ontap={tap}
        />
      </div>
    {:else}
      <Welcome ondeal={dealFirst} {onhost} />
    {/each}
  </div>

  {#if playing}
    <div class="mx-auto mt-3 flex max-w-[34rem] flex-wrap gap-2 *:flex-auto *:px-2">
      <button class="btn" disabled={!player.hand.taps.length} onclick={() => player.undo()}>
        {m.undo()}
      </button>
      <button class="btn" onclick={() => player.clear()}>{m.clear()}</button>
      <button class="btn btn-player" onclick={() => player.deal()}>{m.deal()}</button>
    </div>
  {/if}
  <p class={['mt-2 text-center text-sm', { invisible: !playing }]}>
    <button class="link" onclick={() => (managing = true)}>
      {several ? m.manage_cards() : m.more_cards()}
    </button>
  </p>
</div>

{#if !import.meta.env.SSR && wins.length}
  <Lazy module={import('./announcer.ts')} props={{ wins, several, onclose: () => (wins = []) }} />
{/if}

{#if !import.meta.env.SSR && managing}
  <Lazy
    module={import('./CardsDialog.svelte')}
    props={{ player, onclose: () => (managing = false) }}
  />
{/if}
