<!-- A strip above a card that is kept free for its news, so that news never covers a cell. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { text, children }: { text: string; children?: Snippet } = $props();
</script>

<div class="relative flex h-9 items-center gap-2 px-1 text-sm text-muted" data-toast-slot>
  {@render children?.()}
  <div role="status" class="pointer-events-none absolute inset-0 flex items-center justify-center">
    {#if text}
      {#key text}
        <p
          class="pop rounded-full bg-amber-400 px-5 text-center font-display font-bold text-amber-950 raised {text.length >
          30
            ? 'text-sm leading-4'
            : 'min-w-2/3 text-xl leading-8'}"
        >
          {text}
        </p>
      {/key}
    {/if}
  </div>
</div>
