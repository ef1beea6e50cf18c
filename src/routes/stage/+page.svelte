<script lang="ts">
  import { onMount } from 'svelte';
  import { m } from '#lib/paraglide/messages.js';
  import Stage from '#lib/stage/Stage.svelte';

  // All of the stage comes from this browser's storage, so there is nothing to prerender.
  let started = $state(false);
  onMount(() => (started = true));
</script>

<svelte:head><title>{m.title_stage()}</title></svelte:head>

<main>
  <h1 class={started ? 'sr-only' : 'heading pt-[40svh] text-center text-4xl'}>{m.title_stage()}</h1>
  {#if started}<Stage />{/if}
</main>
