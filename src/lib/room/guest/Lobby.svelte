<!-- Under the cards until the first draw: the evening, its prize, and who has come. -->
<script lang="ts">
  import Lazy from '#lib/app/Lazy.svelte';
  import { m } from '#lib/paraglide/messages.js';
  import type { GuestState } from '#lib/protocol/guest.ts';

  interface Props {
    room: GuestState;
    logo: string;
    oncards: () => void;
  }

  const { room, logo, oncards }: Props = $props();
  const lobby = $derived(room.lobby ?? { names: [], count: 0 });
</script>

<section class="lacquer bulbs" aria-label={m.guest_lobby()}>
  {#if logo}<img src={logo} alt="" />{/if}
  <h2 class="gilt text-2xl leading-tight wrap-anywhere">
    <bdi>{room.title || m.room_welcome()}</bdi>
  </h2>
  {#if room.prize}
    <p class="heading text-xl wrap-anywhere">
      🎁 <bdi>{room.prize.name}</bdi>{#if room.prize.free > 1}&nbsp;×{room.prize.free}{/if}
    </p>
  {/if}
  <p class="text-sm text-muted">{m.guest_before_draw()}</p>
  <ul aria-label={m.guest_arrived()}>
    {#each lobby.names as name (name)}<li class="chip pop min-h-8"><bdi>{name}</bdi></li>{/each}
    {#if lobby.count > lobby.names.length}
      <li class="chip min-h-8">+{lobby.count - lobby.names.length}</li>
    {/if}
  </ul>
  <button class="btn" onclick={oncards}>{m.guest_change_cards()}</button>
  {#if room.seal || room.opened}<Lazy module={import('./SealNote.svelte')} props={{ room }} />{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.4rem;
    max-width: 34rem;
    margin: 0.75rem auto;
    padding: 1.4rem 0.75rem 0.9rem;
    border-radius: 0.3rem 0.3rem 1.1rem 1.1rem;
    text-align: center;
  }

  img {
    max-height: 4rem;
    border-radius: 0.5rem;
    background: #fff;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3rem;
    margin-bottom: 0.3rem;
    overflow-wrap: anywhere;
  }
</style>
