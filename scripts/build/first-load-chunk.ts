import { readFileSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';

/** What the main page starts from: SvelteKit's client, the layout, the error page and `/`. */
const ROOTS = /\/runtime\/client\/client-entry\.js$|\/client-optimized\/(app|nodes\/[012])\.js$/;
/** SvelteKit runs this before the rest, to learn the base path. */
const EARLY = /\/runtime\/client\/(entry|payload)\.js$|preload-helper/;
const MESSAGE = /\/paraglide\/messages\/(\w+)\.js$/;

/**
 * Puts all that the main page needs into one chunk. Left alone, the bundler makes some 25, one for
 * each mix of pages that share code, and small files compress badly.
 */
export function firstLoadChunk(): Plugin {
  const needed = new Set<string>();
  const messages = new Set<string>();

  function isNeeded(id: string): boolean {
    // Every message is imported through one index, so what counts is whether it is named.
    const message = MESSAGE.exec(id)?.[1];
    if (message) return messages.has(message);
    return needed.has(id) && !EARLY.test(id) && !ROOTS.test(id);
  }

  return {
    name: 'loto-first-load-chunk',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    options: (options) => ({ ...options, preserveEntrySignatures: 'allow-extension' }),
    buildEnd() {
      for (const id of this.getModuleIds()) if (ROOTS.test(id)) needed.add(id);
      for (const id of needed) {
        for (const imported of this.getModuleInfo(id)?.importedIds ?? []) needed.add(imported);
        if (!/\/src\/(lib|routes)\/.*\.(ts|svelte)$/.test(id)) continue;
        for (const [, name = ''] of readFileSync(id, 'utf8').matchAll(/\bm\.(\w+)/g)) {
          messages.add(name);
        }
      }
    },
    outputOptions(options): Rolldown.OutputOptions {
      const groups = typeof options.codeSplitting === 'object' ? options.codeSplitting.groups : [];
      const first = { name: 'first-load', test: isNeeded, includeDependenciesRecursively: false };
      return { ...options, codeSplitting: { groups: [...(groups ?? []), first] } };
    },
  };
}
