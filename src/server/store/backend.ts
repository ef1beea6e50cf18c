import type { ServerOptions } from 'socket.io';
import type { Log } from '../rooms/service.ts';
import type { RoomStore } from './store.ts';

/** Where rooms are kept, and how processes that share them reach each other's connections. */
export interface Backend {
  readonly store: RoomStore;
  readonly adapter?: ServerOptions['adapter'];
  /** Calls back after each break, in which pushes and the latest writes may have been lost. */
  onResume(callback: () => void): void;
  close(): Promise<void>;
}

/** Each kind is loaded on demand, since either costs memory that the other does not need. */
export async function openBackend(
  { data, redis }: { data: string; redis: string | undefined },
  log: Log,
  now: () => number,
): Promise<Backend> {
  if (redis) return (await import('./redis-backend.ts')).redisBackend(redis, log, now);
  const { sqliteStore } = await import('./sqlite.ts');
  try {
    const store = sqliteStore(data, now);
    return { store, onResume: () => undefined, close: () => Promise.resolve(store.close()) };
  } catch (cause) {
    const reason = (cause as Error).message;
    const advice = 'Choose another folder with --data, or pass --no-rooms.';
    throw new Error(`Rooms cannot be kept in ${data}: ${reason}\n${advice}`, { cause });
  }
}
