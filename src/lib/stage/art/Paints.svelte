<!-- The gradients and small drawings that the scenery shares. -->
<script lang="ts">
  import { PETALS, ring, SWAG, swagLine } from './shapes.ts';
</script>

<svg aria-hidden="true">
  <defs>
    <linearGradient id="stage-gold" x2="0" y2="1">
      <stop stop-color="#fff3b0" />
      <stop offset=".45" stop-color="#f6bd3b" />
      <stop offset="1" stop-color="#a8620d" />
    </linearGradient>
    <radialGradient id="stage-glow">
      <stop stop-color="#fff" />
      <stop offset=".24" stop-color="#fffbe0" />
      <stop offset=".33" stop-color="#ffd45e" />
      <stop offset=".42" stop-color="#ffb02e" stop-opacity=".55" />
      <stop offset="1" stop-color="#ff8a1e" stop-opacity="0" />
    </radialGradient>
    <radialGradient id="stage-petal" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="11">
      <stop offset=".1" stop-color="#f08c00" />
      <stop offset=".5" stop-color="#ffd21f" />
      <stop offset="1" stop-color="#fff07a" />
    </radialGradient>

    <g id="stage-blossom">
      {#each PETALS as path (path)}
        <path d={path} fill="url(#stage-petal)" stroke="#c97a06" stroke-width=".35" />
      {/each}
      {#each ring(8, 3.9) as [x, y], stamen (stamen)}
        <path d="M0 0L{x} {y}" stroke="#c2410c" stroke-width=".35" />
        <circle cx={x} cy={y} r=".65" fill="#b4310a" />
      {/each}
      <circle r="1.3" fill="#84a316" />
    </g>

    <g id="stage-tassel">
      <path d="M0-14V4" stroke="#f6bd3b" stroke-width="1.5" />
      <path d="M-2.5 6h5l3 20q-5.5 3-11 0z" fill="url(#stage-gold)" />
      <path d="M-1.2 9l-1.3 18M1.2 9l1.3 18" stroke="#8a4b08" stroke-width=".6" />
      <circle cy="4" r="3.8" fill="url(#stage-gold)" />
    </g>

    <g id="stage-swag" fill="none">
      <path d={swagLine(1)} transform="translate(0 9)" stroke="#0006" stroke-width="12" />
      <path
        d={swagLine(1)}
        transform="translate(0 4)"
        stroke="#e9a92c"
        stroke-width="9"
        stroke-dasharray="1.3 1.1"
      />
      {#each SWAG as { path, colour } (path)}<path d={path} fill={colour} />{/each}
      <path d={swagLine(1)} stroke="#ffd968" stroke-width="2.5" />
    </g>
  </defs>
</svg>

<style>
  /* Not `display: none`, which would switch its gradients off. */
  svg {
    position: absolute;
    width: 0;
    height: 0;
  }
</style>
