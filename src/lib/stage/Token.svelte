<!-- A wooden token from the bag, 1em across, with its number cut in red. -->
<script lang="ts">
  const { number }: { number: number | undefined } = $props();
</script>

<span class="token">
  {#if number}
    <span>{number}</span>
  {:else}
    <svg viewBox="-12 -12 24 24" aria-hidden="true"><use href="#stage-blossom" /></svg>
  {/if}
</span>

<style>
  .token {
    display: flex;
    align-items: center;
    justify-content: center;
    width: 1em;
    height: 1em;
    border-radius: 50%;
    background:
      radial-gradient(
        closest-side,
        #0000 70%,
        #a8621c30 87%,
        #8f0a14 88%,
        #c4161f 91%,
        #fff3d0 92%,
        #dba050 94%,
        #b06a26
      ),
      repeating-radial-gradient(
        190% 75% at 25% 130%,
        #a8621c00 0,
        #a8621c2e 3.6%,
        #a8621c00 4.1%,
        #a8621c1c 6.2%,
        #a8621c00 7%
      ),
      radial-gradient(circle at 36% 26%, #fff8e2, #ffe5ad 50%, #f0c078);
    box-shadow:
      0 0.022em 0 #b9772e,
      0 0.04em 0 #7a4214,
      0 0.06em 0.05em #0008;
  }

  span span {
    font: 700 0.7em / 1 var(--font-display);
    letter-spacing: -0.02em;
    white-space: nowrap;
    color: #b30d18;
    text-shadow:
      0 -0.012em 0 #5c040b,
      0 0.014em 0 #fffdf2;
  }

  svg {
    width: 0.74em;
    padding: 0.06em;
    border-radius: 50%;
    background: radial-gradient(#d5201f, #8f0c22);
  }
</style>
