<script lang="ts">
  import { onDestroy } from 'svelte';
  import { getApp } from '#lib/app/app.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import GuardedButton from './GuardedButton.svelte';
  import type { Host } from './host.svelte.ts';

  const { host, class: className = '' }: { host: Host; class?: string } = $props();
  const app = getApp();
  const auto = $derived(host.auto);

  // It never runs without the button that stops it.
  onDestroy(() => host.pauseHere(null));
</script>

<div class="relative grid {className}">
  <GuardedButton
    class="btn border-2 border-host {auto.running ? 'pr-12' : ''}"
    disabled={host.finished}
    onpress={() => host.toggleAuto()}
  >
    {auto.running ? m.auto_stop() : m.auto_start()}
  </GuardedButton>
  {#if auto.running}
    <span
      role="timer"
      aria-label={m.countdown()}
      style:--left="{(auto.secondsLeft / app.settings.autoCallSpeed) * 100}%"
    >
      {auto.secondsLeft || '…'}
    </span>
  {/if}
</div>

<style>
  span {
    position: absolute;
    top: calc(50% - 1.125rem);
    right: 0.5rem;
    display: grid;
    place-items: center;
    width: 2.25rem;
    height: 2.25rem;
    border-radius: 50%;
    font: 700 1.125rem var(--font-display);
    background:
      radial-gradient(closest-side, var(--surface) 74%, #0000 79%),
      conic-gradient(#fb8b24 var(--left), var(--line) 0);
    pointer-events: none;
  }
</style>
