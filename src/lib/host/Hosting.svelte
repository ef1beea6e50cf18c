<!-- The host's panel on this browser's own game. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { getApp } from '#lib/app/app.svelte.ts';
  import { ClaimDesk } from './claim-desk.svelte.ts';
  import HostPanel from './HostPanel.svelte';
  import { useOwnControls } from './use-controls.svelte.ts';

  const { takeFocus }: { takeFocus: boolean } = $props();
  const app = getApp();
  const controls = useOwnControls();
  const desk = new ClaimDesk(controls);

  // Turning auto-call off in the settings stops it too.
  const autoOffered = $derived(app.settings.autoCallEnabled);
  $effect(() => {
    if (!autoOffered) return;
    return () => {
      if (untrack(() => !app.settings.autoCallEnabled))
        controls.table.send({ type: 'pause', reason: null });
    };
  });
</script>

<HostPanel {controls} {desk} own {takeFocus} />
