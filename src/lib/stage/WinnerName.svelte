<!-- A winner's name with their note in small letters. --note-display: block puts that beneath. -->
<script lang="ts">
  import type { Win } from '#lib/game/evening/ledger.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { namedIn } from '#lib/ui/award-texts.ts';
  import { nameText } from '#lib/ui/winner-texts.ts';

  const { winner, shares = false }: { winner: Win; shares?: boolean } = $props();
  const named = $derived(namedIn(winner));
</script>

<bdi>{named.name || nameText(named)}</bdi>
{#if named.note || shares}
  <small>
    <bdi>{named.note}</bdi>
    {#if named.note && shares}·{/if}
    {#if shares}{m.place_shared()}{/if}
  </small>
{/if}

<style>
  small {
    display: var(--note-display, inline-block);
    font: 700 var(--note-size, 0.68em) / 1.15 var(--font-display);
    color: var(--note-colour, #ffd968);
    text-shadow: none;
  }
</style>
