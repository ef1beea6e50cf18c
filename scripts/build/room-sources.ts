type Origin = `${string}://${string}.${string}`;

/** What the Content-Security-Policy must allow for a room server elsewhere: its polls and its socket. */
export function roomSources(address: string): Origin[] {
  if (!address) return [];
  const origin = URL.parse(address)?.origin ?? '';
  if (!/^https?:/.test(origin)) {
    throw new Error(`LOTO_ROOMS_URL must begin with https:// or http://, but is "${address}".`);
  }
  return [origin, origin.replace('http', 'ws')] as Origin[];
}
