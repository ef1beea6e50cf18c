<script lang="ts">
  import { appAddress, isLoopback } from '#lib/app/address.ts';
  import { getApp } from '#lib/app/app.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { SETTINGS_FORMAT } from '#lib/app/settings.ts';
  import Qr from '#lib/ui/Qr.svelte';

  const app = getApp();
  const { rules: usual } = SETTINGS_FORMAT.initial();
  const address = $derived(appAddress() + (app.rules.id === usual ? '' : `?rules=${app.rules.id}`));
</script>

{#if isLoopback(location.hostname)}
  <p class="panel w-[13em] flex-none p-[0.7em] text-[max(0.44em,12px)] leading-snug text-muted">
    <!-- Word by word, or a line would break inside the flag. -->
    {#each m.stage_loopback().split(' ') as word, place (place)}<span class="whitespace-nowrap">
        {word}
      </span>{' '}{/each}
  </p>
{:else}
  <div class="w-[5em] flex-none overflow-hidden rounded-[0.3em] bg-white text-center text-black">
    <Qr text={address} label={m.stage_qr({ address })} />
    <p class="heading text-[0.5em]">{m.stage_scan()}</p>
  </div>
{/if}
