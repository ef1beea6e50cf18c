<script lang="ts">
  import type { View } from '#lib/game/view.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Code from '#lib/ui/Code.svelte';
  import VerdictView from '#lib/ui/VerdictView.svelte';

  const { view }: { view: View } = $props();
  const claim = $derived(view.checked);
</script>

<section aria-label={m.stage_checking()} class="pop min-w-0 flex-1 text-center text-[0.88em]">
  {#if claim}
    <p class="heading mb-[0.2em] text-[1.3em]">
      {#if claim.sheet}
        {m.sheet_number({ sheet: claim.sheet })}
      {:else if claim.code}
        <Code code={claim.code} />
      {/if}
    </p>
    <VerdictView {claim} play={view} />
  {:else}
    <p class="heading text-[2.6em] leading-tight text-host">{m.stage_checking()}…</p>
  {/if}
</section>
