<!-- Puts the set on show in play, with every sheet of it that has been printed. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { getApp } from '#lib/app/app.svelte.ts';
  import { followSheets } from '#lib/app/follow-sheets.ts';
  import { formatCode } from '#lib/game/cards/code.ts';
  import { lastPrinted, type Printed } from '#lib/game/evening/paper.ts';
  import { m } from '#lib/paraglide/messages.js';
  import type { Table } from '#lib/table/table.ts';
  import type { Run } from './run.ts';

  const { table, run }: { table: Table | undefined; run: Run | undefined } = $props();
  const app = getApp();
  const inPlay = $derived(table?.view.evening.plan.set);
  const printed = $derived(table?.view.evening.plan.printed ?? []);
  const code = $derived(run ? formatCode(run.code) : '');
  const count = $derived(Math.max(run?.last ?? 0, lastPrinted(printed, code)));
  /** How many sheets of this very set are in play. */
  const covered = $derived(inPlay?.code === code ? inPlay.count : 0);

  async function follow(sheets: Printed): Promise<void> {
    if (table) await followSheets(app, table, sheets);
    app.set({ masterMode: true });
  }

  /** People hold the set that was printed, and a Kinh on it would be judged by the wrong sheets. */
  async function followShown(): Promise<void> {
    const [onPaper] = printed;
    if (onPaper && !covered && !lastPrinted(printed, code) && onPaper.code !== inPlay?.code) {
      const safer = { label: m.print_follow_printed(onPaper), run: () => void follow(onPaper) };
      const text = m.print_unprinted_text(onPaper);
      if (!(await app.dialogs.confirm(m.print_unprinted_title(), text, safer))) return;
    }
    await follow({ code, count });
  }
</script>

{#if run && covered >= count}
  <a class="btn" href={resolve('/')}>{m.print_following()}</a>
{:else}
  <button class="btn" disabled={!run} onclick={followShown}>
    {covered ? m.print_follow_more({ last: count }) : m.print_follow()}
  </button>
{/if}
