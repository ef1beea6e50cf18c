<!-- A button for which a double tap counts once. Keys are never held back. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    class: string;
    disabled?: boolean;
    onpress: () => void;
    children: Snippet;
  }

  const { class: className, disabled = false, onpress, children }: Props = $props();
  const DOUBLE_TAP_MS = 300;
  let resting = $state(false);

  function press({ detail }: MouseEvent): void {
    const byPointer = detail > 0;
    if (byPointer && resting) return;
    if (byPointer) {
      resting = true;
      setTimeout(() => (resting = false), DOUBLE_TAP_MS);
    }
    onpress();
  }
</script>

<button class={className} {disabled} aria-disabled={resting || undefined} onclick={press}>
  {@render children()}
</button>
