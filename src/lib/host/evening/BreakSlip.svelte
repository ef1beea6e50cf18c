<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import type { Table } from '#lib/table/table.ts';
  import BreakCountdown from '#lib/ui/BreakCountdown.svelte';
  import Slip from '../Slip.svelte';

  const { table }: { table: Table } = $props();
  const endsAt = $derived(table.breakEndsAt);
</script>

{#if endsAt !== null}
  <Slip>
    <div class="flex items-center justify-between gap-2">
      <div class="heading min-w-0 text-xl text-title"><BreakCountdown {endsAt} /></div>
      <button class="btn shrink-0" onclick={() => table.send({ type: 'break', minutes: null })}>
        {m.rest_end()}
      </button>
    </div>
  </Slip>
{/if}
