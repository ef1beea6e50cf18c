<!-- Two silk lanterns on one cord. -->
<script lang="ts">
  const id = $props.id();
  const LANTERNS = [
    { y: 150, rx: 38, ry: 31, heart: '#ffe9a0', silk: '#ff5a24', edge: '#b80f22' },
    { y: 238, rx: 26, ry: 29, heart: '#fffbd6', silk: '#ffc22e', edge: '#dd6608' },
  ];
</script>

<svg viewBox="-60 0 120 330">
  <radialGradient id="{id}halo">
    <stop offset=".3" stop-color="#ffa43a" stop-opacity=".6" />
    <stop offset="1" stop-color="#ff7a1e" stop-opacity="0" />
  </radialGradient>
  <path d="M0 0V280" stroke="#e9a92c" stroke-width="1.5" />
  <use href="#stage-tassel" transform="translate(0 284) scale(1.4)" />
  {#each LANTERNS as { y, rx, ry, heart, silk, edge } (y)}
    <radialGradient id="{id}silk{y}">
      <stop stop-color={heart} />
      <stop offset=".55" stop-color={silk} />
      <stop offset="1" stop-color={edge} />
    </radialGradient>
    <g transform="translate(0 {y})">
      <circle r={rx + 22} fill="url(#{id}halo)" />
      <ellipse {rx} {ry} fill="url(#{id}silk{y})" />
      {#each [0.2, 0.56, 0.84, 1] as rib (rib)}
        <ellipse rx={rx * rib} {ry} fill="none" stroke="#8f1408" stroke-opacity=".45" />
      {/each}
      {#each [-ry - 4, ry - 4] as cap (cap)}
        <rect x={-rx * 0.4} y={cap} width={rx * 0.8} height="8" rx="2" fill="url(#stage-gold)" />
      {/each}
    </g>
  {/each}
</svg>

<style>
  svg {
    width: 100%;
  }
</style>
