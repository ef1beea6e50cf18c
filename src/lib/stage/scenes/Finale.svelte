<!-- The end: the podium, and the evening's winners by goal. A long evening turns its pages by itself. -->
<script lang="ts">
  import { awardsOf, tallyOf } from '#lib/game/evening/awards.ts';
  import type { View } from '#lib/game/view.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { billingOf, winnerName } from '#lib/ui/award-texts.ts';
  import Podium from '#lib/ui/Podium.svelte';
  import SealProof from '#lib/verify/SealProof.svelte';
  import { finalePages } from '../finale-pages.ts';
  import Fit from '../Fit.svelte';
  import Names from '../Names.svelte';
  import { awardTitle } from '../texts.ts';

  const { view }: { view: View } = $props();
  const PAGE_MS = 8000;

  const pages = $derived(finalePages(awardsOf(view.ledger)));
  const scores = $derived(
    tallyOf(view.ledger).map(({ winner, ...score }) => ({ ...score, name: winnerName(winner) })),
  );
  const seal = $derived(view.ledger.seals.at(-1));
  let turns = $state(0);
  const page = $derived(turns % (pages.length || 1));

  $effect(() => {
    if (pages.length < 2) return;
    const timer = setInterval(() => turns++, PAGE_MS);
    return () => clearInterval(timer);
  });
</script>

<div class="finale">
  <div class="head">
    <Fit><h2 class="lettering">{pages.length ? m.winners() : m.stage_no_winners()}</h2></Fit>
  </div>
  <section aria-label={m.tally()} class="podium">
    <Fit>
      <div class="steps"><Podium {scores} /></div>
      {#if seal}<div class="scroll"><SealProof {seal} /></div>{/if}
    </Fit>
  </section>
  <section aria-label={m.winners()} class="roll">
    <Fit>
      {#key page}
        <ol>
          {#each pages[page] ?? [] as { award, winners }, place (place)}
            <li style:animation-delay="{place * 0.12}s">
              <h3>
                {billingOf(view, award.round).round}
              </h3>
              <p class="awards">
                {#if award.goal !== 'kinh' || award.winners.length > 1}<small>
                    {awardTitle(award)}:
                  </small>{/if}
                <Names wins={winners} />
              </p>
            </li>
          {/each}
        </ol>
      {/key}
      {#if pages.length > 1}<p>{page + 1}/{pages.length}</p>{/if}
    </Fit>
  </section>
</div>

<style>
  .finale {
    display: grid;
    grid-template: 'head head' 3.2em 'podium roll' minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
    gap: 0 0.8em;
    height: 100%;
    padding: 0 var(--wings) 0.6em;

    > * {
      position: relative;
    }

    @media (orientation: portrait) {
      grid-template: 'head' 3em 'podium' minmax(0, 2fr) 'roll' minmax(0, 3fr) / 100%;
    }
  }

  .head {
    grid-area: head;
  }

  .podium {
    grid-area: podium;
  }

  .roll {
    grid-area: roll;
  }

  .steps {
    font-size: 1.35em;
  }

  .scroll {
    --proof-qr: 7em;
    margin-top: 0.6em;
    font-size: 0.6em;
  }

  h2 {
    font-size: 2.5em;
    line-height: 1.2;
  }

  ol {
    display: grid;
    gap: 0.24em 0.5em;
    padding: 0.2em 0;
    font-size: 1.4em;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    overflow: hidden;
    border-radius: 0.35em;
    background: linear-gradient(100deg, #a30f22 40%, #5c0a1c);
    box-shadow:
      0 0 0 0.04em #f6bd3b,
      0 0.12em 0.3em #0008;
    animation: stage-pop 0.5s var(--spring) backwards;

    @media (orientation: portrait) {
      grid-template-columns: 100%;
    }
  }

  h3 {
    display: grid;
    align-content: center;
    padding: 0.2em 1em 0.25em 0.4em;
    font: 700 0.76em / 1.1 var(--font-display);
    color: #5c0a14;
    background: linear-gradient(#fff3b8, #ffd257 55%, #f0a92a);

    @media (orientation: landscape) {
      clip-path: polygon(0 0, calc(100% - 0.7em) 0, 100% 50%, calc(100% - 0.7em) 100%, 0 100%);
    }
  }

  .awards {
    align-self: center;
    padding: 0.05em 0.4em 0.2em;
    line-height: 1.25;
    color: #fff;
  }

  small {
    display: block;
    font: 700 0.6em / 1.1 var(--font-display);
    color: #ffd968;
  }
</style>
