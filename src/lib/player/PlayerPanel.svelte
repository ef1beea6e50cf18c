<!-- The player's own hand on the main page, or the offer of one. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { getApp } from '#lib/app/app.svelte.ts';
  import Lazy from '#lib/app/Lazy.svelte';
  import { m } from '#lib/paraglide/messages.js';
  import { RULE_TEXTS } from '#lib/ui/rule-texts.ts';
  import { keepCardsInAddress } from './card-link.svelte.ts';
  import Cards from './Cards.svelte';
  import { HAND_FORMAT } from './hand-format.ts';
  import { Player } from './player.svelte.ts';
  import Welcome from './Welcome.svelte';

  const { onhost }: { onhost: () => void } = $props();
  const app = getApp();
  const player = new Player(app, app.record(HAND_FORMAT));
  const cards = $derived(player.hand.cards);
  const several = $derived(cards.length > 1);
  const hint = $derived(
    cards.some(({ rules }) => rules !== app.rules)
      ? m.other_rules({ rules: RULE_TEXTS[app.rules.id].name() })
      : undefined,
  );

  let panel: HTMLElement;
  let managing = $state(false);

  async function dealFirst(): Promise<void> {
    await player.deal();
    await tick();
    panel.querySelector<HTMLElement>('[role=group]')?.focus({ preventScroll: true });
  }

  keepCardsInAddress(app, player);
</script>

<div
  bind:this={panel}
  data-several={several || undefined}
  data-empty={cards.length ? undefined : true}
>
  {#if cards.length}
    <Cards {player} {hint}>
      <button class={['btn', { 'btn-player': !player.marks.size }]} onclick={() => player.deal()}>
        {m.deal()}
      </button>
    </Cards>
    <p class="mt-2 text-center text-sm">
      <button class="link" onclick={() => (managing = true)}>
        {several ? m.manage_cards() : m.more_cards()}
      </button>
    </p>
  {:else if app.settings.masterMode}
    <p class="flex items-center justify-between px-1 py-1 text-sm text-muted">
      {m.host_offer()}
      <button class="btn ml-2 flex-none text-ink" onclick={dealFirst}>{m.deal()}</button>
    </p>
  {:else}
    <Welcome {player} ondeal={dealFirst} {onhost} />
  {/if}
</div>

{#if !import.meta.env.SSR && managing}
  <Lazy
    module={import('./CardsDialog.svelte')}
    props={{ player, onclose: () => (managing = false) }}
  />
{/if}
