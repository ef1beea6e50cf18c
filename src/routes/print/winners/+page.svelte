<script lang="ts">
  import { onMount } from 'svelte';
  import { resolve } from '$app/paths';
  import { getApp } from '#lib/app/app.svelte.ts';
  import { shelfOf } from '#lib/app/evening-shelf.ts';
  import Page from '#lib/app/Page.svelte';
  import { tableOf } from '#lib/app/table.ts';
  import { printPage } from '#lib/app/take-away.ts';
  import { ledgerOf } from '#lib/game/evening/ledger.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { chatText } from '#lib/results/chat-text.ts';
  import WinnersPaper from '#lib/results/WinnersPaper.svelte';
  import type { LocalTable } from '#lib/table/local-table.ts';

  const app = getApp();
  let table: LocalTable | undefined = $state.raw();
  let asked: string | null = $state(null);
  onMount(() => {
    table = tableOf(app);
    asked = new URLSearchParams(location.search).get('evening');
  });
  const evening = $derived.by(() => {
    if (!table || asked === null) return table?.view.evening;
    return [table.view.evening, ...shelfOf(app).before(table.game)].find(({ id }) => id === asked);
  });
  const anyWinner = $derived(Boolean(evening && ledgerOf(evening).wins.length));
</script>

<Page title={m.export_title()} class="px-2 pt-2 print:p-0">
  <div class="panel mx-auto mb-4 grid max-w-3xl grid-cols-1 gap-3 p-4 sm:grid-cols-2 print:hidden">
    <button
      class="btn btn-host text-lg"
      disabled={!anyWinner}
      onclick={() => evening && printPage(app, chatText(evening))}
    >
      {m.print_now()}
    </button>
    <a class="btn" href={resolve('/')}>{m.export_back()}</a>
    {#if table && !anyWinner}<p class="text-muted sm:col-span-2">{m.export_empty()}</p>{/if}
  </div>
  {#if evening}<WinnersPaper {evening} />{/if}
</Page>
