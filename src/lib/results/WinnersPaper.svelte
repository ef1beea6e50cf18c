<!-- The evening's winners on A4, with a column in which each signs for the prize. -->
<script lang="ts">
  import { getApp } from '#lib/app/app.svelte.ts';
  import { picturesOf } from '#lib/app/pictures.svelte.ts';
  import { ledgerOf } from '#lib/game/evening/ledger.ts';
  import type { Evening } from '#lib/game/evening/evening.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { COLUMN_NAMES, winnerRows } from './winner-rows.ts';

  const { evening }: { evening: Evening } = $props();
  const pictures = picturesOf(getApp());
  const { title } = $derived(evening.plan.programme);
  const logo = $derived(pictures.urlOf(evening.plan.programme.logo));
  const rows = $derived(winnerRows(ledgerOf(evening)));
  const COLUMNS = ['round', 'prize', 'name', 'held', 'time'] as const;
</script>

<article>
  <header>
    {#if logo}<img src={logo} alt={m.programme_logo()} />{/if}
    {#if title}<p class="heading title"><bdi>{title}</bdi></p>{/if}
    <h1 class="heading">{m.export_title()}</h1>
  </header>
  <table>
    <thead>
      <tr>
        {#each COLUMNS as column (column)}<th class={column}>{COLUMN_NAMES[column]()}</th>{/each}
        <th class="sign">{m.column_sign()}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as row, index (index)}
        <tr>
          <td class="round">{row.round}</td>
          <td><bdi>{row.prize}</bdi> <small>{row.tie}</small></td>
          <td><b><bdi>{row.name}</bdi></b></td>
          <td>{row.held} <small>{row.numbers}</small></td>
          <td>{row.time.slice(11)} <small>{row.time.slice(0, 10)}</small></td>
          <td></td>
        </tr>
      {/each}
    </tbody>
  </table>
</article>

<style>
  @page {
    size: A4;
    margin: 9mm;
  }

  article {
    max-width: 192mm;
    margin: 0 auto;
    padding: 0.5em;
    font-size: 10.5pt;
    color: #000;
    background: #fff;

    @media screen {
      padding: 2em;
      font-size: min(10.5pt, 2.2vw);
      box-shadow: 0 2px 12px #0004;
    }
  }

  header {
    margin-bottom: 1.2em;
    text-align: center;
    overflow-wrap: anywhere;
  }

  img {
    max-width: 16em;
    height: 5em;
    margin: 0 auto 0.5em;
    object-fit: contain;
  }

  .title {
    font-size: 1.5em;
  }

  h1 {
    font-size: 2em;
    text-transform: uppercase;
  }

  table {
    width: 100%;
    table-layout: fixed;
  }

  tr {
    break-inside: avoid;
  }

  th,
  td {
    padding: 0.3em 0.5em;
    border: 1px solid #000;
    line-height: 1.25;
    text-align: left;
    overflow-wrap: anywhere;
  }

  td {
    height: 4em;
  }

  small {
    display: block;
  }

  .round {
    width: 10%;
    padding-inline: 0;
    text-align: center;
  }

  .held {
    width: 20%;
  }

  .time {
    width: 15%;
  }

  .sign {
    width: 20%;
  }
</style>
