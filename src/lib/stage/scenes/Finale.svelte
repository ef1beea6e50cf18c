<!-- The end: the evening's winners, by prize. A long evening turns its pages by itself. -->
<script lang="ts">
  import type { View } from '#lib/game/view.ts';
  import { awardsOf } from '#lib/game/wins.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Fit from '../Fit.svelte';
  import Names from '../Names.svelte';
  import { awardTitle, billingOf } from '../texts.ts';

  const { view }: { view: View } = $props();
  const ROUNDS_A_PAGE = 12;
  const PAGE_MS = 12_000;

  const rounds = $derived(
    view.rounds
      .map((id) => ({ id, ...billingOf(view, id), awards: awardsOf(view.wins, id) }))
      .filter(({ awards }) => awards.length),
  );
  const pages = $derived(Math.ceil(rounds.length / ROUNDS_A_PAGE) || 1);
  const perPage = $derived(Math.ceil(rounds.length / pages));
  let turns = $state(0);
  const page = $derived(turns % pages);
  const columns = $derived(perPage === 4 ? 2 : Math.min(perPage, perPage > 9 ? 4 : 3));

  $effect(() => {
    if (pages === 1) return;
    const timer = setInterval(() => turns++, PAGE_MS);
    return () => clearInterval(timer);
  });
</script>

<section aria-label={m.winners()}>
  <div class="head">
    <Fit><h2 class="lettering">{rounds.length ? m.winners() : m.stage_no_winners()}</h2></Fit>
  </div>
  <div class="roll">
    <Fit>
      <ol style:--columns={columns}>
        {#each rounds.slice(page * perPage, (page + 1) * perPage) as { id, round, prize, awards } (id)}
          <li>
            <h3>
              {round}
              {#if prize}· <bdi>{prize}</bdi>{/if}
            </h3>
            <div class="awards">
              {#each awards as award (award.prize + String(award.draw))}
                <p>
                  {#if award.prize !== 'kinh' || award.wins.length > 1}
                    <small>{awardTitle(award)}</small>
                  {/if}
                  <Names wins={award.wins} />
                </p>
              {/each}
            </div>
          </li>
        {/each}
      </ol>
    </Fit>
  </div>
  <p class="thanks">
    {m.stage_thanks()}
    {#if pages > 1}({page + 1}/{pages}){/if}
  </p>
</section>

<style>
  section {
    display: grid;
    grid-template: 3.2em minmax(0, 1fr) auto / 100%;
    gap: 0.2em;
    height: 100%;
    padding: 0 var(--wings) 1.3em;

    > div {
      position: relative;
    }
  }

  h2 {
    font-size: 2.6em;
    line-height: 1.2;
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    font-size: 2em;
  }

  li {
    display: flex;
    flex-direction: column;
    width: calc(100% / var(--columns) - 0.42em);
    max-width: 14em;
    margin: 0.2em;
    overflow: hidden;
    border-radius: 0.35em;
    background: #3a0516e6;
    box-shadow:
      0 0 0 0.05em #f6bd3b,
      0 0.15em 0.4em #0008;
    animation: stage-pop 0.5s var(--spring);

    @media (orientation: portrait) {
      width: 100%;
      max-width: none;
    }
  }

  h3 {
    padding: 0.2em 0.5em;
    font: 700 0.66em / 1.2 var(--font-display);
    color: #5c0a14;
    background: linear-gradient(#fff3b8, #ffd257 55%, #f0a92a);
  }

  .awards {
    margin: auto 0;
    padding: 0.2em 0.4em 0.35em;
    line-height: 1.25;
    color: #fff;
  }

  small {
    display: block;
    margin-top: 0.2em;
    font: 700 0.55em / 1.1 var(--font-display);
    color: #ffd968;
  }

  .thanks {
    text-shadow: 0 0.08em 0.15em #2a020c;
  }
</style>
