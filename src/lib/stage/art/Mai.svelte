<!-- A branch of yellow mai, growing in from the top left corner. -->
<script lang="ts">
  import { scatter } from './shapes.ts';

  const BOUGHS = [
    ['M-8 14C22 20 40 44 72 42S118 22 150 32', 8],
    ['M150 32C178 42 196 24 222 26S254 38 276 30', 4.2],
    ['M60 41C76 56 80 74 104 80S132 82 146 92', 3.6],
    ['M14 20C22 44 12 62 24 84S30 104 40 116', 4],
    ['M112 31C122 16 140 14 156 8', 2.6],
    ['M160 35C170 50 186 54 202 62', 2.4],
    ['M22 72C36 70 46 78 58 88', 2],
  ] as const;

  // prettier-ignore
  const BLOSSOMS = [
    [18, 14, 1.3], [44, 22, 1], [36, 46, 1.45], [10, 56, 1], [68, 30, 1.25], [72, 60, 1.05],
    [96, 42, 1.5], [92, 16, 0.85], [122, 20, 1.1], [126, 44, 0.85], [148, 30, 1.35], [160, 9, 0.75],
    [176, 50, 1], [188, 26, 1.1], [216, 30, 1.2], [244, 28, 0.85], [200, 62, 0.7], [102, 80, 1.15],
    [128, 84, 0.8], [22, 86, 1.2], [54, 84, 0.85], [36, 110, 0.75], [264, 36, 0.6],
  ] as const;

  // prettier-ignore
  const BUDS = [
    [279, 29], [232, 17], [148, 93], [211, 68], [63, 94], [43, 121], [140, 10], [84, 76], [166, 60],
  ] as const;

  // prettier-ignore
  const LEAVES = [
    [52, 48, 70], [108, 50, 40], [200, 32, 50], [134, 22, -50], [26, 66, 10], [228, 30, 35],
    [110, 84, 65], [74, 24, -60],
  ] as const;
</script>

<svg viewBox="0 0 290 130">
  <g fill="none" stroke-linecap="round">
    {#each BOUGHS as [path, width] (path)}
      <path d={path} stroke="#24100a" stroke-width={width + 1} />
      <path d={path} stroke="#85532b" stroke-width={width / 2} transform="translate(0 -.8)" />
    {/each}
  </g>
  {#each LEAVES as [x, y, angle], leaf (leaf)}
    <path
      d="M0 0Q10-7 22 0Q10 6 0 0"
      transform="translate({x} {y}) rotate({angle})"
      fill={leaf % 2 ? '#6ba32a' : '#3f8226'}
    />
  {/each}
  {#each BUDS as [cx, cy], bud (bud)}
    <circle {cx} {cy} r="3.2" fill="#5c9424" />
    <circle cx={cx + 1} cy={cy + 0.6} r="2.5" fill="#ffd83a" />
  {/each}
  {#each BLOSSOMS as [x, y, size], blossom (blossom)}
    <circle cx={x + 1} cy={y + 2.5} r={size * 10.5} fill="#2a020c66" />
    <use
      href="#stage-blossom"
      transform="translate({x} {y}) rotate({scatter(blossom, 0.618) * 72}) scale({size})"
    />
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    overflow: visible;
  }
</style>
