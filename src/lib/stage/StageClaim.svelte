<script lang="ts">
  import type { Host } from '#lib/host/host.svelte.ts';
  import type { ClaimShown } from '#lib/host/windows.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import VerdictView from '#lib/party/VerdictView.svelte';
  import Code from '#lib/ui/Code.svelte';

  const { claim, host }: { claim: ClaimShown; host: Host } = $props();
</script>

<section aria-label={m.stage_checking()} class="pop min-w-0 flex-1 text-center text-[0.88em]">
  {#if claim.verdict}
    <p class="heading mb-[0.2em] text-[1.3em]">
      {#if claim.sheet}
        {m.sheet_number({ sheet: claim.sheet })}
      {:else if claim.code}
        <Code code={claim.code} />
      {/if}
    </p>
    <VerdictView verdict={claim.verdict} order={host.order} awards={host.winners.awards} />
  {:else}
    <p class="heading text-[2.6em] leading-tight text-host">{m.stage_checking()}…</p>
  {/if}
</section>
