import { parseArgs } from 'node:util';

const DEFAULT_PORT = 4173;

export const HELP = `Usage: loto [--port N] [--host [ADDRESS]]

Serves Lô Tô, on this computer only unless --host is given.

  -p, --port N       the port, 0 for any free one (default: $PORT or ${DEFAULT_PORT})
      --host         share it on the local Wi-Fi, and print a QR code for guests
      --host ADDRESS the same, on one address of this computer
  -h, --help         show this text`;

export interface Options {
  readonly help: boolean;
  readonly port: number;
  readonly host: string;
}

/** Throws an error whose message names what is wrong. */
export function parseOptions(args: string[], portSetting: string | undefined): Options {
  const { values } = parseArgs({
    // parseArgs has no optional values, so a bare --host is given one.
    args: args.map((arg, index) =>
      arg === '--host' && (args[index + 1] ?? '-').startsWith('-') ? '--host=0.0.0.0' : arg,
    ),
    options: {
      help: { type: 'boolean', short: 'h', default: false },
      port: { type: 'string', short: 'p', default: portSetting || String(DEFAULT_PORT) },
      host: { type: 'string' },
    },
  });
  const port = values.port.trim();
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`The port must be a whole number from 0 to 65535, not "${port}".`);
  }
  return {
    help: values.help,
    port: Number(port),
    host: values.host || '127.0.0.1',
  };
}
