import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createProxyServer } from 'http-proxy-3';
import { listen } from '../bin/server.js';
import { CARD, myCard } from './support/actions.ts';
import { outputUntil } from './support/process.ts';
import { freePort } from './support/site.ts';
import { expect, test } from './support/test.ts';

const loto = (...args) =>
  spawnSync(process.execPath, ['bin/loto.js', ...args], { encoding: 'utf8' });

test('loto serves the app on loopback and prints the address', async ({ page }) => {
  const server = spawn(process.execPath, ['bin/loto.js', '--port', '0']);
  try {
    const [address] = await outputUntil(server, /http:\/\/127\.0\.0\.1:\d+\//);
    await page.goto(`${address}print?count=2`);
    await expect(page.locator('article')).toHaveCount(2);
    expect((await page.request.get(`${address}package.json`)).status()).toBe(404);
  } finally {
    server.kill();
  }
});

test('loto explains itself, a busy port and a wrong flag', ({ site }) => {
  expect(loto('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--host') });
  const { port } = new URL(site.url);
  expect(loto('--port', port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} is already in use`),
  });
  expect(loto('--prot')).toMatchObject({ status: 1, stderr: expect.stringContaining('--prot') });
});

test('dev:codeserver hot-reloads through a path-preserving proxy', async ({ page }) => {
  test.slow();
  // In a copy, since it edits a source file; not under test-results, which Vite does not watch.
  const copy = realpathSync(mkdtempSync(join(tmpdir(), 'loto-dev-')));
  for (const part of [
    'src',
    'static',
    'scripts',
    'messages',
    'project.inlang',
    'package.json',
    'tsconfig.json',
    'vite.config.ts',
  ]) {
    cpSync(part, `${copy}/${part}`, { recursive: true });
  }
  // Package by package, so that what the dev server writes into node_modules stays in the copy.
  mkdirSync(`${copy}/node_modules`);
  for (const name of readdirSync('node_modules').filter((entry) => !/^(\$|\.vite)/.test(entry))) {
    symlinkSync(resolve('node_modules', name), `${copy}/node_modules/${name}`);
  }

  const port = await freePort();
  const dev = spawn(process.execPath, ['scripts/launch.js', 'dev:codeserver', '--port', port], {
    cwd: copy,
    detached: true,
  });
  const proxy = createProxyServer({ target: `http://127.0.0.1:${port}` }).on(
    'error',
    () => undefined,
  );
  const front = await listen((request, response) => proxy.web(request, response), 0, '127.0.0.1');
  front.server.on('upgrade', (request, socket, head) => proxy.ws(request, socket, head));
  try {
    await outputUntil(dev, /absproxy/);
    const sockets = [];
    page.on('websocket', (socket) => sockets.push(new URL(socket.url()).port));
    await page.goto(`http://127.0.0.1:${front.port}/absproxy/${port}/?card=${CARD.code}`);
    await myCard(page).waitFor({ timeout: 120_000 });
    await page.evaluate(() => (window.neverReloaded = true));

    const file = `${copy}/src/lib/ui/Wordmark.svelte`;
    writeFileSync(file, readFileSync(file, 'utf8').replace('{m.app_name()}', 'Hot'));
    await expect(page.getByRole('link', { name: 'Hot' })).toBeVisible();
    expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
    expect(new Set(sockets)).toEqual(new Set([String(front.port)]));
  } finally {
    process.kill(-dev.pid);
    front.server.close();
    await once(dev, 'close');
    rmSync(copy, { recursive: true });
  }
});
