#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const server = new URL('../dist/main.js', import.meta.url);
const site = fileURLToPath(new URL('../build', import.meta.url));

if (existsSync(server)) {
  /** @type {unknown} */
  const bundle = await import(server.href);
  const { main } = /** @type {typeof import('../src/server/main.ts')} */ (bundle);
  await main(site, process.argv.slice(2));
} else {
  console.error('loto: The app is not built. Run "npm run build" first.');
  process.exitCode = 1;
}
