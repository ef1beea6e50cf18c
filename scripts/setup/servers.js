import { join } from 'node:path';
import { canInstallFromDebian, installFromDebian } from './browsers.js';
import { fetchFromConda, findConda } from './node.js';
import { fail, findProgram, putFirstOnPath, ROOT } from './shell.js';

const SERVERS = {
  redis: {
    programs: ['valkey-server', 'redis-server'],
    conda: 'valkey-server',
    debian: 'redis-server',
  },
  nginx: { programs: ['nginx'], conda: 'nginx', debian: 'nginx-light' },
};

/**
 * The path of a server program for tests and benchmarks, which is installed if need be.
 * conda comes first, since Debian's packages also start a service.
 * @param {keyof typeof SERVERS} name
 * @returns {string}
 */
export function ensureServer(name) {
  const { programs, conda, debian } = SERVERS[name];
  const prefix = join(ROOT, '.cache', name);
  putFirstOnPath(join(prefix, 'bin'));
  if (!findProgram(programs)) {
    if (findConda()) fetchFromConda(prefix, conda);
    else if (canInstallFromDebian()) installFromDebian([debian]);
  }
  return findProgram(programs) ?? fail(`Install ${programs.join(' or ')} first, or micromamba.`);
}
