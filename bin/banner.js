import { renderUnicodeCompact } from 'uqr';

const HOSTS_TOO =
  'Host and print from the address below too, so that your QR codes reach the guests.';

/** @type {(host: string, port: number) => string} */
const addressOf = (host, port) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;

/**
 * This computer's addresses that a phone may reach, the likeliest first.
 * @param {ReturnType<typeof import('node:os').networkInterfaces>} interfaces
 * @returns {string[]}
 */
function localAddresses(interfaces) {
  /** @type {(address: string) => number} */
  const rank = (address) =>
    address.startsWith('192.168.') ? 0 : address.startsWith('10.') ? 1 : 2;
  return Object.values(interfaces)
    .flatMap((list) => list ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((a, b) => rank(a) - rank(b));
}

/**
 * What to print once the server is up.
 * @param {Pick<import('./options.js').Options, 'host' | 'port' | 'shared'>} options
 * @param {ReturnType<typeof import('node:os').networkInterfaces>} interfaces
 * @returns {string}
 */
export function banner({ host, port, shared }, interfaces) {
  const everywhere = host === '0.0.0.0' || host === '::';
  const here = `Lô Tô is at ${addressOf(everywhere ? '127.0.0.1' : host, port)} (Ctrl+C stops it)`;
  if (!shared) return `${here}\nAdd --host to share it on the local Wi-Fi.`;

  const addresses = (everywhere ? localAddresses(interfaces) : [host]).map((address) =>
    addressOf(address, port),
  );
  if (!addresses[0]) return `${here}\nThis computer is on no network, so guests cannot reach it.`;
  const qr = renderUnicodeCompact(addresses[0], { border: 2 });
  return `${here}\n${HOSTS_TOO}\nGuests on the same Wi-Fi open ${addresses.join(' or ')}\n\n${qr}`;
}
