<!-- The evening's logo and title, above a sheet or a strip of tickets. -->
<script lang="ts">
  const { title, logo }: { title: string; logo: string } = $props();
</script>

<div class="banner" style:--letters={title.length || 1} style:--logo-w={logo ? 2.2 : 0}>
  {#if logo}<img src={logo} alt="" />{/if}
  {#if title}<bdi>{title}</bdi>{/if}
</div>

<style>
  .banner {
    --room: (var(--strip-w) - var(--logo-w) * var(--banner-h));
    display: flex;
    align-items: center;
    justify-content: center;
    height: var(--banner-h);
    padding-bottom: var(--mm);
    overflow: hidden;
    /* One line if it can be read so, or else two. A letter is about 0.55 em wide. */
    font-size: clamp(
      var(--banner-h) * 0.33,
      var(--room) / var(--letters) / 0.55,
      var(--banner-h) * 0.58
    );
    line-height: 1.2;
    text-align: center;
  }

  img {
    flex: none;
    max-width: calc(2 * var(--banner-h));
    height: 100%;
    object-fit: contain;
    filter: var(--logo-filter, none);
  }

  bdi {
    min-width: 0;
    overflow-wrap: break-word;
  }

  img + bdi {
    margin-left: calc(0.2 * var(--banner-h));
  }
</style>
