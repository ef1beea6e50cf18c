<script lang="ts">
  import { resolve } from '$app/paths';
  import { m } from '#lib/paraglide/messages.js';
  import Wordmark from '#lib/ui/Wordmark.svelte';
  import { getApp } from './app.svelte.ts';
  import LanguageOffer from './LanguageOffer.svelte';

  const app = getApp();
</script>

<header class="mx-auto flex min-h-13 w-full max-w-7xl items-center gap-2 px-3 pt-2 print:hidden">
  <a href={resolve('/')} class="mr-auto rounded-lg text-[2.2rem]"><Wordmark /></a>
  <LanguageOffer />
  {#if app.offerUpdate}
    <button class="btn min-h-9 rounded-full text-sm" onclick={app.offerUpdate}>
      {m.update_offer()}
    </button>
  {/if}
  <button class="icon-btn" aria-label={m.settings()} onclick={() => (app.settingsOpen = true)}>
    <svg viewBox="0 0 24 24" class="size-6" fill="none" stroke="currentColor" aria-hidden="true">
      <circle cx="12" cy="12" r="5.6" stroke-width="4" />
      <circle cx="12" cy="12" r="8.9" stroke-width="3.4" pathLength="16" stroke-dasharray="1" />
    </svg>
  </button>
</header>
