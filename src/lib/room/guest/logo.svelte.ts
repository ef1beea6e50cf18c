import type { GuestLink } from './guest-link.svelte.ts';

/** The evening's logo, or ''. It comes apart from the state, so that a card never waits for it. */
export function useLogo({ link }: GuestLink): { readonly value: string } {
  let logo = $state('');
  let fetched: string | null = null;
  const id = $derived(link.state?.logo ?? null);

  $effect(() => {
    const wanted = id;
    if (!link.isInside || !wanted || wanted === fetched) return;
    void link.wire.ask('picture', { id: wanted }).then((answer) => {
      if (!answer.ok || wanted !== id) return;
      fetched = wanted;
      logo = answer.value ?? '';
    });
  });

  return {
    get value() {
      return id ? logo : '';
    },
  };
}
