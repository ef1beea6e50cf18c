// Installs the last commit into an empty folder, both ways, and runs it on the Node that ran npm.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, delimiter, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { outputUntil } from '../support/process.ts';

const scratch = mkdtempSync(join(tmpdir(), 'loto-package-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

// As a user's shell has it: without what the outer npm and the launcher added.
const node = process.env.npm_node_execpath ?? process.execPath;
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_|^INIT_CWD$/.test(name)),
  ),
  PATH: [
    dirname(node),
    ...process.env.PATH.split(delimiter).filter((path) => !path.startsWith(process.cwd())),
  ].join(delimiter),
};
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8' }).trim();

const SOURCES = {
  tarball() {
    run(scratch, 'git', 'clone', '-q', process.cwd(), 'clone');
    return join(scratch, 'clone', run(join(scratch, 'clone'), 'npm', 'pack', '--silent'));
  },
  git: () => `git+${pathToFileURL(process.cwd()).href}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  await test(`loto runs when installed from ${name}`, async (t) => {
    const folder = join(scratch, name);
    mkdirSync(folder);
    run(folder, 'npm', 'install', '--prefix', '.', source());
    const installed = join(folder, 'node_modules', 'loto');
    assert.deepEqual(readdirSync(installed).sort(), [
      'LICENSE',
      'README.md',
      'bin',
      'build',
      'package.json',
    ]);
    assert.equal(existsSync(join(folder, 'node_modules', 'vite')), false);

    t.diagnostic(`Node ${run(folder, 'node', '--version')}`);
    const server = spawn(join(folder, 'node_modules', '.bin', 'loto'), ['--port', '0'], { env });
    t.after(() => server.kill());
    const [address] = await outputUntil(server, /http:\/\/127\.0\.0\.1:\d+\//);
    assert.match(await (await fetch(address)).text(), /Tạo bảng mới/);
    assert.equal((await fetch(`${address}service-worker.js`)).status, 200);
  });
}
