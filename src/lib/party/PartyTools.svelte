<script lang="ts">
  import { resolve } from '$app/paths';
  import type { Host } from '#lib/host/host.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import SetDialog from './SetDialog.svelte';
  import WinnersList from './WinnersList.svelte';

  const { host }: { host: Host } = $props();
  let choosingSet = $state(false);
</script>

<div class="grid grid-cols-1 content-start gap-3">
  <div class="flex flex-wrap gap-2 *:flex-auto *:px-2">
    <a class="btn" href={resolve('print/')}>{m.print_link()}</a>
    <button class="btn" onclick={() => (choosingSet = true)}>{m.set_open()}</button>
    <a class="btn" href={resolve('stage/')} target="_blank">{m.stage_link()}</a>
  </div>
  <WinnersList winners={host.winners} />
</div>

{#if choosingSet}<SetDialog set={host.set} onclose={() => (choosingSet = false)} />{/if}
