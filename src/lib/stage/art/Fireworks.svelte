<!-- The back of the stage for winners: fireworks, over rays of red and gold or in the night sky. -->
<script lang="ts">
  import { range } from '#lib/game/numbers.ts';
  import { ring, sparkle, sunburst } from './shapes.ts';

  const { night }: { night: boolean } = $props();
  const BURSTS = [
    { x: -550, y: -170, size: 1.15, colour: '#ffe27a' },
    { x: 550, y: -150, size: 1.3, colour: '#ffe27a' },
    { x: -610, y: 130, size: 0.8, colour: '#ffb3d9' },
    { x: 600, y: 140, size: 0.8, colour: '#a5f3fc' },
  ];
  const SPARKS = ring(22, 1);
  const GLINTS = range(46)
    .map((glint) => sparkle(glint, 0.3, 1))
    .join('');
</script>

<svg class={{ night }} viewBox="-800 -450 1600 900" preserveAspectRatio="xMidYMid slice">
  <radialGradient id="stage-rays" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="900">
    <stop offset=".08" stop-color="#ffb02e" stop-opacity="0" />
    <stop offset=".45" stop-color="#ff7a1e" stop-opacity=".42" />
    <stop offset="1" stop-color="#ff5a1e" stop-opacity=".04" />
  </radialGradient>
  {#if !night}<path d={sunburst(20, 1000)} fill="url(#stage-rays)" />{/if}
  {#each BURSTS as { x, y, size, colour } (x)}
    <g transform="translate({x} {y}) scale({size})" fill={colour} opacity=".75">
      {#each SPARKS as [across, down], spark (spark)}
        {const reach = spark % 2 ? 62 : 88}
        <path
          d="M{across * 14} {down * 14}L{across * reach - down * 2} {down * reach + across * 2}
            l{down * 4} {-across * 4}z"
        />
        <circle cx={across * (reach + 11)} cy={down * (reach + 11)} r="2.8" />
      {/each}
    </g>
  {/each}
  <path d={GLINTS} transform="translate(-800 -450)" fill="#ffe9a8" fill-opacity=".6" />
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
    background: radial-gradient(70% 85% at 50% 50%, #d5201f, #9a0c20 48%, #2a0216);
  }

  .night {
    background: radial-gradient(90% 100% at 50% 100%, #5b1a6e, #1b1457 50%, #060624);
  }
</style>
