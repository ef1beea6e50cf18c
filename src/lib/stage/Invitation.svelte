<script lang="ts">
  import { appAddress, isLoopback } from '#lib/app/address.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Qr from '#lib/ui/Qr.svelte';
</script>

{#if isLoopback(location.hostname)}
  <p class="panel w-[13em] flex-none p-[0.7em] text-[max(0.44em,10px)] leading-snug text-muted">
    {m.stage_loopback()}
  </p>
{:else}
  <div class="w-[5em] flex-none overflow-hidden rounded-[0.3em] bg-white text-center text-black">
    <Qr text={appAddress()} label={m.stage_qr({ address: appAddress() })} />
    <p class="heading text-[0.5em]">{m.stage_scan()}</p>
  </div>
{/if}
