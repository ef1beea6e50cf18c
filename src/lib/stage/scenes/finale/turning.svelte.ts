const PAGE_MS = 8000;

/** The index of the page on show, of pages that turn by themselves and start over. */
export function useTurning(count: () => number): { readonly index: number } {
  const pages = $derived(count());
  let turns = $state(0);

  $effect(() => {
    if (pages < 2) return;
    const timer = setInterval(() => turns++, PAGE_MS);
    return () => clearInterval(timer);
  });

  return {
    get index() {
      return turns % (pages || 1);
    },
  };
}
