<!-- All 90 numbers, in the card's columns and in rows by last digit. With `onpick`, each is a button. -->
<script lang="ts">
  import { COLUMNS, LAST_NUMBER, range } from '#lib/game/numbers.ts';
  import type { DrawOrder } from '#lib/game/round.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Ball from '#lib/ui/Ball.svelte';
  import { gridKeys } from '#lib/ui/grid-keys.ts';
  import { BoardToken } from './board-token.svelte.ts';

  interface Props {
    label: string;
    order: DrawOrder;
    picked?: readonly number[];
    onpick?: (number: number) => void;
  }

  const { label, order, picked, onpick }: Props = $props();

  const rowOf = (number: number): number => (number === LAST_NUMBER ? 10 : number % 10);
  const ROWS = range(11).map((row) =>
    COLUMNS.map((numbers) => {
      const number = numbers.find((candidate) => rowOf(candidate) === row);
      return number ? new BoardToken(number) : null;
    }),
  );

  $effect.pre(() => {
    const [drawn, chosen] = [order, picked];
    for (const tokens of ROWS) for (const token of tokens) token?.follow(drawn, chosen);
  });
</script>

{#snippet ball(token: BoardToken)}
  <Ball number={token.number} order={token.draw} tone={token.tone} />
{/snippet}

<div class="@container">
  <table aria-label={label} {@attach gridKeys}>
    <tbody>
      {#each ROWS as tokens, row (row)}
        <tr class={{ tapped: onpick }}>
          {#each tokens as token, column (column)}
            <td>
              {#if token && onpick}
                {const number = $derived(token.number)}
                <button
                  type="button"
                  aria-pressed={picked?.includes(number)}
                  title={token.draw ? m.called_at({ number, draw: token.draw }) : undefined}
                  tabindex={number === 10 ? 0 : -1}
                  onclick={() => onpick(number)}
                >
                  {@render ball(token)}
                </button>
              {:else if token}
                {@render ball(token)}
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

    &.tapped {
      will-change: transform;
    }
  }

  td {
    height: 2.05em;
    padding: 0;
    text-align: center;

    &:nth-child(even) {
      background: color-mix(in oklab, var(--well) 45%, #0000);
    }
  }

  /* Contained, so that a tap lays out one button and not the table. */
  button {
    display: block;
    width: 94%;
    height: 1.95em;
    margin: auto;
    contain: size layout;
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
