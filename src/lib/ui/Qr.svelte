<script lang="ts">
  import { qrPath } from './qr-path.ts';

  const { text, label }: { text: string; label: string } = $props();
  const { size, path } = $derived(qrPath(text));
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d="M0 0h{size}v{size}H0z" fill="#fff" />
  <path d={path} stroke="#000" />
</svg>
