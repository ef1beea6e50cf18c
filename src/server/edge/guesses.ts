const MINUTE = 60_000;

/** Counts the different codes that each asker has tried this minute without finding a room. */
export class Guesses {
  readonly #limit: number;
  readonly #now: () => number;
  #tried = new Map<string, Set<string>>();
  #since = 0;

  constructor(limit: number, now: () => number) {
    this.#now = now;
    this.#limit = limit;
  }

  /** Counts the code before it is looked up, so that asking for many at once gains nothing. */
  allows(asker: string, code: string): boolean {
    if (this.#now() - this.#since >= MINUTE) {
      this.#tried = new Map();
      this.#since = this.#now();
    }
    const codes = this.#tried.get(asker) ?? new Set();
    if (codes.size < this.#limit) this.#tried.set(asker, codes.add(code));
    return codes.has(code);
  }

  forgive(asker: string, code: string): void {
    const codes = this.#tried.get(asker);
    codes?.delete(code);
    if (!codes?.size) this.#tried.delete(asker);
  }
}
