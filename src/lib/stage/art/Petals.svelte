<!-- A shower of mai blossom and confetti, which ends by itself. -->
<script lang="ts">
  import { range } from '#lib/game/numbers.ts';
  import { scatter } from './shapes.ts';

  const COLOURS = ['#ffe27a', '#ff7ab8', '#5eead4', '#fff', '#ffb02e'];
</script>

<div aria-hidden="true" data-confetti>
  {#each range(30) as piece (piece)}
    <i
      style:left="{scatter(piece, 0.618) * 98}%"
      style:font-size="{0.7 + 0.7 * scatter(piece, 0.271)}em"
      style:animation-delay="{scatter(piece, 0.414) * 3}s"
      style:animation-duration="{3 + scatter(piece, 0.732) * 2}s"
      style:--drift="{scatter(piece, 0.553) * 8 - 4}em"
    >
      <svg viewBox="-12 -12 24 24">
        {#if piece % 2}
          <use href="#stage-blossom" />
        {:else}
          <path d="M-3-8q4 8 0 16h6q4-8 0-16z" fill={COLOURS[piece % COLOURS.length]} />
        {/if}
      </svg>
    </i>
  {/each}
</div>

<style>
  div {
    position: absolute;
    top: 0;
    width: 100%;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: -1.6em;
    width: 1.2em;
    animation: fall linear 3;
  }

  @keyframes fall {
    to {
      transform: translate(var(--drift), calc(100vh + 3em)) rotate(500deg);
    }
  }
</style>
