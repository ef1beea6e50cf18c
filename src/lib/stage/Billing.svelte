<!-- A ribbon with the round and its goal: "Ván 2/5 · Giải Nhì: nồi chiên". -->
<script lang="ts">
  const { round, words }: { round: string; words: string } = $props();
</script>

<p>
  {round}
  {#if words}· <bdi>{words}</bdi>{/if}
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
