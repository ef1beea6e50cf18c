<script lang="ts">
  import type { Marks, News } from '#lib/game/progress.ts';
  import { m } from '#lib/paraglide/messages.js';
  import PlayCard from '#lib/ui/PlayCard.svelte';
  import { RULE_TEXTS } from '#lib/ui/rule-texts.ts';
  import Toast from '#lib/ui/Toast.svelte';
  import type { Host } from './host.svelte.ts';

  const { host, marks, news }: { host: Host; marks: Marks; news: News | null } = $props();

  const text = $derived.by(() => {
    const { kinh = [], waiting = [] } = news ?? {};
    return [
      ...kinh.map(({ row }) => `${m.kinh()} ${m.rows_full({ rows: row + 1 })}`),
      ...waiting.map(({ card, number }) => RULE_TEXTS[card.rules.id].waiting({ number })),
    ].join(' · ');
  });
</script>

{#if host.ownCard}
  <div class="card-size own">
    <Toast {text}><h3 class="heading text-lg text-host">{m.own_card()}</h3></Toast>
    <PlayCard card={host.ownCard} {marks} label={m.own_card()} />
    <div class="mt-3 flex justify-center gap-2">
      <button class="btn" onclick={() => host.dealOwnCard()}>{m.own_card_redeal()}</button>
      <button class="btn" onclick={() => host.dropOwnCard()}>{m.own_card_drop()}</button>
    </div>
  </div>
{:else}
  <button class="btn w-full border-dashed border-muted" onclick={() => host.dealOwnCard()}>
    {m.own_card_deal()}
  </button>
{/if}

<style>
  /* On a phone it is far below the cards and the controls, and need not slow their frames. */
  .own :global(.frame) {
    content-visibility: auto;
    contain-intrinsic-height: auto 30rem;
  }
</style>
