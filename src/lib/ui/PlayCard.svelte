<!-- A card with its marks. Without `ontap` it only shows. -->
<script lang="ts">
  import type { Card } from '#lib/game/card.ts';
  import { rowState, type Marks } from '#lib/game/progress.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Code from './Code.svelte';
  import { gridKeys } from './grid-keys.ts';
  import Sheet from './Sheet.svelte';

  interface Props {
    card: Card;
    marks: Marks;
    label: string;
    ontap?: (number: number) => void;
  }

  const { card, marks, label, ontap }: Props = $props();
  const id = $props.id();
  const rowStates = $derived(card.rows.map((row) => rowState(row, marks)));
</script>

{#snippet cell(number: number, row: number)}
  {const crossed = $derived(marks.has(number))}
  {const awaited = $derived(!crossed && rowStates[row] === 'waiting')}
  <button
    class={{ awaited }}
    aria-pressed={crossed}
    aria-disabled={ontap ? undefined : true}
    aria-describedby={awaited || rowStates[row] === 'full' ? id + rowStates[row] : undefined}
    tabindex={number === card.rows[0]?.[0] ? 0 : -1}
    onclick={() => ontap?.(number)}
  >
    <span class="numeral">{number}</span>
  </button>
{/snippet}

{#snippet foot()}
  <p class="flex h-[22px] items-center justify-center gap-2 text-[14px]">
    {#if card.code}{m.code_label()} <Code code={card.code} />{/if}
  </p>
{/snippet}

<div role="group" aria-label={label} tabindex="-1" class="outline-none" {@attach gridKeys}>
  <!-- A new card gets new buttons, so that exactly one of them is the tab stop again. -->
  {#key card.code}<Sheet {card} {rowStates} {cell} {foot} />{/key}
</div>
<span id="{id}waiting" hidden>{m.row_waiting_hint()}</span>
<span id="{id}full" hidden>{m.row_full_hint()}</span>

<style>
  /* Nothing here is positioned or clipped: each such box would be a layer to paint at every tap. */
  button {
    display: block;
    width: 100%;
    height: calc(var(--cell-h) - 1px);
    /* The pen stroke grows from the top right, under the digits so that they stay readable. */
    background: linear-gradient(
        to bottom right,
        #0000 calc(50% - 3.5px),
        var(--stroke, #f43f5e) calc(50% - 2.5px) calc(50% + 2.5px),
        #0000 calc(50% + 3.5px)
      )
      100% 0 / 0% 0% no-repeat;
    transition: background-size 0.18s ease-out;
    user-select: none;
    -webkit-user-select: none;

    &:focus-visible {
      outline: 3px solid #1d4ed8;
      outline-offset: -3px;
    }

    &[aria-pressed='true'] {
      background-color: var(--cell, #fecdd3);
      background-size: 100% 100%;
    }

    &:active:not([aria-disabled]) {
      background-color: #e0e7ff;
      box-shadow: inset 0 2px 6px #0006;
    }
  }

  .awaited {
    background-color: #fcd34d;
    outline: 2.5px dashed #78350f;
    outline-offset: -3px;
  }
</style>
