import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';

export async function listen(
  handler: RequestListener,
  port: number,
  host: string,
): Promise<{ server: Server } & AddressInfo> {
  const server = createServer(handler).listen(port, host);
  await once(server, 'listening');
  return { server, ...(server.address() as AddressInfo) };
}
