<script lang="ts">
  import { onMount } from 'svelte';
  import { getApp } from '#lib/app/app.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { offlineOf, type Readiness } from './offline.svelte.ts';

  const TEXTS: Record<Readiness, () => string> = {
    ready: m.offline_ready,
    saving: m.offline_saving,
    incomplete: m.offline_incomplete,
    unsupported: m.offline_unsupported,
  };

  const offline = offlineOf(getApp());
  onMount(() => void offline.refresh());
</script>

<p role="status" class="rounded-xl bg-well px-3 py-2 text-center text-sm">
  {TEXTS[offline.readiness]()}
</p>
