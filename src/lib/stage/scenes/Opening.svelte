<!-- Before the first draw: what is played for, how to join, and who has. -->
<script lang="ts">
  import type { View } from '#lib/game/view.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { billingOf, playingFor } from '#lib/ui/award-texts.ts';
  import SealMark from '#lib/verify/SealMark.svelte';
  import SealProof from '#lib/verify/SealProof.svelte';
  import Billing from '../Billing.svelte';
  import Fit from '../Fit.svelte';
  import Invitation from '../Invitation.svelte';
  import type { RoomFacts } from '#lib/room/stage-room.ts';
  import Title from '../Title.svelte';

  const { view, room, logo }: { view: View; room: RoomFacts | null; logo: string } = $props();
  const SHOWN = 12;
  const programme = $derived(view.evening.plan.programme);
  const title = $derived(programme.title || m.stage_welcome());
  /** The round before has ended, so its secret is on show until this one begins. */
  const opened = $derived(view.ledger.seals.at(-1));
  const proof = $derived(opened && opened.round >= view.number - 1 ? opened : undefined);

  // Names may repeat, and only a new one should pop in.
  const arrivals = $derived(
    (room?.arrivals ?? [])
      .map((name, place, all) => {
        const namesakes = all.slice(0, place).filter((other) => other === name);
        return { name, key: `${namesakes.length} ${name}` };
      })
      .slice(-SHOWN)
      .reverse(),
  );
</script>

<div class={['opening', { crowded: view.seal ?? proof }]}>
  <div class="words">
    <div class="bill">
      <Fit>
        {#if logo}<img src={logo} alt="" />{/if}
        <h2 class={['lettering', { long: title.length > 26 }]}>
          <Title {title} />
        </h2>
        <div class="round" role="group" aria-label={m.round_in_play()}>
          <Billing {...billingOf(view, view.number)} />
        </div>
        <p class="line">{playingFor(view) || (room || view.seal ? '' : m.tagline())}</p>
      </Fit>
    </div>
    {#if view.seal}
      {const { hash, cut } = $derived(view.seal)}
      <div class="sealed">
        <Fit>
          <div class="scroll">
            {#key hash}<SealMark {hash} />{/key}
            {#key cut}
              <p class="cut lettering">
                {cut === null ? m.stage_call_cut() : m.cut_is({ cut: String(cut) })}
              </p>
            {/key}
            {#if !proof}<p class="why">{m.seal_explained()}</p>{/if}
          </div>
        </Fit>
      </div>
    {/if}
    {#if proof}
      <div class="proof"><Fit><div class="scroll"><SealProof seal={proof} /></div></Fit></div>
    {/if}
    {#if room && !(view.seal && proof)}
      <div class="guests">
        <Fit>
          <p class="line">
            {room.guests ? m.stage_guests({ count: room.guests }) : m.stage_no_guests()}
          </p>
          <ul aria-label={m.stage_arrivals()}>
            {#each arrivals as { name, key } (key)}<li><bdi>{name}</bdi></li>{/each}
          </ul>
        </Fit>
      </div>
    {/if}
  </div>
  <Invitation rules={view.rules} {room} />
</div>

<style>
  .opening {
    --qr: 52vh;
    display: grid;
    grid-template: 100% / minmax(0, 1fr) auto;
    align-items: center;
    gap: 1.5em;
    height: 100%;
    padding: 0 1.4em 0 1.6em;

    @media (orientation: portrait) {
      --qr: min(42vh, 88vw);
      grid-template: minmax(0, 1fr) auto / 100%;
      justify-items: center;
      gap: 0.5em;
      padding: 0 0 0.6em;
    }
  }

  .crowded {
    --qr: min(38vh, 60vw);
  }

  .words {
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
    padding: 0.6em 0 1.2em;

    @media (orientation: portrait) {
      padding: 0 1.4em;
    }
  }

  .bill,
  .sealed,
  .proof,
  .guests {
    position: relative;
    flex: 2;
  }

  .guests {
    flex: 1;
  }

  .sealed {
    flex: 3;
    font-size: 1.2em;
  }

  .proof {
    --proof-qr: 5.6em;
    flex: 1.7;
    margin-top: 0.3em;
    font-size: 0.8em;
  }

  .cut {
    font-size: 1.5em;
    font-weight: 400;
    animation: stage-pop 0.5s 0.3s var(--spring) backwards;
  }

  .why {
    font-size: 0.7em;
  }

  img {
    max-width: 12em;
    height: 4.2em;
    margin: 0 auto 0.3em;
    padding: 0.25em;
    border-radius: 0.6em;
    object-fit: contain;
    background: #fff;
    box-shadow: 0 0 0 0.12em #f6bd3b;
  }

  h2 {
    font-size: 3.9em;
    line-height: 1.16;

    /* Small enough for several words a line, since most Vietnamese words are two syllables. */
    &.long {
      font-size: 2.5em;
    }
  }

  .round {
    margin: 0.6em 0 0.3em;
    font-size: 1.4em;
  }

  .line {
    color: #ffd9ec;
  }

  li {
    display: inline-block;
    margin: 0.35em 0.16em 0;
    padding: 0.1em 0.65em;
    border: 0.06em solid #ffd96888;
    border-radius: 1em;
    font: 700 1em / 1.3 var(--font-display);
    background: #1a082ecc;
    animation: stage-pop 0.5s var(--spring);

    &:first-child {
      color: #3b0a14;
      background: #ffd968;
    }
  }
</style>
