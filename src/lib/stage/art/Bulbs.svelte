<!-- Marquee bulbs over the box around them. They chase as two layers, however many they are. -->
<script lang="ts">
  import type { Point } from './shapes.ts';

  interface Props {
    /** From the middle of a box of this size. */
    points: readonly Point[];
    width: number;
    height: number;
    radius: number;
  }

  const { points, width, height, radius }: Props = $props();
  const viewBox = $derived([-width / 2, -height / 2, width, height].join(' '));
</script>

<svg {viewBox} aria-hidden="true">
  {#each points as [cx, cy], bulb (bulb)}
    <circle {cx} {cy} r={radius} fill="#ffd98a" stroke="#7c3a06" stroke-width={radius / 3} />
  {/each}
</svg>
{#each [0, 1] as turn (turn)}
  <div style:animation-delay="{-0.7 * turn}s">
    <svg {viewBox} aria-hidden="true">
      {#each points.filter((_, bulb) => bulb % 2 === turn) as [cx, cy], bulb (bulb)}
        <circle {cx} {cy} r={radius * 3.4} fill="url(#stage-glow)" />
      {/each}
    </svg>
  </div>
{/each}

<style>
  svg,
  div {
    position: absolute;
    top: 0;
    left: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
  }

  /* In steps, so that the screen is redrawn when they switch and not on every frame. */
  div {
    animation: chase 1.4s steps(1) infinite;
  }

  @keyframes chase {
    50% {
      opacity: 0.3;
    }
  }
</style>
