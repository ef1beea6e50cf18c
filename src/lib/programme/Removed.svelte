<!-- Stands where something was removed, and offers to bring it back. -->
<script lang="ts">
  import { isolated } from '#lib/game/names.ts';
  import { m } from '#lib/paraglide/messages.js';

  const { name, onundo }: { name: string; onundo: () => void } = $props();
</script>

<div class="note mb-1.5 flex items-center gap-2 py-1 text-sm">
  <p role="status" class="min-w-0 flex-1 wrap-break-word">
    {m.programme_removed({ name: isolated(name) })}
  </p>
  <button type="button" class="link" onclick={onundo}>{m.programme_put_back()}</button>
</div>
