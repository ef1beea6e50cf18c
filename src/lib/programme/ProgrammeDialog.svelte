<script lang="ts">
  import Dialog from '#lib/app/Dialog.svelte';
  import { m } from '#lib/paraglide/messages.js';
  import type { Table } from '#lib/table/table.ts';

  const { table, onclose }: { table: Table; onclose: () => void } = $props();
</script>

<Dialog label={m.programme_open()} titled class="max-w-md" {onclose}>
  <p>{table.view.evening.plan.programme.title}</p>
</Dialog>
