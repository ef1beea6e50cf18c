<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import { getApp } from './app.svelte.ts';

  const { notices } = getApp();
</script>

<!-- Sticky at the page's end: it moves nothing, and what it hides can be scrolled clear. -->
<div role="alert" class="sticky bottom-0 z-30 mx-auto w-full max-w-xl px-2 print:hidden">
  {#each notices.shown as { id, text, action } (id)}
    <div
      class="panel mb-2 flex items-center gap-1 border-2 border-amber-500 py-1 pr-1 pl-3 text-sm"
    >
      <p class="min-w-0 flex-1 wrap-break-word">{text()}</p>
      {#if action}
        <button
          class="btn"
          onclick={() => {
            action.run();
            notices.dismiss(id);
          }}
        >
          {action.label()}
        </button>
      {/if}
      <button class="icon-btn" aria-label={m.dismiss()} onclick={() => notices.dismiss(id)}>
        ✕
      </button>
    </div>
  {/each}
</div>
