<!-- Why nothing is being drawn. -->
<script lang="ts">
  import { getApp } from '#lib/app/app.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import type { PauseReason } from './auto-call.svelte.ts';
  import type { Host } from './host.svelte.ts';

  const { host }: { host: Host } = $props();
  const app = getApp();

  const REASONS: Record<PauseReason, () => string> = {
    hidden: m.paused_hidden,
    claim: m.paused_claim,
    setWin: m.paused_set_win,
    elsewhere: m.paused,
  };
</script>

<p role="status">
  {#if host.finished}
    {m.round_finished()}
  {:else if host.windows.others.claim}
    {m.claim_elsewhere()}
  {:else if host.ownKinh}
    <b class="text-host">{m.own_card_won()}</b>
  {:else if host.windows.others.running}
    {m.auto_elsewhere()}
    <button class="link py-0" onclick={() => host.pause(null)}>{m.auto_elsewhere_stop()}</button>
  {:else if host.auto.pausedBy}
    {REASONS[host.auto.pausedBy]()}
  {:else if !host.auto.running && app.settings.autoCallEnabled}
    {host.called.length ? m.paused() : m.auto_hint()}
  {/if}
</p>
