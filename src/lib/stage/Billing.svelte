<!-- A ribbon with the round and its prize: "Ván 2/5 · Giải Nhì: nồi chiên". -->
<script lang="ts">
  import type { Billing } from '#lib/ui/award-texts.ts';

  const { round, prize }: Billing = $props();
</script>

<p>
  {round}
  {#if prize}· <bdi>{prize.name}</bdi>{/if}
</p>

<style>
  p {
    display: inline-block;
    padding: 0.03em 1.2em 0.17em;
    line-height: 1.25;
    color: #5c0a14;
    background: linear-gradient(#fff3b8, #ffd257 55%, #f0a92a);
    clip-path: polygon(0 0, 100% 0, calc(100% - 0.5em) 50%, 100% 100%, 0 100%, 0.5em 50%);
  }

  bdi {
    display: inline-block;
  }
</style>
