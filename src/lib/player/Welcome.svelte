<script lang="ts">
  import { cardOf } from '#lib/game/card.ts';
  import { getApp } from '#lib/app/app.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Sheet from '#lib/ui/Sheet.svelte';

  const { ondeal, onhost }: { ondeal: () => void; onhost: () => void } = $props();
  const app = getApp();
  const rules = $derived(app.rules);
  // A seed that deals in a few tries, since this runs while the page starts.
  const sample = $derived(cardOf({ kind: 'card', rules, seed: 29 }));
</script>

<div class="grid grid-cols-1 items-center pt-9 pb-14 *:col-start-1 *:row-start-1" data-welcome>
  <div class="self-start opacity-35" aria-hidden="true">
    <Sheet card={sample} sample>
      {#snippet foot()}<div class="h-[22px]"></div>{/snippet}
    </Sheet>
  </div>
  <div class="panel relative mx-auto grid w-5/6 max-w-xs gap-3 p-5 text-center raised">
    <p class="heading text-3xl">{m.welcome_title()}</p>
    <p class="text-muted">{m.welcome_text()}</p>
    <button class="btn btn-player min-h-13 text-xl" onclick={ondeal}>{m.deal()}</button>
    {#if !app.settings.masterMode}
      <button class="btn" onclick={onhost}>{m.become_host()}</button>
    {/if}
  </div>
</div>
