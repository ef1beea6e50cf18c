<!-- The stage of this browser's own game, from which the host can run it. -->
<script lang="ts">
  import { ClaimDesk } from '#lib/host/claims/claim-desk.svelte.ts';
  import Attention from '#lib/host/Attention.svelte';
  import NewRoundDialog from '#lib/host/evening/NewRoundDialog.svelte';
  import { isUndecided } from '#lib/game/evening/questions.ts';
  import { cheeredAwards } from '#lib/game/moment.ts';
  import RoundStatus from '#lib/host/calling/RoundStatus.svelte';
  import { useOwnControls } from '#lib/host/use-controls.svelte.ts';
  import { useHostRoom } from '#lib/host/use-room.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import UnsavedWarning from '#lib/programme/UnsavedWarning.svelte';
  import SideDesk from './controls/SideDesk.svelte';
  import HostButtons from './controls/HostButtons.svelte';
  import { sceneOf } from './scene.ts';
  import Theatre from './Theatre.svelte';

  const controls = useOwnControls();
  const { table } = controls;
  const desk = new ClaimDesk(controls);
  const room = useHostRoom();
  desk.holderOf = (code) => room.loaded?.holderOf(code);
  const view = $derived(table.view);
  let panel: { startOver(): void } | undefined = $state();

  const check = (): void => (panel ? panel.startOver() : desk.open());

  const cheering = $derived(['winner', 'tieBreak'].includes(sceneOf(view).name));
  const waitsForHost = $derived(
    view.seal?.cut === null || cheeredAwards(view).some((award) => isUndecided(view.ledger, award)),
  );
</script>

<Theatre
  {table}
  room={room.loaded?.facts ?? null}
  sideInUse={waitsForHost || (desk.shown && !cheering)}
  onsiderest={() => desk.shown && desk.close()}
>
  {#snippet buttons()}<HostButtons {controls} oncheck={check} />{/snippet}

  {#snippet hints()}
    <div class="font-semibold text-host">
      {#if view.bag && !view.checking && !view.claims.length}
        <p role="status">{m.stage_bag()}</p>
      {:else}
        <RoundStatus {controls} {desk} />
      {/if}
    </div>
    <p class="keys">{m.stage_keys()}</p>
  {/snippet}

  {#snippet side()}
    <UnsavedWarning />
    <Attention {controls} {desk} own />
    {#if desk.shown}<SideDesk {controls} {desk} bind:this={panel} />{/if}
  {/snippet}
</Theatre>
<NewRoundDialog {controls} />

<style>
  .keys {
    font-size: 0.92em;

    @media (pointer: coarse), (orientation: portrait) {
      display: none;
    }
  }
</style>
