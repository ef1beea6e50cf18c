<!-- Which prize a claim is for, and what is left of it. -->
<script lang="ts">
  import type { Prospect } from '#lib/game/claims/prospect.ts';
  import { isolated } from '#lib/game/names.ts';
  import { m } from '#lib/paraglide/messages.js';

  const { prospect }: { prospect: Prospect | undefined } = $props();
  const WITHOUT_PLACE = { tie: m.prospect_tie, contest: m.prospect_contest, none: m.prospect_none };
</script>

{#if prospect?.kind === 'place'}
  {const { prize, open } = $derived(prospect)}
  <p class="wrap-anywhere">
    🎁 <bdi class="heading text-lg">{prize.name}</bdi>
    {#if prize.places.length > 1}<span class="text-sm whitespace-nowrap text-muted">
        · {m.places_left({ free: open, places: prize.places.length })}
      </span>{/if}
  </p>
{:else if prospect}
  <p class="text-sm font-semibold wrap-anywhere">
    {WITHOUT_PLACE[prospect.kind]({ prize: isolated(prospect.prize.name) })}
  </p>
{/if}
