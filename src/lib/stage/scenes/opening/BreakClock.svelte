<!-- A break, and what is left of it. -->
<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import BreakCountdown from '#lib/ui/BreakCountdown.svelte';
  import Fit from '../../Fit.svelte';

  /** `next` is the round that follows, where nothing else on the stage says so. */
  const { endsAt, next }: { endsAt: number; next: string } = $props();
</script>

<Fit>
  <div class={{ alone: next }}>
    <h2 class="lettering">{m.break_title()}</h2>
    <p class="clock"><BreakCountdown {endsAt} /></p>
    {#if next}<p class="next">{m.break_next({ next })}</p>{/if}
  </div>
</Fit>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
  }

  .alone {
    flex-direction: column;

    .clock {
      font-size: 8em;
    }
  }

  h2 {
    font-size: 3em;
    white-space: nowrap;
  }

  .clock {
    --break-over-size: 0.3em;
    display: grid;
    align-items: center;
    font-size: 5.4em;
    line-height: 1;
    color: #fff;
    text-shadow: 0 0.04em 0.06em #14020a;

    > :global(span) {
      display: grid;
    }
  }

  .next {
    margin-top: 0.4em;
    font-size: 1.3em;
    color: #ffd9ec;
  }
</style>
