<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import PlayCard from '#lib/ui/PlayCard.svelte';
  import { RULE_TEXTS } from '#lib/ui/rule-texts.ts';
  import Toast from '#lib/ui/Toast.svelte';
  import type { Host } from './host.svelte.ts';

  const { host }: { host: Host } = $props();

  const text = $derived.by(() => {
    const { kinh = [], waiting = [] } = host.ownNews.value ?? {};
    return [
      ...kinh.map(({ row }) => `${m.kinh()} ${m.rows_full({ rows: row + 1 })}`),
      ...waiting.map(({ card, number }) => RULE_TEXTS[card.rules.id].waiting({ number })),
    ].join(' · ');
  });
</script>

{#if host.ownCard}
  <div class="card-size">
    <Toast {text}><h3 class="heading text-lg text-host">{m.own_card()}</h3></Toast>
    <PlayCard card={host.ownCard} marks={host.marks} label={m.own_card()} />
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
