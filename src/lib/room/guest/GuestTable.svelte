<!-- A seated guest's screen: one strip of the room, and the cards. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { getApp } from '#lib/app/app.svelte.ts';
  import { keepAtHand } from '#lib/app/keep-at-hand.ts';
  import Lazy from '#lib/app/Lazy.svelte';
  import { setMark } from '#lib/game/cards/hand.ts';
  import { cardToReadOut } from '#lib/game/claims/card-to-read-out.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Cards from '#lib/player/Cards.svelte';
  import { Player } from '#lib/player/player.svelte.ts';
  import type { Reacted } from '#lib/protocol/reactions.ts';
  import { Flash } from '#lib/ui/flash.svelte.ts';
  import type { GuestLink } from './guest-link.svelte.ts';
  import { newsOf } from './guest-news.ts';
  import GuestStrip from './GuestStrip.svelte';
  import Lobby from './Lobby.svelte';
  import { useLogo } from './logo.svelte.ts';
  import { SEATS_FORMAT } from './seat-format.ts';
  import { awaitsAnswer } from './seat.ts';
  import { SeatedHand } from './seated-hand.svelte.ts';

  const props: { guest: GuestLink } = $props();
  const guest = untrack(() => props.guest);
  const app = getApp();
  const record = app.record(SEATS_FORMAT);
  const player = new Player(app, new SeatedHand(guest));
  const logo = useLogo(guest);
  const room = $derived(guest.link.state);
  const called = $derived(room?.called);
  const hinting = $derived(record.value.hints && room?.allowHints);
  const autoMarking = $derived(record.value.autoMark && room?.allowAutoMark);
  const held = $derived(player.hand.cards.length);
  let menuOpen = $state(false);

  /** What is being announced. Once closed it stays so, until a tie grows or a prize changes hands. */
  const announced = $derived.by(() => {
    const award = room?.awards.find(({ id }) => id === room.cheered);
    if (room?.finale) return 'finale';
    if (room?.breakEndsAt) return `break ${room.breakEndsAt}`;
    const holders = award?.winners.map(({ holds }) => holds);
    return award && [award.id, award.count, award.way, award.undecided, holders].join();
  });
  let closed: string | undefined = $state();
  const announcing = $derived(announced && announced !== closed && !room?.claiming.count);
  $effect(() => void (announced || (closed = undefined)));

  /** For a moment, the answer to the guest's own tap comes before the room's news. */
  const justClaimed = new Flash<true>();
  const code = $derived(
    awaitsAnswer(guest.own)
      ? cardToReadOut(player.hand.cards, [...player.marks], room?.goal)?.code
      : '',
  );
  const news = $derived(newsOf(guest, code ?? '', !!justClaimed.value));

  let firstReactions: readonly Reacted[] | undefined = $state.raw();
  $effect(() => guest.link.reactions.add((batch) => (firstReactions ??= batch)));

  function claim(): void {
    guest.claim();
    justClaimed.show(true);
  }

  $effect(() =>
    keepAtHand(
      () => import('./Announcement.svelte'),
      () => import('./BreakNote.svelte'),
      () => import('./GuestMenu.svelte'),
      () => import('../ReactionShower.svelte'),
      () => import('../hear-calls.ts'),
    ),
  );

  // Crossing by itself follows the calls both ways, since a number can be taken back.
  let crossed: readonly number[] = [];
  $effect(() => {
    if (!autoMarking || !called || !held) return;
    const takenBack = crossed.filter((number) => !called.includes(number));
    const numbers = (crossed = called);
    untrack(() =>
      player.change((hand) => {
        const kept = takenBack.reduce((next, number) => setMark(next, number, false), hand);
        return numbers.reduce((next, number) => setMark(next, number, true), kept);
      }),
    );
  });
</script>

{#snippet inPopup(close: () => void)}
  <button
    class="btn btn-kinh btn-big w-full"
    onclick={() => {
      claim();
      close();
    }}
  >
    {m.guest_claim()}
  </button>
{/snippet}

<div class={['guest', { several: held > 1, worded: app.settings.numberWords }]}>
  <GuestStrip
    {guest}
    news={announcing && news?.tone === 'good' ? undefined : news}
    quiet={!!announcing}
    onmenu={() => (menuOpen = true)}
  />
  {#if app.settings.numberWords}
    <div class="words">
      <Lazy module={import('#lib/app/NumberWords.svelte')} props={{ number: called?.at(-1) }} />
    </div>
  {/if}
  {#if held}
    <Cards {player} missed={hinting ? new Set(called) : undefined} {inPopup}>
      <!-- The popup has its own, and a name must lead to one button. -->
      <button class="btn btn-kinh" data-once aria-hidden={app.dialogs.anyOpen} onclick={claim}>
        {m.guest_claim()}
      </button>
    </Cards>
  {:else}
    <div class="panel watching">
      <p class="text-5xl" aria-hidden="true">🍵</p>
      <p class="heading text-2xl text-title">{m.guest_watching()}</p>
      <p class="text-muted">{m.guest_watching_text()}</p>
    </div>
  {/if}
  {#if room?.lobby}
    <Lobby {room} logo={logo.value} oncards={() => (menuOpen = true)} />
  {/if}
</div>
{#if firstReactions}
  <Lazy
    module={import('../ReactionShower.svelte')}
    props={{ reactions: guest.link.reactions, first: firstReactions }}
  />
{/if}

{#if room && announcing}
  <Lazy
    module={import('./Announcement.svelte')}
    props={{ guest, room, onclose: () => (closed = announced) }}
  />
{/if}
{#if menuOpen}
  <Lazy
    module={import('./GuestMenu.svelte')}
    props={{ guest, logo: logo.value, onclose: () => (menuOpen = false) }}
  />
{/if}

<style>
  .guest {
    --cards-reserve: 66px;
    --cards-top: 66px;
    max-width: 34rem;
    margin: 0 auto;

    &.worded {
      --cards-reserve: calc(66px + 2rem);
    }

    &.several {
      max-width: 64rem;
    }
  }

  .words {
    height: 2rem;
  }

  .watching {
    display: grid;
    gap: 0.5rem;
    margin-top: 2rem;
    padding: 1.5rem;
    text-align: center;
  }
</style>
