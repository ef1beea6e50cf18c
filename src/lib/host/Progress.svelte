<!-- How far the round has come, and what is being played for. -->
<script lang="ts">
  import { getApp } from '#lib/app/app.svelte.ts';
  import { LAST_NUMBER } from '#lib/game/numbers.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { PRIZE_LOOKS } from '#lib/ui/prize-texts.ts';
  import type { Host } from './host.svelte.ts';

  const { host, drawn }: { host: Host; drawn: number } = $props();
  const app = getApp();
  const prize = $derived(host.winners.prizeInPlay(app.rules));
</script>

{#if !prize?.repeats}
  <p class="heading rounded-full bg-amber-300 px-[0.7em] whitespace-nowrap text-amber-950">
    {prize ? m.playing_for({ prize: PRIZE_LOOKS[prize.id].name() }) : m.prizes_gone()}
  </p>
{/if}
<p class="heading whitespace-nowrap text-muted">
  {m.drawn_count({ count: drawn, total: LAST_NUMBER })}
</p>
