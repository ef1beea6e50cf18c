import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { banner } from './command/banner.ts';
import { HELP, parseOptions, type Options } from './command/options.ts';
import { listen } from './listen.ts';
import { siteHandler } from './site/handler.ts';

const listenFailures = ({ port, host }: Options): Record<string, string> => ({
  EADDRINUSE: `Port ${port} is already in use. Close what uses it, or choose another with --port.`,
  EACCES: `Port ${port} needs more rights. Choose one above 1023 with --port.`,
  EADDRNOTAVAIL: `${host} is not an address of this computer.`,
  ENOTFOUND: `${host} is not an address of this computer.`,
});

async function serve(site: string, args: string[]): Promise<void> {
  const options = parseOptions(args, process.env.PORT);
  if (options.help) return console.log(HELP);
  if (!existsSync(join(site, 'index.html'))) {
    throw new Error('The app is not built. Run "npm run build" first.');
  }
  try {
    const { address, port } = await listen(siteHandler(site), options.port, options.host);
    console.log(banner(address, port, networkInterfaces()));
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new Error(listenFailures(options)[code] ?? message, { cause });
  }
}

/** The `loto` command, serving the built app in the folder `site`. */
export async function main(site: string, args: string[]): Promise<void> {
  try {
    await serve(site, args);
  } catch (error) {
    console.error(`loto: ${error instanceof Error ? error.message : String(error)}`);
    console.error('See loto --help.');
    process.exitCode = 1;
  }
}
