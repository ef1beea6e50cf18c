<script lang="ts">
  import { range } from '#lib/game/numbers.ts';

  const SHAPES = ['🎉', '', '✨', '', '🎊', '', '🥳', '', '❤️', '', ''];
  /** Spreads the pieces evenly without their looking arranged. */
  const scatter = (piece: number, step: number): number => (piece * step) % 1;
</script>

<div class="confetti" aria-hidden="true" data-confetti>
  {#each range(44) as piece (piece)}
    <i
      style:left="{scatter(piece, 0.618) * 96}%"
      style:--hue={piece * 67}
      style:--delay="{scatter(piece, 0.414) * 2.2}s"
      style:--time="{2.4 + scatter(piece, 0.732) * 1.6}s"
      data-shape={SHAPES[piece % SHAPES.length]}
    ></i>
  {/each}
</div>

<style>
  .confetti {
    position: fixed;
    inset: 0;
    z-index: 40;
    overflow: hidden;
    pointer-events: none;

    @media (prefers-reduced-motion: reduce) {
      display: none;
    }
  }

  i {
    position: absolute;
    top: -2em;
    font-size: max(1.5rem, 3vmin);
    font-style: normal;
    animation: fall var(--time) var(--delay) linear 2;

    &::before {
      content: attr(data-shape);
    }

    &[data-shape=''] {
      width: 0.4em;
      height: 0.7em;
      background: hsl(var(--hue), 90%, 60%);
    }
  }

  @keyframes fall {
    to {
      transform: translate(1.5em, calc(100vh + 4em)) rotate(540deg);
    }
  }
</style>
