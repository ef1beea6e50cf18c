import type { Plugin } from 'vite';

/**
 * Has Chrome compile each script whole, on another thread, as it downloads. Otherwise every function
 * is compiled at its first call, which is during hydration or a tap.
 */
export function eagerCompile(): Plugin {
  return {
    name: 'loto-eager-compile',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle: {
      // The hint must be the first line, and Vite puts its own there after any banner.
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}
