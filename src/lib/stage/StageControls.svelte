<script lang="ts">
  import AutoButton from '#lib/host/AutoButton.svelte';
  import { ClaimDesk } from '#lib/host/claim-desk.svelte.ts';
  import ClaimDialog from '#lib/host/ClaimDialog.svelte';
  import type { Controls } from '#lib/host/controls.ts';
  import RoundStatus from '#lib/host/RoundStatus.svelte';
  import { listenForKeys } from '#lib/host/shortcuts.ts';
  import { m } from '#lib/paraglide/messages.js';

  const { controls }: { controls: Controls } = $props();
  const desk = $derived(new ClaimDesk(controls));
  const view = $derived(controls.table.view);

  function toggleFullScreen(): void {
    if (!document.fullscreenEnabled) return;
    if (document.fullscreenElement) void document.exitFullscreen();
    else document.documentElement.requestFullscreen().catch(() => undefined);
  }

  const draw = (): void => controls.draw();
  const undo = (): void => void controls.undo();
  const auto = (): void => controls.toggleAuto();

  // A presenter's clicker sends Page Down and Page Up, or arrows, and B or a full stop for "blank".
  $effect(() =>
    listenForKeys({
      ' ': draw,
      enter: draw,
      arrowright: draw,
      arrowdown: draw,
      pagedown: draw,
      arrowleft: undo,
      arrowup: undo,
      pageup: undo,
      a: auto,
      b: auto,
      '.': auto,
      r: () => controls.repeat(),
      k: () => desk.open(),
      n: () => void controls.newRound(),
      f: toggleFullScreen,
    }),
  );
</script>

<div class="controls">
  <button class="btn btn-host" disabled={view.bag || view.called.length === 90} onclick={draw}>
    {m.draw()}
  </button>
  <AutoButton {controls} />
  <button class="btn" disabled={!view.called.length} onclick={undo}>{m.undo_draw()}</button>
  <button class="btn border-host text-host" onclick={() => desk.open()}>{m.check_claim()}</button>
  {#if desk.shown}<ClaimDialog {controls} {desk} />{/if}
  <button class="btn" onclick={() => controls.newRound()}>{m.new_round()}</button>
  {#if document.fullscreenEnabled}
    <button class="btn" onclick={toggleFullScreen}>{m.full_screen()}</button>
  {/if}
  <div class="min-w-48 flex-1 text-right leading-tight text-muted">
    <div class="font-semibold text-host"><RoundStatus {controls} {desk} /></div>
    <p class="text-[0.86em]">{m.stage_keys()}</p>
  </div>
</div>

<style>
  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em;
    padding-block: 0.5em;
    font-size: max(0.8rem, 0.42em);

    > :global(.btn),
    > :global(div > .btn) {
      min-height: 2.5em;
      font-size: 1.15em;
    }

    :global(dialog) {
      font-size: 1rem;
    }
  }
</style>
