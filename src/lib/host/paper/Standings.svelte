<!-- The set in play, live. -->
<script lang="ts">
  import type { SheetsOut } from '#lib/game/evening/paper.ts';
  import { standingsOf, type Finish } from '#lib/game/round/standings.ts';
  import { m } from '#lib/paraglide/messages.js';
  import type { Table } from '#lib/table/table.ts';
  import Code from '#lib/ui/Code.svelte';
  import { GOAL_LOOKS } from '#lib/ui/goal-texts.ts';

  interface Props {
    table: Table;
    set: SheetsOut;
    oncheck: (sheet: number) => void;
  }

  const { table, set, oncheck }: Props = $props();
  const sheets = $derived(table.sheets.ready);
  const standings = $derived(sheets ? standingsOf(sheets, table.view) : []);
  const drawn = $derived(table.view.called.length);

  // Late in a round nearly every sheet has won; only a list that is asked for shows them all.
  const WAITING_SHOWN = 12;
  const WINNERS_SHOWN = 4;
  let showAll = $state(false);

  const first = (most: number, all: readonly number[]): readonly number[] =>
    showAll ? all : all.slice(0, most);

  /** The first finish, which usually takes the goal, and the latest two. */
  const shown = (finishes: readonly Finish[]): readonly Finish[] =>
    showAll ? finishes : finishes.filter((_, index) => !index || index >= finishes.length - 2);

  const cut = $derived(
    standings.some(
      ({ waiting, finishes }) =>
        waiting.length > WAITING_SHOWN ||
        finishes.length > 3 ||
        finishes.some((finish) => finish.sheets.length > WINNERS_SHOWN),
    ),
  );
</script>

<section aria-label={m.set_in_play()} class="panel p-3 text-sm contain-content">
  <h3 class="flex flex-wrap justify-between gap-x-2 text-muted">
    <span>{m.set_sheets_out({ count: set.count })}</span>
    <Code code={set.code} />
  </h3>
  {#each standings as { goal, waiting, finishes } (goal.id)}
    {const listed = $derived(first(WAITING_SHOWN, waiting))}
    <p class="heading mt-1 text-xl">
      {#if !goal.repeats}{GOAL_LOOKS[goal.id].name()}:{/if}
      {m.sheets_waiting({ count: waiting.length })}
    </p>
    {#if waiting.length}
      <p class="font-semibold">
        {m.sheet_number({ sheet: listed.join(', ') })}{listed.length < waiting.length ? '…' : ''}
      </p>
    {/if}
    <ul>
      {#each shown(finishes) as { draw, sheets }, place (place)}
        {const winners = $derived(first(WINNERS_SHOWN, sheets))}
        <li class="mt-1 flex flex-wrap items-center gap-1">
          <span class={draw === drawn ? 'font-bold text-host' : 'text-muted'}>
            {sheets.length > 1 ? m.finish_tied({ draw }) : m.finish({ draw })}
          </span>
          {#each winners as sheet, index (index)}
            <button class="btn min-h-9 px-2 py-0" onclick={() => oncheck(sheet)}>
              {m.sheet_number({ sheet })}
            </button>
          {/each}
          {#if winners.length < sheets.length}+{sheets.length - winners.length}{/if}
        </li>
      {/each}
    </ul>
  {:else}
    <p class="mt-1 text-muted">
      {#if !sheets}{m.set_loading()}{:else if table.view.goal}{m.set_other_rules()}{:else}{m.set_all_won()}{/if}
    </p>
  {/each}
  {#if cut}
    <button class="link" aria-expanded={showAll} onclick={() => (showAll = !showAll)}>
      {showAll ? m.show_fewer() : m.show_all()}
    </button>
  {/if}
</section>
