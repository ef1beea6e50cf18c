<!-- The last round's prize, where the finale stays. Many holders turn their pages by themselves. -->
<script lang="ts">
  import type { PrizeResult } from '#lib/game/evening/awards.ts';
  import { NAMES_ALONE, NAMES_BESIDE, prizePages } from './pages.ts';
  import PrizeHolders from './PrizeHolders.svelte';
  import { useTurning } from './turning.svelte.ts';

  const { result, wide }: { result: PrizeResult; wide: boolean } = $props();
  const pages = $derived(prizePages(result, wide ? NAMES_ALONE : NAMES_BESIDE));
  const turning = useTurning(() => pages.length);
  const shown = $derived(pages[turning.index]);
</script>

{#if shown}<PrizeHolders {shown} {wide} opens={false} />{/if}
