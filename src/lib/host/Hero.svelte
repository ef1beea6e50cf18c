<!-- The number just drawn, or the verse before the next. Sized by --hero. -->
<script lang="ts">
  import { getApp } from '#lib/app/app.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { wordsOf } from '#lib/voice/phrases.ts';
  import GuardedButton from './GuardedButton.svelte';
  import type { Host } from './host.svelte.ts';

  const { host }: { host: Host } = $props();
  const app = getApp();
  const id = $props.id();
</script>

<div class="hero">
  <div role="group" aria-label={m.latest_number()} aria-describedby={id} class="token">
    <GuardedButton
      class="size-full rounded-full"
      disabled={!host.latest && !host.chant}
      onpress={() => host.repeat()}
    >
      {#if host.chant}
        <span class="note" role="img" aria-label={m.skip_chant()}>♪</span>
      {:else if host.latest}
        <span class="line">
          {#key host.latest}<span class="pop block">{host.latest}</span>{/key}
        </span>
      {:else}
        <span class="text-stone-400">?</span>
      {/if}
    </GuardedButton>
  </div>
  <span {id} hidden>{m.repeat_hint()}</span>

  <div class={['caption', { tall: app.settings.chants }]}>
    {#if host.chant}
      <p lang="vi" class="verse" data-chant>
        {#each host.chant as line (line)}<span class="block">{line}</span>{' '}{/each}
      </p>
    {:else if host.latest}
      <div>
        <div class="line">
          <p lang="vi" class="heading first-letter:uppercase">{wordsOf(host.latest)}</p>
        </div>
      </div>
    {:else}
      <p class="verse text-muted">{m.no_number_yet()}</p>
    {/if}
  </div>
  <div class="sr-only">
    <p class="line" role="status">
      {#if host.latest}{m.drawn_announcement({
          number: host.latest,
          draw: host.called.length,
        })}{/if}
    </p>
  </div>
</div>

<style>
  .hero {
    display: grid;
    justify-items: center;
    font-size: var(--hero);
    text-align: center;
  }

  .token {
    width: 1em;
    height: 1em;
    border: 0.055em solid #dc2626;
    border-radius: 50%;
    color: #b91c1c;
    background: radial-gradient(circle at 35% 28%, #fffef8, #fff1cc 60%, #f3d9a0);
    box-shadow:
      inset 0 0 0 0.014em #fff8,
      0 0 0 0.018em #fbbf24,
      0 0.05em 0.12em #7c2d1266;

    > :global(button) {
      display: block;
      font: 700 0.68em/1 var(--font-display);
      letter-spacing: -0.02em;
      user-select: none;
    }
  }

  /* Of a fixed size, and in a plain block, so that a draw lays out and paints only this line. */
  .line {
    display: block;
    height: 1lh;
    contain: size layout;
    will-change: transform;
    white-space: nowrap;
  }

  .note {
    display: block;
    animation: sway 0.6s ease-in-out infinite alternate;
  }

  .caption {
    display: grid;
    align-items: center;
    width: 100%;
    min-height: 1.6em;
    margin-top: 0.3em;
    font-size: var(--caption, 1.5rem);
    line-height: 1.2;

    &.tall {
      min-height: 2.2em;
    }
  }

  .verse {
    font-size: 0.66em;
    font-weight: 600;
    font-style: italic;
  }

  @keyframes sway {
    from {
      rotate: -12deg;
    }
    to {
      rotate: 12deg;
    }
  }
</style>
