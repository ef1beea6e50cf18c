import { onDestroy, untrack } from 'svelte';
import { on } from 'svelte/events';
import { getApp } from '#lib/app/app.svelte.ts';
import { keepAwake } from '#lib/app/platform.ts';
import { Host } from './host.svelte.ts';

/** A host that lives as long as the calling component, and keeps in step with the browser. */
export function useHost(): Host {
  const app = getApp();
  const host = new Host(app);
  onDestroy(() => host.dispose());

  const covered = $derived(app.dialogs.anyOpen);
  $effect(() => {
    const held = covered;
    untrack(() => {
      if (held) host.chanting.cancel();
      host.auto.hold(held);
    });
  });

  $effect(() =>
    on(document, 'visibilitychange', () => {
      if (document.hidden && host.auto.running) host.pauseHere('hidden');
    }),
  );

  let present = $state(true);
  $effect(() => on(window, 'pagehide', () => (present = false)));
  $effect(() => on(window, 'pageshow', () => (present = true)));
  $effect(() =>
    host.windows.show({
      running: present && host.auto.running,
      chant: (present && host.chanting.current?.lines) || null,
      claim: present ? host.claim : null,
    }),
  );

  $effect(keepAwake);

  return host;
}
