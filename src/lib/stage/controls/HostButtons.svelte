<!-- The buttons and keys that run a round from the stage. -->
<script lang="ts">
  import { isRoundOver, sealJustOpened } from '#lib/game/moment.ts';
  import AutoButton from '#lib/host/calling/AutoButton.svelte';
  import type { Controls } from '#lib/host/controls.svelte.ts';
  import WayBack from '#lib/host/evening/WayBack.svelte';
  import { listenForKeys } from '#lib/host/shortcuts.ts';
  import { m } from '#lib/paraglide/messages.js';

  const { controls, oncheck }: { controls: Controls; oncheck: () => void } = $props();
  const view = $derived(controls.table.view);

  const draw = (): void => controls.draw();
  const undo = (): void => void controls.undo();
  const auto = (): void => controls.toggleAuto();
  const newRound = (): void => controls.askForNewRound();
  const finale = (): void => controls.table.send({ type: 'finale', finale: !view.finale });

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
      k: oncheck,
      n: newRound,
      t: finale,
    }),
  );
</script>

<button class="btn btn-host" data-once disabled={!controls.may('draw')} onclick={draw}>
  {m.draw()}
</button>
<AutoButton {controls} />
{#if controls.may('openSeal') && isRoundOver(view) && !sealJustOpened(view)}
  <button class="btn" onclick={() => controls.table.send({ type: 'openSeal', round: view.round })}>
    {m.seal_open()}
  </button>
{/if}
<button class="btn" data-once disabled={!controls.may('undo')} onclick={undo}>
  {m.undo_draw()}
</button>
<button class="btn" onclick={oncheck}>{m.check_claim()}</button>
<button class="btn" data-once disabled={!controls.mayEndRound} onclick={newRound}>
  {m.new_round()}
</button>
<button class={['btn', { 'btn-host': view.finale }]} aria-pressed={view.finale} onclick={finale}>
  {m.stage_finale()}
</button>
<WayBack table={controls.table} class="btn" />
