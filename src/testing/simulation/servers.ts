// Room servers in this process that share one real store, and that fail at the worst moments.
import type { Random } from '#lib/game/random.ts';
import { RoomService, type Connection, type Post } from '../../server/rooms/service.ts';
import type { RoomStore } from '../../server/store/store.ts';

/** A connection as its server sees it. */
export interface Line extends Connection {
  readonly service: RoomService;
  channels: readonly string[];
  enteredAt: number;
  push(name: string, payload: unknown): void;
  cut(): void;
}

export class Servers {
  readonly lines = new Set<Line>();
  readonly running = new Set<RoomService>();
  readonly faults = { restarts: 0, crashesBeforePush: 0, storeFailures: 0 };
  /** Errors that no fault explains. */
  readonly errors: string[] = [];
  time = 0;
  calm = false;

  readonly #store: RoomStore;
  readonly #random: Random;

  constructor(store: RoomStore, random: Random) {
    this.#store = store;
    this.#random = random;
  }

  start(): void {
    const service: RoomService = new RoomService({
      store: this.#shakyStore(() => service),
      post: this.#post(() => this.running.has(service)),
      log: {
        info: () => undefined,
        error: (facts) =>
          JSON.stringify(facts).includes('on purpose') || this.errors.push(JSON.stringify(facts)),
      },
      random: this.#random,
      now: () => this.time,
      maxRooms: 10,
    });
    this.running.add(service);
  }

  kill(service: RoomService): void {
    if (!this.running.delete(service)) return;
    this.faults.restarts++;
    for (const line of this.lines) if (line.service === service) line.cut();
  }

  #shakyStore(owner: () => RoomService): RoomStore {
    const store = this.#store;
    const oneIn = (odds: number): boolean => !this.calm && this.#random(odds) === 0;
    const mayFail = (): void => {
      if (!this.running.has(owner())) throw new Error('Killed on purpose');
      if (!oneIn(60)) return;
      this.faults.storeFailures++;
      throw new Error('Failed on purpose');
    };
    return {
      ...store,
      write: async (code, writing) => {
        mayFail();
        const isStored = await store.write(code, writing);
        if (oneIn(40)) {
          this.faults.crashesBeforePush++;
          this.kill(owner());
        }
        mayFail();
        return isStored;
      },
    };
  }

  #post(isAlive: () => boolean): Post {
    const hearing = (channels: string[]): Line[] =>
      [...this.lines].filter(
        (line) => isAlive() && channels.some((one) => line.channels.includes(one)),
      );
    return {
      send: (channels, name, payload) =>
        hearing(channels).forEach((line) => line.push(name, payload)),
      sendToLatest(channel, name, payload) {
        const [latest] = hearing([channel]).sort((a, b) => b.enteredAt - a.enteredAt);
        latest?.push(name, payload);
        return Promise.resolve(latest !== undefined);
      },
      silence(channel, others) {
        for (const line of hearing([channel])) {
          line.channels = line.channels.filter((one) => !others.includes(one));
        }
      },
    };
  }
}
