import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

const CHUNKS = '/_app/immutable/';

export const isChunk = (path: string): boolean => path.startsWith(CHUNKS);

/**
 * The code of every build whose pages were served. Building again deletes those files, but a page
 * that is still open asks for them later, when someone wins.
 */
export class PastChunks {
  readonly #folder: string;
  readonly #chunks = new Map<string, Buffer>();
  #builtAt = 0;

  constructor(folder: string) {
    this.#folder = folder;
  }

  get(path: string): Buffer | undefined {
    return this.#chunks.get(path);
  }

  /** Reads the present build, once. */
  remember(): void {
    try {
      const { mtimeMs } = statSync(join(this.#folder, 'index.html'));
      if (mtimeMs === this.#builtAt) return;
      const names = readdirSync(join(this.#folder, CHUNKS), { recursive: true, encoding: 'utf8' });
      for (const name of names.filter((entry) => /\.(js|css|woff2)$/.test(entry))) {
        const path = CHUNKS + name.replaceAll(sep, '/');
        if (!this.#chunks.has(path)) this.#chunks.set(path, readFileSync(join(this.#folder, path)));
      }
      this.#builtAt = mtimeMs;
    } catch {
      // A build is being written. The next page that is served tries again.
    }
  }
}
