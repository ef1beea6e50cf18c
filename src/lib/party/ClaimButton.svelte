<script lang="ts">
  import type { Host } from '#lib/host/host.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import ClaimDialog from './ClaimDialog.svelte';

  const { host }: { host: Host } = $props();
  let opening: string | null = $state(null);

  export function open(typed = ''): void {
    host.pause('claim');
    opening = typed;
  }
</script>

<button class="btn border-host text-host" onclick={() => open()}>{m.check_claim()}</button>

{#if opening !== null}
  <ClaimDialog {host} initial={opening} onclose={() => (opening = null)} />
{/if}
