<script lang="ts">
  import { cardAddress } from '#lib/app/address.ts';
  import type { DealtCard } from '#lib/game/card.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Code from '#lib/ui/Code.svelte';
  import Qr from '#lib/ui/Qr.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';

  interface Props {
    card: DealtCard;
    sheet: number;
    setCode: string;
    colour: string | undefined;
    stubBeside: boolean;
  }

  const { card, sheet, setCode, colour, stubBeside }: Props = $props();
</script>

{#snippet stub()}
  <div class="stub">
    <p class="number">{m.sheet_number({ sheet })}</p>
    {' '}
    <div class="codes">
      <p><Code code={card.code} /></p>
      <p class="set">{m.sheet_set({ code: setCode })}</p>
    </div>
    <div class="qr"><Qr text={cardAddress(card.code)} label={m.sheet_qr()} /></div>
  </div>
{/snippet}

<article
  aria-label={m.sheet_number({ sheet })}
  class={{ beside: stubBeside, plain: !colour }}
  style:--sheet={colour ?? '#000'}
>
  <Sheet {card} foot={stubBeside ? undefined : stub} />
  {#if stubBeside}{@render stub()}{/if}
</article>

<style>
  article {
    --paper: #fff;
    --sheet-shadow: none;
    height: var(--sheet-h);
    font-family: var(--font-display);
    font-weight: 700;
    break-inside: avoid;
  }

  .plain {
    --blank: #fff;
    --frame-fill: #fff;
    --bead-fill: #000;
  }

  .stub {
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: calc(var(--qr) + var(--mm));
    padding-left: calc(var(--qr) * 0.1);
    font-size: min(var(--qr) * 0.26, 5.6cqw);
    line-height: 1.15;
    text-align: center;
    white-space: nowrap;
  }

  .number {
    font-size: 1.35em;
  }

  .set {
    font-size: 0.55em;
  }

  .qr {
    width: var(--qr);
  }

  .beside {
    display: grid;
    grid-template-columns: minmax(0, 1fr) calc(var(--qr) + 2 * var(--mm));

    .stub {
      flex-direction: column;
      justify-content: center;
      height: auto;
      padding: 0;
      font-size: calc(var(--qr) * 0.155);
      line-height: 1;
    }

    .number {
      font-size: 1.15em;
    }

    .codes {
      order: 1;
    }

    .set {
      display: none;
    }
  }
</style>
