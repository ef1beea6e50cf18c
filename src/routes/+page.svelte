<script lang="ts">
  import { getApp } from '#lib/app/app.svelte.ts';
  import Lazy from '#lib/app/Lazy.svelte';
  import Page from '#lib/app/Page.svelte';
  import { m } from '#lib/paraglide/messages.js';
  import PlayerPanel from '#lib/player/PlayerPanel.svelte';

  const app = getApp();
  const hosting = $derived(app.settings.masterMode);

  let invited = $state(false);
  function becomeHost(): void {
    invited = true;
    app.set({ masterMode: true });
  }
</script>

<Page title={m.title_home()}>
  <h1 class="sr-only">{m.title_home()}</h1>
  <div class="table-top">
    <PlayerPanel onhost={becomeHost} />
    {#if !import.meta.env.SSR && hosting}
      <Lazy module={import('#lib/host/HostPanel.svelte')} props={{ takeFocus: invited }} />
    {/if}
  </div>
</Page>

<style>
  .table-top {
    display: grid;
    grid-template-columns: minmax(0, 34rem);
    justify-content: center;
    align-items: start;
    gap: 0.5rem 1.5rem;
    min-height: calc(100svh - 3.25rem);
    padding-inline: 8px;
  }

  :global(html:not(.hosting)) .table-top:has(> :global([data-several])) {
    grid-template-columns: minmax(0, 64rem);
  }

  /* By a class that is set before the first paint, so that nothing jumps when the panel arrives. */
  :global(.hosting) .table-top {
    min-height: 150svh;

    @media (width >= 56rem) {
      grid-template-columns: minmax(0, 28rem) minmax(26rem, 1fr);
      max-width: 80rem;
      min-height: 100svh;
      margin-inline: auto;
      padding-inline: 1rem;
    }
  }
</style>
