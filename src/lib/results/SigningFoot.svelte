<!-- What closes the list to sign: the totals by prize, and room for the organisers' signatures. -->
<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import type { PrizeTotal } from './signing-list.ts';

  const { totals, lines }: { totals: readonly PrizeTotal[]; lines: number } = $props();
  const given = $derived(totals.reduce((sum, total) => sum + total.given, 0));
</script>

<div class="foot">
  {#if totals.length}
    <p class="sum">{m.sign_total({ given, lines })}</p>
    <dl>
      {#each totals as total (total.name)}
        <div>
          <dt><bdi>{total.name}</bdi></dt>
          <dd>{total.given}</dd>
        </div>
      {/each}
    </dl>
  {/if}
  <div class="signatures">
    <p class="day">{m.sign_day()}</p>
    {#each [m.sign_preparer(), m.sign_organiser()] as role (role)}
      <p><b>{role}</b><br /><i>{m.sign_how()}</i></p>
    {/each}
  </div>
</div>

<style>
  .foot {
    position: relative;
  }

  .sum,
  .signatures {
    padding-top: 0.9em;
    break-before: avoid;
  }

  .signatures,
  dl div {
    break-inside: avoid;
  }

  .sum {
    font-weight: 700;
    break-after: avoid;
  }

  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0 2.5em;
  }

  dl div {
    display: flex;
    justify-content: space-between;
    gap: 1em;
    border-bottom: 1px dotted #777;
    overflow-wrap: anywhere;
  }

  dd {
    flex: none;
    font-weight: 700;
  }

  .signatures {
    display: grid;
    grid-template-columns: 1fr 1fr;
    padding-bottom: 6em;
    text-align: center;
  }

  .day {
    grid-column: 2;
    font-style: italic;
  }
</style>
