import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fail, findProgram, putFirstOnPath, ROOT, run, WINDOWS } from './shell.js';

/**
 * SvelteKit and Lighthouse need 22.19, and the scripts need a Node that runs TypeScript.
 * @param {string} version
 * @returns {boolean}
 */
export function isRecentNode(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major >= 24 || (major === 22 && minor >= 19);
}

/** @type {() => string | undefined} */
export const findConda = () => findProgram(['micromamba', 'mamba', 'conda']);

/** @type {(prefix: string, name: string) => void} */
export const fetchFromConda = (prefix, name) => {
  const channel = ['--override-channels', '-c', 'conda-forge'];
  run(findConda() ?? 'conda', ['create', '-y', '-q', '-p', prefix, ...channel, name]);
};

/**
 * Makes `node` on PATH a recent one, fetching it into an ignored folder if need be.
 * @returns {void}
 */
export function ensureNode() {
  if (isRecentNode(process.versions.node)) return putFirstOnPath(dirname(process.execPath));

  const prefix = join(ROOT, '.cache', 'node');
  const folder = WINDOWS ? prefix : join(prefix, 'bin');
  if (!existsSync(join(folder, WINDOWS ? 'node.exe' : 'node'))) {
    if (!findConda()) {
      fail(`Node ${process.versions.node} is too old: install Node 24 (nodejs.org) or micromamba.`);
    }
    console.error(`Node ${process.versions.node} is too old to build with; fetching Node 24.`);
    fetchFromConda(prefix, 'nodejs=24');
  }
  putFirstOnPath(folder);
}
