// Where a request comes from.
import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';

export type Trust = (address: string, hop: number) => boolean;

/** Throws for anything but addresses, ranges, `loopback`, `linklocal` and `uniquelocal`. */
export const trustIn = (proxies: readonly string[]): Trust => proxyAddress.compile([...proxies]);

/** What limits are counted by. One IPv6 subscriber holds a whole /64. */
export function addressOf(request: IncomingMessage, trust: Trust): string {
  const text = proxyAddress(request, trust) as string | undefined;
  if (!text || !ipaddr.isValid(text)) return 'unknown';
  const address = ipaddr.process(text);
  return address.toByteArray().slice(0, 8).join('.');
}

/** A page of this server's own, or of a listed site. A program that is no browser names no origin. */
export function isAllowedOrigin(
  { headers, socket }: IncomingMessage,
  origins: readonly string[],
  trust: Trust,
): boolean {
  const { origin } = headers;
  if (origin === undefined || origins.includes(origin)) return true;
  const forwarded = headers['x-forwarded-host'];
  const isProxied = typeof forwarded === 'string' && trust(socket.remoteAddress ?? '', 0);
  const host = isProxied ? forwarded.split(',')[0]?.trim() : headers.host;
  return URL.canParse(origin) && new URL(origin).host === host;
}
