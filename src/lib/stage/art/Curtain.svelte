<!-- The left curtain, tied back. It stretches to the box around it. -->
<script lang="ts">
  import { DRAPE, drapeLine } from './shapes.ts';

  const id = $props.id();
</script>

<svg viewBox="0 0 160 600" preserveAspectRatio="none" fill="none">
  <linearGradient {id} x2="0" y2="1">
    <stop stop-color="#16020c" stop-opacity=".75" />
    <stop offset=".3" stop-color="#16020c" stop-opacity="0" />
    <stop offset=".52" stop-color="#16020c" stop-opacity="0" />
    <stop offset=".64" stop-color="#16020c" stop-opacity=".5" />
    <stop offset=".76" stop-color="#16020c" stop-opacity="0" />
    <stop offset="1" stop-color="#16020c" stop-opacity=".35" />
  </linearGradient>
  {#each [14, 26, 40] as spread (spread)}
    <path d={drapeLine(1)} stroke="#0002" stroke-width={spread} />
  {/each}
  {#each DRAPE as { path, colour } (path)}<path d={path} fill={colour} />{/each}
  <path d="{drapeLine(1)}H0V0z" fill="url(#{id})" />
  <path d={drapeLine(1)} stroke="#e9a92c" stroke-width="7" stroke-dasharray="1.3 1.3" />
  <path d={drapeLine(0.985)} stroke="#ffd968" stroke-width="2" />
  <g stroke-linecap="round">
    <path d="M-4 370Q22 394 49 385" stroke="#a8620d" stroke-width="9" />
    <path d="M-4 369Q22 393 49 384" stroke="#ffd968" stroke-width="5" stroke-dasharray="1 6" />
  </g>
  <use href="#stage-tassel" transform="translate(40 406) scale(1.3)" />
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
</style>
