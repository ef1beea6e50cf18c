<!-- The earlier prizes with their holders, beside the last. A long list turns its pages by itself. -->
<script lang="ts">
  import type { PrizeResult } from '#lib/game/evening/awards.ts';
  import { notGivenText } from '#lib/ui/winner-texts.ts';
  import Fit from '../../Fit.svelte';
  import WinnerName from '../../WinnerName.svelte';
  import ListLine from './ListLine.svelte';
  import { listPages } from './pages.ts';
  import { useTurning } from './turning.svelte.ts';

  const { results }: { results: readonly PrizeResult[] } = $props();
  const pages = $derived(listPages(results));
  const turning = useTurning(() => pages.length);
</script>

<Fit>
  {#key turning.index}
    <ol>
      {#each pages[turning.index] ?? [] as { result, holders }, place (place)}
        <ListLine {place} heading={result.prize.name}>
          {#each holders as { winner, shares } (winner.id)}
            <p><WinnerName {winner} {shares} /></p>
          {/each}
          {#if result.free}<p class="free">{notGivenText(result.free)}</p>{/if}
        </ListLine>
      {/each}
    </ol>
  {/key}
  {#if pages.length > 1}<p class="page" translate="no">{turning.index + 1}/{pages.length}</p>{/if}
</Fit>

<style>
  ol {
    display: flow-root;
    font: 700 1.3em / 1.2 var(--font-display);
  }

  /* A note goes to the next line before a name is broken. */
  p :global(bdi) {
    display: inline-block;
  }

  .free {
    color: #ffd9ec;
  }

  .page {
    font-size: 0.7em;
  }
</style>
