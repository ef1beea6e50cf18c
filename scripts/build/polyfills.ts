import { build, type Plugin } from 'vite';
import { SCRIPT_TARGET } from './browsers.ts';

const NAME = /virtual:polyfills$/;

/** The polyfills as the text of one classic script, which can run before any module is evaluated. */
export const polyfills = (): Plugin => ({
  name: 'loto-polyfills',
  resolveId: { filter: { id: NAME }, handler: () => '\0virtual:polyfills' },
  load: {
    filter: { id: NAME },
    async handler() {
      const built = await build({
        configFile: false,
        logLevel: 'warn',
        build: {
          write: false,
          target: SCRIPT_TARGET,
          lib: { entry: 'src/polyfills/index.ts', formats: ['iife'], name: 'polyfills' },
        },
      });
      const [bundle] = [built].flat();
      if (!bundle || !('output' in bundle)) throw new Error('The polyfills were not built.');
      return `export default ${JSON.stringify(bundle.output[0].code)};`;
    },
  },
});
