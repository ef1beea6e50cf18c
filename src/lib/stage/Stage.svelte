<script lang="ts">
  import { resolve } from '$app/paths';
  import Board from '#lib/host/Board.svelte';
  import Hero from '#lib/host/Hero.svelte';
  import Progress from '#lib/host/Progress.svelte';
  import { useOwnControls } from '#lib/host/use-controls.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Ball from '#lib/ui/Ball.svelte';
  import Wordmark from '#lib/ui/Wordmark.svelte';
  import Invitation from './Invitation.svelte';
  import StageClaim from './StageClaim.svelte';
  import StageControls from './StageControls.svelte';
  import StageNews from './StageNews.svelte';

  const controls = useOwnControls();
  const view = $derived(controls.table.view);
  const called = $derived(view.called);
  const claim = $derived(view.checking);
  const lastFive = $derived(called.slice(-5));
</script>

<div class="stage">
  <div class="top">
    <a href={resolve('/')} class="mr-auto text-[1.6em]"><Wordmark /></a>
    <Progress {view} />
  </div>

  <div class="now">
    {#if claim}<StageClaim {view} />{/if}
    <div class={{ aside: claim }}><Hero {controls} /></div>
  </div>

  <div class="news"><StageNews table={controls.table} /></div>

  <div class="bottom">
    <Invitation />
    <div class="grid min-w-0 flex-1 content-end gap-[0.3em]">
      <p id="last-five" class="heading text-[max(13px,0.6em)] leading-none text-muted">
        {m.last_five()}
      </p>
      <ol aria-labelledby="last-five">
        {#each lastFive as number (number)}
          <li class="flex">
            <Ball {number} tone={number === called.at(-1) ? 'latest' : 'called'} />
          </li>
        {/each}
      </ol>
    </div>
  </div>

  <div class="board panel"><Board label={m.board()} {called} /></div>
  <div class="controls"><StageControls {controls} /></div>
</div>

<style>
  /* Everything is in hundredths of a 16:9 screen's height, so 720p and 4K look the same. */
  .stage {
    --u: min(1svh, 0.5625vw);
    display: grid;
    grid-template:
      'top board' auto
      'now board' minmax(0, 1fr)
      'news board' auto
      'bottom board' auto
      'controls controls' auto
      / minmax(0, 1fr) calc(80 * var(--u));
    gap: 0 calc(3 * var(--u));
    height: 100svh;
    padding: calc(11px + var(--u)) calc(3 * var(--u)) 0;
    font-size: calc(4 * var(--u));

    @media (orientation: portrait) {
      --u: 1.1vw;
      grid-template: 'top' 'now' 'news' 'bottom' 'controls' 'board' / minmax(0, 1fr);
      row-gap: calc(2 * var(--u));
      height: auto;
    }
  }

  .top {
    grid-area: top;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.6em;
  }

  .now {
    /* The ball takes what the winners' banner and its own caption leave. */
    --hero: min(56 * var(--u), 100cqh - 15 * var(--u));
    container-type: size;
    --caption: calc(5.6 * var(--u));
    grid-area: now;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6em;

    @media (orientation: portrait) {
      height: calc(80 * var(--u));
    }
  }

  .aside {
    --hero: calc(20 * var(--u));
    --caption: max(13px, 2.6 * var(--u));
    flex: none;
    width: calc(22 * var(--u));
  }

  .news {
    grid-area: news;
    margin-bottom: 0.3em;
  }

  .bottom {
    grid-area: bottom;
    display: flex;
    align-items: end;
    gap: 0.7em;

    @media (orientation: portrait) {
      flex-direction: column-reverse;
      align-items: center;
    }
  }

  ol {
    --latest-scale: 1;
    display: flex;
    gap: 0.22em;
    min-height: 1.75em;
    font-size: calc(6.6 * var(--u));
  }

  .board {
    --token: calc(3.85 * var(--u));
    grid-area: board;
    align-self: center;
    padding: calc(1.6 * var(--u)) calc(1.6 * var(--u)) calc(0.6 * var(--u));
    border-radius: 0.7em;
  }

  .controls {
    grid-area: controls;
  }
</style>
