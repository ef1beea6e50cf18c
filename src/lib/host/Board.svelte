<!-- All 90 numbers, in the card's columns and in rows by last digit. With `onpick`, each is a button. -->
<script lang="ts">
  import { BOARD_ROWS } from '#lib/game/board.ts';
  import { drawOrder } from '#lib/game/round.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Ball from '#lib/ui/Ball.svelte';
  import { gridKeys } from '#lib/ui/grid-keys.ts';

  interface Props {
    label: string;
    called: readonly number[];
    picked?: readonly number[];
    onpick?: (number: number) => void;
  }

  const { label, called, picked, onpick }: Props = $props();
  const order = $derived(drawOrder(called));

  function toneOf(number: number): 'latest' | 'called' | 'missing' | 'uncalled' {
    const draw = order.get(number);
    if (draw) return draw === order.size ? 'latest' : 'called';
    return picked?.includes(number) ? 'missing' : 'uncalled';
  }
</script>

{#snippet token(number: number)}
  <!-- Derived, so that a draw reaches the page for two tokens and not for all 90. -->
  {const draw = $derived(order.get(number))}
  {const tone = $derived(toneOf(number))}
  {#if onpick}
    <button
      type="button"
      aria-pressed={picked?.includes(number)}
      title={draw ? m.called_at({ number, draw }) : undefined}
      tabindex={number === 10 ? 0 : -1}
      onclick={() => onpick(number)}
    >
      <Ball {number} order={draw} {tone} />
    </button>
  {:else}
    <Ball {number} order={draw} {tone} />
  {/if}
{/snippet}

<table aria-label={label} {@attach gridKeys}>
  <tbody>
    {#each BOARD_ROWS as numbers, row (row)}
      <tr>
        {#each numbers as number, column (column)}
          <td>
            {#if number}{@render token(number)}{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    font-size: var(--token, min(4.9vw, 1.2rem));
    line-height: 0;
  }

  /* Each its own layer, so that a draw repaints two rows and not the board. */
  tr {
    will-change: transform;
  }

  td {
    height: 2.05em;
    padding: 0;
    text-align: center;

    &:nth-child(even) {
      background: #8881;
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
