<!-- Winners in a run of text. -->
<script lang="ts">
  import type { Win } from '#lib/game/evening/ledger.ts';
  import { winnerName } from '#lib/ui/award-texts.ts';

  const { wins }: { wins: readonly Win[] } = $props();
</script>

{#each wins as win, place (win.id)}
  <span><bdi>{winnerName(win)}</bdi>{place < wins.length - 1 ? ',' : ''}</span>{' '}
{/each}

<style>
  /* A line breaks between names before it breaks inside one. */
  span {
    display: inline-block;
  }
</style>
