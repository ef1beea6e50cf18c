// On a slow phone, a tap's first answer should not wait for all that follows from it.
// Call either of these while a component is set up.
import { onDestroy } from 'svelte';

/** Gives a function that runs its work once the coming frame is drawn, if the component is still there. */
export function useNextFrame(): (work: () => void) => void {
  let gone = false;
  onDestroy(() => (gone = true));
  return (work) => {
    requestAnimationFrame(() =>
      requestAnimationFrame(() => {
        if (!gone) work();
      }),
    );
  };
}

/** Follows `read` a frame late. */
export function frameBehind<T>(read: () => T): { readonly current: T } {
  const inNextFrame = useNextFrame();
  let current = $state.raw(read());
  let waiting = false;
  $effect(() => {
    read();
    if (waiting) return;
    waiting = true;
    inNextFrame(() => {
      waiting = false;
      current = read();
    });
  });
  return {
    get current() {
      return current;
    },
  };
}
