import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { banner } from './banner.js';
import { HELP, parseOptions } from './options.js';
import { listen, siteHandler } from './server.js';

const BUILD = fileURLToPath(new URL('../build', import.meta.url));

/** @type {(options: import('./options.js').Options) => Record<string, string>} */
const listenFailures = ({ port, host }) => ({
  EADDRINUSE: `Port ${port} is already in use. Close what uses it, or choose another with --port.`,
  EACCES: `Port ${port} needs more rights. Choose one above 1023 with --port.`,
  EADDRNOTAVAIL: `${host} is not an address of this computer.`,
  ENOTFOUND: `${host} is not an address of this computer.`,
});

/** @type {(args: string[]) => Promise<void>} */
async function serve(args) {
  const options = parseOptions(args, process.env.PORT);
  if (options.help) return console.log(HELP);
  if (!existsSync(join(BUILD, 'index.html'))) {
    throw new Error('The app is not built. Run "npm run build" first.');
  }
  try {
    const { port } = await listen(siteHandler(BUILD), options.port, options.host);
    console.log(banner({ ...options, port }, networkInterfaces()));
  } catch (cause) {
    const { code = '', message } = /** @type {NodeJS.ErrnoException} */ (cause);
    throw new Error(listenFailures(options)[code] ?? message, { cause });
  }
}

/** @type {(args: string[]) => Promise<void>} */
export async function main(args) {
  try {
    await serve(args);
  } catch (error) {
    console.error(`loto: ${error instanceof Error ? error.message : String(error)}`);
    console.error('See loto --help.');
    process.exitCode = 1;
  }
}
