<script lang="ts">
  import AutoButton from '#lib/host/AutoButton.svelte';
  import GuardedButton from '#lib/host/GuardedButton.svelte';
  import type { Host } from '#lib/host/host.svelte.ts';
  import RoundStatus from '#lib/host/RoundStatus.svelte';
  import { listenForKeys } from '#lib/host/shortcuts.ts';
  import { m } from '#lib/paraglide/messages.js';
  import ClaimButton from '#lib/party/ClaimButton.svelte';

  const { host }: { host: Host } = $props();
  let claims: { open(): void };

  function toggleFullScreen(): void {
    if (!document.fullscreenEnabled) return;
    if (document.fullscreenElement) void document.exitFullscreen();
    else document.documentElement.requestFullscreen().catch(() => undefined);
  }

  const draw = (): void => host.draw();
  const undo = (): void => host.undo();
  const auto = (): void => host.toggleAuto();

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
      r: () => host.repeat(),
      k: () => claims.open(),
      n: () => void host.newRound(),
      f: toggleFullScreen,
    }),
  );
</script>

<div class="controls">
  <GuardedButton class="btn btn-host" disabled={host.finished} onpress={draw}>
    {m.draw()}
  </GuardedButton>
  <AutoButton {host} />
  <GuardedButton class="btn" disabled={!host.latest} onpress={undo}>{m.undo_draw()}</GuardedButton>
  <ClaimButton {host} bind:this={claims} />
  <button class="btn" onclick={() => host.newRound()}>{m.new_round()}</button>
  {#if document.fullscreenEnabled}
    <button class="btn" onclick={toggleFullScreen}>{m.full_screen()}</button>
  {/if}
  <div class="min-w-48 flex-1 text-right leading-tight text-muted">
    <div class="font-semibold text-host"><RoundStatus {host} /></div>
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
