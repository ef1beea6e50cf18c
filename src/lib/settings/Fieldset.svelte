<script lang="ts">
  import type { Snippet } from 'svelte';

  const { legend, children }: { legend: string; children: Snippet } = $props();
</script>

<fieldset class="mb-3 min-w-0 break-inside-avoid rounded-2xl border border-line px-3 pb-2">
  <legend class="heading px-1 text-lg text-host">{legend}</legend>
  {@render children()}
</fieldset>
