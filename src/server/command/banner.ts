import { renderUnicodeCompact } from 'uqr';
import { isLoopback, networkAddresses, type Interfaces } from './addresses.ts';

const HOSTS_TOO =
  'Host and print from the address below too, so that your QR codes reach the guests.';

const urlOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;

/** What to print once the server listens on this address. */
export function banner(host: string, port: number, interfaces: Interfaces): string {
  const everywhere = host === '0.0.0.0' || host === '::';
  const here = `Lô Tô is at ${urlOf(everywhere ? '127.0.0.1' : host, port)} (Ctrl+C stops it)`;
  if (isLoopback(host)) {
    return `${here}\nOnly this computer can open it. A bare --host shares it on the local Wi-Fi.`;
  }

  const urls = (everywhere ? networkAddresses(interfaces) : [host]).map((address) =>
    urlOf(address, port),
  );
  if (!urls[0]) return `${here}\nThis computer is on no network, so guests cannot reach it.`;
  const qr = renderUnicodeCompact(urls[0], { border: 2 });
  return `${here}\n${HOSTS_TOO}\nGuests on the same Wi-Fi open ${urls.join(' or ')}\n\n${qr}`;
}
