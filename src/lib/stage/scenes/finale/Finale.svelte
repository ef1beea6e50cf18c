<!-- The end of the evening: its prizes, or with none its tally. -->
<script lang="ts">
  import { resultsOf } from '#lib/game/evening/awards.ts';
  import type { View } from '#lib/game/view.ts';
  import PrizeFinale from './PrizeFinale.svelte';
  import TallyFinale from './TallyFinale.svelte';

  const { view, live }: { view: View; live: boolean } = $props();
  const results = $derived(resultsOf(view.ledger));
  const seal = $derived(view.ledger.seals.at(-1));
</script>

{#if results.length}
  <PrizeFinale {results} {seal} {live} />
{:else}
  <TallyFinale {view} {seal} />
{/if}
