/** Listeners that can each be stopped. */
export class Listeners<Args extends unknown[]> {
  #all: readonly ((...args: Args) => void)[] = [];

  add(listener: (...args: Args) => void): () => void {
    this.#all = [...this.#all, listener];
    return () => (this.#all = this.#all.filter((other) => other !== listener));
  }

  tell(...args: Args): void {
    for (const listener of this.#all) listener(...args);
  }
}
