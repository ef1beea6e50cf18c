<!-- On the front of the stage while numbers are called: who has won in this round. -->
<script lang="ts">
  import { awardsOf, type Win } from '#lib/game/wins.ts';
  import Fit from './Fit.svelte';
  import Names from './Names.svelte';
  import { awardTitle } from './texts.ts';

  const { wins, round }: { wins: readonly Win[]; round: number } = $props();
  const award = $derived(awardsOf(wins, round).at(-1));
</script>

{#if award}
  <Fit><p><span>{awardTitle(award)}:</span> <Names wins={award.wins} /></p></Fit>
{/if}

<style>
  p {
    font-size: 0.95em;
    line-height: 1.2;
  }

  span {
    color: #ffd968;
  }
</style>
