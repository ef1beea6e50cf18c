<!-- The back of the stage: a troupe's curtain of tinsel, glinting in two spotlights. -->
<script lang="ts">
  import { range } from '#lib/game/numbers.ts';
  import { scatter, sparkle } from './shapes.ts';

  const COLOURS = ['#c04bff', '#ff4fa8', '#5a6bff', '#ffc861'];
</script>

<svg viewBox="0 0 1600 900" preserveAspectRatio="xMidYMid slice">
  {#each COLOURS as colour, index (colour)}
    <linearGradient id="stage-strand{index}" x2="0" y2="1">
      <stop stop-color={colour} stop-opacity="0" />
      <stop offset=".5" stop-color={colour} />
      <stop offset="1" stop-color={colour} stop-opacity="0" />
    </linearGradient>
  {/each}
  <linearGradient id="stage-beam" x2="0" y2="1">
    <stop stop-color="#ffab6b" stop-opacity=".12" />
    <stop offset="1" stop-color="#ff3fb4" stop-opacity=".025" />
  </linearGradient>
  {#each range(200) as strand (strand)}
    <rect
      x={strand * 8}
      y={scatter(strand * strand, 0.618) * 800 - 420}
      width="5"
      height="900"
      fill="url(#stage-strand{strand % COLOURS.length})"
      fill-opacity={0.06 + 0.2 * scatter(strand, 0.414)}
    />
  {/each}
  {#each [0, 40, 80] as inset (inset)}
    <path d="M130 0h50L{1050 - inset} 900H{330 + inset}z" fill="url(#stage-beam)" />
    <path d="M1470 0h-50L{550 + inset} 900H{1270 - inset}z" fill="url(#stage-beam)" />
  {/each}
  {#each range(70) as glint (glint)}
    <path
      d={sparkle(glint, 0.2, 0.75)}
      fill={glint % 3 ? '#ffe6a3' : '#ffb3e0'}
      fill-opacity={0.25 + 0.45 * scatter(glint, 0.732)}
    />
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
    background: radial-gradient(75% 80% at 50% 62%, #3f1257, #1e0a3a 60%, #0c041d);
  }
</style>
