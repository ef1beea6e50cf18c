import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const WINDOWS = process.platform === 'win32';

/** @type {(message: string) => never} */
export const fail = (message) => {
  console.error(message);
  process.exit(1);
};

/**
 * On Windows npm's programs are batch files, which only a shell runs, and a shell takes one line.
 * @param {string[]} words
 * @returns {string}
 */
export const commandLine = (words) =>
  words
    .map((word) =>
      /^[\w./:\\-]+$/.test(word)
        ? word
        : // A backslash before a quote, the closing one too, would escape it.
          `"${word.replace(/(\\+)(?="|$)/g, '$1$1').replaceAll('"', '""')}"`,
    )
    .join(' ');

/**
 * Runs a command in the project's folder, and ends this process too if it fails.
 * @param {string} command
 * @param {string[]} [args]
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function run(command, args = [], options = {}) {
  /** @type {import('node:child_process').SpawnSyncOptions} */
  const settings = { cwd: ROOT, stdio: 'inherit', ...options };
  const result = WINDOWS
    ? spawnSync(commandLine([command, ...args]), { ...settings, shell: true })
    : spawnSync(command, args, settings);
  if (result.error) fail(`Could not run ${command}: ${result.error.message}`);
  if (result.status !== 0) process.exit(result.status ?? 1);
}

/**
 * The path of the first of these programs that is on PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const endings = WINDOWS ? ['.exe', '.bat'] : [''];
  return names
    .flatMap((name) => endings.map((ending) => name + ending))
    .flatMap((file) => folders.map((folder) => join(folder, file)))
    .find((path) => existsSync(path));
}

/** @type {(folder: string) => void} */
export const putFirstOnPath = (folder) => {
  process.env.PATH = folder + delimiter + (process.env.PATH ?? '');
};
