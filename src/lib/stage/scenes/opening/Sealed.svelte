<!-- The seal of the round that is about to begin, and the cut that a guest calls. -->
<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import SealMark from '#lib/verify/SealMark.svelte';
  import Fit from '../../Fit.svelte';

  const { hash, cut, explains }: { hash: string; cut: number | null; explains: boolean } = $props();
</script>

<Fit>
  <div class="scroll">
    {#key hash}<SealMark {hash} />{/key}
    {#key cut}
      <p class="cut lettering">
        {cut === null ? m.stage_call_cut() : m.cut_is({ cut: String(cut) })}
      </p>
    {/key}
    {#if explains}<p class="why">{m.seal_explained()}</p>{/if}
  </div>
</Fit>

<style>
  .cut {
    font-size: 1.5em;
    font-weight: 400;
    animation: stage-pop 0.5s 0.3s var(--spring) backwards;
  }

  .why {
    font-size: 0.7em;
  }
</style>
