import { randomInt } from 'node:crypto';
import type { RequestListener, Server, ServerResponse } from 'node:http';
import { PRESENCE_PATH } from '../lib/protocol/basics.ts';
import type { Options } from './command/options.ts';
import { trustIn } from './edge/callers.ts';
import { LIMITS, type Limits } from './edge/limits.ts';
import { attachSockets, postThrough, serveRooms } from './edge/sockets.ts';
import { listen } from './listen.ts';
import { RoomService, type Log } from './rooms/service.ts';
import { openBackend, type Backend } from './store/backend.ts';

const HEALTH_PATH = '/healthz';
const SWEEP_MS = 60_000;

interface Environment {
  readonly log: Log;
  readonly limits?: Limits;
  readonly now?: () => number;
}

export interface Running {
  readonly address: string;
  readonly port: number;
  /** Clients take it as a lost connection, and come back by themselves. */
  stop(): Promise<void>;
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
  response.end(JSON.stringify(body));
}

function withOwnAddresses(site: RequestListener, backend: Backend | undefined): RequestListener {
  const rooms = backend !== undefined;
  return (request, response) => {
    const path = request.url?.split('?')[0];
    if (path === `/${PRESENCE_PATH}`) return sendJson(response, 200, { rooms });
    if (path !== HEALTH_PATH) return site(request, response);
    Promise.resolve(backend?.store.read('health')).then(
      () => sendJson(response, 200, { ok: true, rooms }),
      () => sendJson(response, 503, { ok: false, rooms }),
    );
  };
}

/** Gives the way to stop them. */
function startRooms(
  server: Server,
  backend: Backend,
  options: Options,
  { log, limits, now }: Required<Environment>,
): () => Promise<void> {
  const { store, adapter } = backend;
  const trust = trustIn(options.trustProxy);
  const edge = { origins: options.origins, trust, limits, log, now, adapter };
  const io = attachSockets(server, edge);
  const service = new RoomService({
    store,
    post: postThrough(io),
    log,
    random: (bound) => randomInt(bound),
    now,
    maxRooms: options.maxRooms,
  });
  serveRooms(io, service, edge);

  // Closing the transport, unlike disconnecting, makes each client enter again and so catch up.
  backend.onResume(() => {
    service.forgetRooms();
    for (const socket of io.sockets.sockets.values()) socket.conn.close();
  });
  const sweeper = setInterval(() => void service.sweep(), SWEEP_MS);
  return async () => {
    clearInterval(sweeper);
    await io.close();
    await backend.close();
  };
}

/** Serves the site, the health address and, unless they are turned off, rooms, all on one port. */
export async function startServer(
  site: RequestListener,
  options: Options,
  { log, limits = LIMITS, now = Date.now }: Environment,
): Promise<Running> {
  const backend = options.rooms ? await openBackend(options, log, now) : undefined;
  const handler = withOwnAddresses(site, backend);
  const { server, address, port } = await listen(handler, options.port, options.host).catch(
    async (error: unknown) => {
      await backend?.close();
      throw error;
    },
  );
  const stopRooms = backend && startRooms(server, backend, options, { log, limits, now });
  return {
    address,
    port,
    async stop() {
      const stopped = stopRooms ? stopRooms() : new Promise((resolve) => server.close(resolve));
      // Requests under way get a moment, but a browser's idle or half-sent ones would wait for long.
      const cutOff = setTimeout(() => server.closeAllConnections(), 500);
      await stopped;
      clearTimeout(cutOff);
    },
  };
}
