const SHOWN_MS = 3500;

/** A value that is shown for a moment. */
export class Flash<T> {
  value: T | null = $state.raw(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  show(value: T | null): void {
    clearTimeout(this.#timer);
    this.value = value;
    if (value !== null) this.#timer = setTimeout(() => (this.value = null), SHOWN_MS);
  }
}
