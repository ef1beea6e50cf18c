<!-- What is left of a break, and then that it is over. Sized by the font size around it. -->
<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';

  /** By this device's clock. */
  const { endsAt }: { endsAt: number } = $props();
  let seconds = $state(0);
  const twoDigits = (count: number): string => String(Math.floor(count)).padStart(2, '0');

  // It wakes on the break's own seconds, so that all screens tick together.
  $effect.pre(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function tick(): void {
      const left = endsAt - Date.now();
      seconds = Math.ceil(left / 1000);
      if (left > 0) timer = setTimeout(tick, left % 1000 || 1000);
    }
    tick();
    return () => clearTimeout(timer);
  });
</script>

<span role="timer" aria-label={m.break_left()}>
  {#if seconds > 0}
    <span class="digits" translate="no">{twoDigits(seconds / 60)}:{twoDigits(seconds % 60)}</span>
  {:else}
    <span class="over">{m.break_over()}</span>
  {/if}
</span>

<style>
  .digits {
    font-family: var(--font-display);
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  /* A screen with large digits can set the words smaller. */
  .over {
    font-size: var(--break-over-size, 1em);
  }
</style>
