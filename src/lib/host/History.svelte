<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import Ball from '#lib/ui/Ball.svelte';

  const { called }: { called: readonly number[] } = $props();
</script>

<!-- Reversed, so that it rests at the newest end. Focusable, so that keys can scroll it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="flex h-16 contain-strict flex-row-reverse overflow-x-auto rounded-xl bg-well [scrollbar-width:thin]"
  role="group"
  aria-label={m.history_scroller()}
  tabindex="0"
>
  <ol aria-label={m.history()} class="flex grow items-center gap-1.5 p-2 text-xl">
    {#each called as number, index (number)}
      <li class="flex">
        <Ball {number} tone={index === called.length - 1 ? 'latest' : 'called'} />
      </li>
    {/each}
  </ol>
</div>

<style>
  /* Contained, so that a draw lays out one number and not all. */
  li {
    --latest-scale: 1.08;
    flex: none;
    width: 1.75em;
    height: 1.75em;
    contain: size layout style;
  }
</style>
