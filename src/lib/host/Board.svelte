<!-- All 90 numbers, in the card's columns and in rows by last digit. With `onpick`, each is a button. -->
<script lang="ts">
  import { COLUMNS, LAST_NUMBER, range } from '#lib/game/numbers.ts';
  import type { DrawOrder } from '#lib/game/round.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Ball from '#lib/ui/Ball.svelte';
  import { gridKeys } from '#lib/ui/grid-keys.ts';

  interface Props {
    label: string;
    order: DrawOrder;
    picked?: readonly number[];
    onpick?: (number: number) => void;
  }

  const { label, order, picked, onpick }: Props = $props();

  const rowOf = (number: number): number => (number === LAST_NUMBER ? 10 : number % 10);
  const ROWS = range(11).map((row) =>
    COLUMNS.map((numbers) => numbers.find((number) => rowOf(number) === row)),
  );
</script>

{#snippet token(number: number)}
  {const draw = $derived(order.get(number))}
  <Ball
    {number}
    order={draw}
    tone={draw
      ? draw === order.size
        ? 'latest'
        : 'called'
      : picked?.includes(number)
        ? 'missing'
        : 'uncalled'}
  />
{/snippet}

<div class="@container">
  <table aria-label={label} {@attach gridKeys}>
    <tbody>
      {#each ROWS as numbers, row (row)}
        <tr>
          {#each numbers as number, column (column)}
            <td>
              {#if number && onpick}
                {const draw = $derived(order.get(number))}
                <button
                  type="button"
                  aria-pressed={picked?.includes(number)}
                  title={draw ? m.called_at({ number, draw }) : undefined}
                  tabindex={number === 10 ? 0 : -1}
                  onclick={() => onpick(number)}
                >
                  {@render token(number)}
                </button>
              {:else if number}
                {@render token(number)}
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    font-size: var(--token, min(5.4cqw, 1.4rem));
    line-height: 0;
  }

  /* Each its own layer, so that a draw repaints two rows and not the board. */
  tr {
    isolation: isolate;
  }

  td {
    height: 2.05em;
    padding: 0;
    text-align: center;

    &:nth-child(even) {
      background: color-mix(in oklab, var(--well) 45%, #0000);
    }
  }

  button {
    width: 94%;
    height: 1.95em;
    border-radius: 0.45em;
    box-shadow: inset 0 0 0 1px var(--line);

    &:active {
      background: var(--line);
    }

    &[aria-pressed='true'] {
      --token-ink: #fff;
      --token-face: #5b3fd6;
      box-shadow: inset 0 0 0 2px #7c5cf0;
    }
  }
</style>
