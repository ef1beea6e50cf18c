import type { Plugin } from 'vite';

const STAND_IN = '\0plain-devalue';

/**
 * In the browser SvelteKit uses devalue only for server data, snapshots and `page.state`. This app
 * has none of them, so JSON does for the empty state that is left, and saves 3 KB of the first load.
 * Remove this before putting anything but plain JSON in `page.state`.
 */
export function plainHistoryState(): Plugin {
  return {
    name: 'loto-plain-history-state',
    apply: 'build',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name === 'client',
    resolveId: (id) => (id === 'devalue' ? STAND_IN : null),
    load: (id) =>
      id === STAND_IN
        ? `export const stringify = (value) => JSON.stringify(value);
           export const parse = (text) => JSON.parse(text);
           export const uneval = () => { throw new Error('devalue is left out of this build'); };
           export { uneval as unflatten, uneval as stringifyAsync };`
        : null,
  };
}
