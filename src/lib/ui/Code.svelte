<!-- Set in two halves for reading aloud, but copied as one word. -->
<script lang="ts">
  const { code }: { code: string } = $props();
</script>

<span class="font-display font-bold tracking-wider whitespace-nowrap" translate="no" data-code>
  <span class="mr-[0.35em]">{code.slice(0, 4)}</span>{code.slice(4)}
</span>
