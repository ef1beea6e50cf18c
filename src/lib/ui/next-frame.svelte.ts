/** Runs once the coming frame is drawn, so that a tap's first answer need not wait for this. */
export function inNextFrame(run: () => void): void {
  requestAnimationFrame(() => requestAnimationFrame(run));
}

/** Follows `read` a frame late. Call it while a component is set up. */
export function frameBehind<T>(read: () => T): { readonly current: T } {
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
