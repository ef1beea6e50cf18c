// Unpacks Debian's packages into an ignored folder. It needs no root, and changes nothing on the system.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import { findProgram, ROOT, run } from './shell.js';

const HOME = join(ROOT, '.cache', 'debian');

/** @type {() => boolean} */
export const hasApt = () => !!findProgram(['apt-get']) && !!findProgram(['dpkg-deb']);

/**
 * Ubuntu has apt too, but its browsers are snaps.
 * @type {() => boolean}
 */
export const isDebian = () =>
  hasApt() && /^ID="?debian/m.test(fs.readFileSync('/etc/os-release', 'utf8'));

/** @type {(name: string) => string} */
export const unpackedFolder = (name) => join(HOME, name);

/**
 * Where an unpacked folder has its shared libraries, as LD_LIBRARY_PATH takes them.
 * @type {(root: string) => string}
 */
export const librariesIn = (root) => {
  const system = `${process.arch === 'arm64' ? 'aarch64' : 'x86_64'}-linux-gnu`;
  const folders = [`usr/lib/${system}`, `usr/lib/${system}/pulseaudio`, `lib/${system}`];
  return folders.map((folder) => `${root}/${folder}`).join(':');
};

/** The system's fonts, if it has any, and the unpacked ones with the rules that choose among them. */
const FONTS = `<fontconfig>
  <cachedir prefix="xdg">fontconfig</cachedir>
  <include ignore_missing="yes">/etc/fonts/fonts.conf</include>
  <include ignore_missing="yes" prefix="relative">usr/share/fontconfig/conf.avail/49-sansserif.conf</include>
  <include ignore_missing="yes" prefix="relative">usr/share/fontconfig/conf.avail/60-latin.conf</include>
  <dir prefix="relative">usr/share/fonts</dir>
</fontconfig>`;

/** @type {(path: string) => string} */
const starter = (path) => `#!/bin/sh
root=$(dirname "$0")/..
export LD_LIBRARY_PATH="${librariesIn('$root')}" FONTCONFIG_FILE="$root/fonts.conf"
exec "$root/${path}" "$@"
`;

/**
 * Downloads the packages, and whichever of their dependencies the system lacks.
 * @type {(packages: string[]) => string[]}
 */
function download(packages) {
  const [lists, archives] = [join(HOME, 'apt', 'lists'), join(HOME, 'apt', 'archives')];
  fs.rmSync(archives, { recursive: true, force: true });
  for (const folder of [lists, archives])
    fs.mkdirSync(join(folder, 'partial'), { recursive: true });
  const settings = join(HOME, 'apt', 'apt.conf');
  fs.writeFileSync(
    settings,
    `Dir::State::Lists "${lists}"; Dir::Cache "${join(HOME, 'apt')}"; Dir::Cache::archives "${archives}";
    Debug::NoLocking "true"; APT::Sandbox::User "root"; APT::Install-Recommends "false";
#clear APT::Update;
#clear Acquire::IndexTargets::deb::DEP-11;
`,
  );
  const apt = ['-c', settings, '-qq'];
  // One source that is out of reach fails this, and need not matter.
  spawnSync('apt-get', [...apt, 'update'], { stdio: 'inherit' });
  run('apt-get', [...apt, 'install', '--download-only', '--reinstall', ...packages]);
  // The C library works only with the system's own loader.
  const files = fs.readdirSync(archives).filter((file) => /^(?!libc6_).*\.deb$/.test(file));
  return files.map((file) => join(archives, file));
}

/**
 * Does nothing the second time.
 * @param {string} name
 * @param {string[]} packages
 * @param {string[]} [programs] Paths within the packages. Each gets a script in `start/`, named like it.
 * @returns {void}
 */
export function unpackFromDebian(name, packages, programs = []) {
  const root = unpackedFolder(name);
  if (fs.existsSync(root)) return;
  console.error(`Unpacking ${packages.join(', ')} into ${root}`);
  const partial = `${root}-partial`;
  fs.rmSync(partial, { recursive: true, force: true });
  fs.mkdirSync(join(partial, 'start'), { recursive: true });
  for (const file of download(packages)) {
    run('dpkg-deb', ['--extract', file, partial]);
    fs.rmSync(file);
  }
  fs.writeFileSync(join(partial, 'fonts.conf'), FONTS);
  for (const path of programs) {
    fs.writeFileSync(join(partial, 'start', basename(path)), starter(path), { mode: 0o755 });
  }
  fs.renameSync(partial, root);
}

/** @type {(name: string, path: string) => string | undefined} */
export function findUnpacked(name, path) {
  const script = join(unpackedFolder(name), 'start', basename(path));
  return fs.existsSync(script) ? script : undefined;
}
