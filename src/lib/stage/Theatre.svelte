<!-- A stage with what goes round it: its sound, and controls that fade while nobody uses them. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { appAddress } from '#lib/app/address.ts';
  import { getApp } from '#lib/app/app.svelte.ts';
  import Lazy from '#lib/app/Lazy.svelte';
  import { speakerOf } from '#lib/app/speaker.ts';
  import TableMusic from '#lib/host/calling/TableMusic.svelte';
  import type { Table } from '#lib/table/table.ts';
  import { useRest } from './controls/rest.svelte.ts';
  import ScreenButtons from './controls/ScreenButtons.svelte';
  import { playEffects } from './sound/effects.ts';
  import { takeLead } from './sound/lead.ts';
  import type { RoomFacts } from '#lib/room/stage-room.ts';
  import { onResize } from './on-resize.ts';
  import Stage from './Stage.svelte';

  interface Props {
    table: Table;
    room: RoomFacts | null;
    buttons?: Snippet;
    hints?: Snippet;
    /** What stands beside the scene, and whether it is in use and so does not rest. */
    side?: Snippet;
    sideInUse?: boolean;
    /** What has faded must not keep the focus, or the next shortcut would be typed into it. */
    onsiderest?: () => void;
  }

  const { table, room, buttons, hints, side, sideInUse = false, onsiderest }: Props = $props();
  const app = getApp();
  const speaker = speakerOf(app);
  const rest = useRest();
  const resting = $derived(rest.resting && !app.dialogs.anyOpen);
  const sideRests = $derived(resting && !sideInUse);
  let sideHeight = $state(0);
  $effect(() => {
    if (sideRests) untrack(() => onsiderest?.());
  });

  const lead = takeLead(new BroadcastChannel(`loto:stages:${appAddress()}`));
  $effect(() => () => lead.stop());
  $effect(() => playEffects(table, speaker, () => lead.leads()));
</script>

<div class={['theatre', { resting }]}>
  <Stage {table} {room} aside={sideHeight > 0 && !sideRests} />
  {#if room}
    <Lazy
      module={import('#lib/room/ReactionShower.svelte')}
      props={{ reactions: room.reactions, large: true }}
    />
  {/if}
  <div class="dock">
    <div
      class="side"
      data-rests={sideRests}
      {@attach onResize((box) => (sideHeight = box.clientHeight))}
    >
      {@render side?.()}
    </div>
    <div class="bar" data-rests={resting}>
      {@render buttons?.()}
      <div class="hints">{@render hints?.()}</div>
      <TableMusic {table} guestsWaiting={room?.waiting} />
      <ScreenButtons />
    </div>
  </div>
</div>

<style>
  /* The dark theme's colours, whatever the page's theme is. */
  .theatre {
    --page: #12061f;
    --surface: #2a1238;
    --well: #1a0e2b;
    --line: #6b4a7a;
    --edge: #6b4a7a;
    --dim: #a08db8;
    --title: #ffd968;
    --ink: #fff6dc;
    --muted: #dcc6e4;
    --link: #ffd968;
    --host: #fdba74;
    --alarm: #fca5a5;
    position: relative;
    height: 100%;
    color: var(--ink);
    color-scheme: dark;
  }

  .resting,
  [data-rests='true'] :global(*) {
    cursor: none !important;
  }

  .dock {
    position: absolute;
    top: 0;
    display: flex;
    flex-direction: column;
    justify-content: flex-end;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  [data-rests] {
    pointer-events: auto;
    transition: opacity 0.25s;
  }

  [data-rests='true'] {
    opacity: 0;
  }

  .bar {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    width: 100%;
    padding: 0 0.5em;
    font-size: max(0.8rem, min(1.8vh, 1vw));
    background: #1c030d;

    > :global(*) {
      margin: 0.2em;
    }

    :global(.btn) {
      min-height: max(2.75rem, 2.6em);
      font-size: 1.25em;
    }

    @media (orientation: portrait) {
      padding: 0;

      :global(.btn) {
        font-size: 1.1em;
      }
    }
  }

  .hints {
    flex: 1 1 12em;
    line-height: 1.25;
    text-align: center;
    color: var(--muted);

    @media (orientation: portrait) {
      order: -1;
      flex-basis: 100%;
    }
  }

  .side {
    display: grid;
    gap: 0.5rem;
    align-self: flex-end;
    width: max(18rem, 24vw);
    margin: 0.5rem;
    overflow-y: auto;

    /* The scene shows the seal. */
    :global([data-sealed]) {
      display: none;
    }

    @media (orientation: portrait) {
      width: calc(100% - 1rem);
      max-height: 40%;
    }
  }
</style>
