<!-- The frame of every page but the stage. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import { m } from '#lib/paraglide/messages.js';
  import Header from './Header.svelte';

  interface Props {
    title: string;
    class?: string;
    children: Snippet;
  }

  const { title, class: className, children }: Props = $props();
</script>

<svelte:head><title>{title}</title></svelte:head>

<Header />
<main class={className}>{@render children()}</main>
<footer class="px-4 py-6 text-center text-sm text-muted print:hidden">
  <p>{m.tagline()}</p>
  <a class="link" href={resolve('rules/')}>{m.how_to_play()}</a>
</footer>
