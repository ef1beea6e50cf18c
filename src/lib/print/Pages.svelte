<!-- A4 pages: true to size on paper, and shrunk to fit on a screen. -->
<script lang="ts">
  import type { DealtCard } from '#lib/game/card.ts';
  import { formatCode, type Code } from '#lib/game/code.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { colourOf, inGroupsOf, PAGE, pageLayout, type StripsPerPage } from './layout.ts';
  import PaperSheet from './PaperSheet.svelte';

  interface Props {
    code: Code;
    sheets: readonly DealtCard[];
    perPage: StripsPerPage;
    coloured: boolean;
  }

  const { code, sheets, perPage, coloured }: Props = $props();
  const rules = $derived(code.rules);
  const setCode = $derived(formatCode(code));
  const layout = $derived(pageLayout(rules, perPage));
  const pages = $derived(inGroupsOf(layout.sheetsPerPage, sheets));
  const mm = (length: number): string => `calc(${length.toFixed(2)} * var(--mm))`;
</script>

<div
  class="pages"
  style:--page-w={mm(PAGE.width)}
  style:--page-h={mm(PAGE.height)}
  style:--page-gap={mm(PAGE.gap)}
  style:--columns={layout.columns}
  style:--sheet-h={mm(layout.sizes.sheetHeight)}
  style:--sheet-gap={mm(layout.sizes.gap)}
  style:--cell-h={mm(layout.sizes.cell)}
  style:--band-h={mm(layout.sizes.band)}
  style:--frame={mm(layout.sizes.frame)}
  style:--digit={mm(layout.sizes.digit)}
  style:--qr={mm(layout.sizes.qr)}
  style:--stretch={layout.stretch}
>
  {#each pages as onPage, page (page)}
    <div class="page">
      <div class="strips">
        {#each inGroupsOf(rules.stripSize, onPage) as cards, strip (strip)}
          <div class="strip">
            {#each cards as card, place (place)}
              {const sheet = $derived(
                page * layout.sheetsPerPage + strip * rules.stripSize + place + 1,
              )}
              <PaperSheet
                {card}
                {sheet}
                {setCode}
                colour={coloured ? colourOf(sheet, rules) : undefined}
                stubBeside={layout.stubBeside}
              />
            {/each}
          </div>
        {/each}
      </div>
      {#if layout.stubBeside}<p class="set heading">{m.sheet_set({ code: setCode })}</p>{/if}
    </div>
  {/each}
</div>

<style>
  @page {
    size: A4;
    margin: 9mm;
  }

  .pages {
    --mm: 1mm;
    color: #000;
  }

  .page {
    box-sizing: content-box;
    width: var(--page-w);
    height: calc(var(--page-h) + 3 * var(--mm));
    margin-inline: auto;
    background: #fff;
    break-inside: avoid;

    & + & {
      break-before: page;
    }
  }

  .strips {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    align-items: start;
    gap: var(--page-gap);
  }

  .strip {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--sheet-gap);
  }

  .set {
    font-size: calc(2.8 * var(--mm));
    line-height: 1.1;
    text-align: center;
  }

  @media screen {
    .pages {
      --mm: min(0.72mm, (100vw - 40px) / 210);
      display: flex;
      flex-wrap: wrap;
      gap: 1rem;
    }

    .page {
      padding: calc(9 * var(--mm));
      box-shadow: 0 2px 12px #0004;
      content-visibility: auto;
    }
  }
</style>
