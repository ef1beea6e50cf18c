<!-- A prize's name in large letters. It never breaks inside a word, so `Fit` shrinks it instead. -->
<script lang="ts">
  import Title from './Title.svelte';

  const { name }: { name: string } = $props();
</script>

<h2 class="lettering"><Title title={name} /></h2>

<style>
  h2 {
    font-size: 2.9em;
    line-height: 1.16;
  }
</style>
