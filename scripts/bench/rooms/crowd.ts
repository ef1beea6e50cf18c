// Guests and hosts for the benchmark: real clients, which check what they are sent.
import { once } from 'node:events';
import type { Socket } from 'socket.io-client';
import { WebSocket } from 'ws';
import { at, LAST_NUMBER, range } from '../../../src/lib/game/numbers.ts';
import type { Reply } from '../../../src/lib/protocol/basics.ts';
import type { GuestEntry, Pushes } from '../../../src/lib/protocol/messages.ts';
import { Client, Host, newKey, socketTo } from '../../../src/server/testing/client.ts';

const HANG_MS = 60_000;

/** Waits until something has happened a number of times. */
class Countdown {
  #left = 0;
  #done = (): void => undefined;

  readonly tick = (): void => {
    if (--this.#left === 0) this.#done();
  };

  /** Gives the milliseconds from `begin` to the last time. */
  time(count: number, begin: () => unknown): Promise<number> {
    return new Promise((resolve, reject) => {
      const hang = setTimeout(() => reject(new Error(`${this.#left} never came`)), HANG_MS);
      const start = performance.now();
      this.#left = count;
      this.#done = () => {
        resolve(performance.now() - start);
        clearTimeout(hang);
      };
      Promise.resolve(begin()).catch(reject);
    });
  }
}

/** The guests of one room. Like phones, they come back by themselves after a break. */
export class Crowd {
  readonly sockets: Socket[] = [];
  /** Entries that were refused, or that gave a guest other cards than before. */
  refused = 0;
  readonly #entries = new Countdown();
  readonly #patches = new Countdown();

  /** All at once, spread over the servers. Gives the milliseconds until the last has a card. */
  join(urls: readonly string[], room: string, count: number): Promise<number> {
    return this.#entries.time(count, () => {
      for (const index of range(count)) this.#seat(at(urls, index % urls.length), room, index);
    });
  }

  #seat(url: string, room: string, index: number): void {
    const socket = socketTo(url, { reconnection: true });
    const request = { room, key: newKey(), name: `Khách ${index + 1}` };
    let cards: string | undefined;
    socket.on('connect', () =>
      socket.emit('join', request, (reply: Reply<GuestEntry>) => {
        const given = reply.ok ? String(reply.value.seat.cards) : '';
        if (!given || given !== (cards ??= given)) this.refused++;
        this.#entries.tick();
      }),
    );
    socket.on('patch', ({ calls }: Pushes['patch']) => calls && this.#patches.tick());
    this.sockets.push(socket);
  }

  timeReturn(restart: () => Promise<void>): Promise<number> {
    return this.#entries.time(this.sockets.length, restart);
  }

  /** The milliseconds until the last guest has the change to the numbers that `act` makes. */
  timeCall(act: () => unknown): Promise<number> {
    return this.#patches.time(this.sockets.length, act);
  }

  leave(): void {
    for (const socket of this.sockets) socket.close();
  }
}

/** A room with its host and its guests. */
export class BusyRoom {
  readonly crowd = new Crowd();
  readonly host: Host;

  constructor(url: string, seed = 1) {
    this.host = new Host(new Client(url), 'tantan', seed);
  }

  async fill(urls: readonly string[], guests: number): Promise<number> {
    await this.host.open();
    return this.crowd.join(urls, this.host.room, guests);
  }

  /** From the host's draw until the last guest has it. */
  async draw(): Promise<number> {
    const { host, crowd } = this;
    const { id, called } = host.game.round;
    if (called.length === LAST_NUMBER) {
      await crowd.timeCall(() => host.act({ type: 'newRound', id: id + 1 }));
    }
    return crowd.timeCall(() => host.act({ type: 'draw' }));
  }

  leave(): void {
    this.crowd.leave();
    this.host.client.socket.close();
  }
}

/** The same broadcast over bare `ws`. Its clients parse the message, as any real one must. */
export class BareCrowd {
  readonly #sockets: WebSocket[];
  readonly #messages = new Countdown();
  readonly ready: Promise<unknown>;

  constructor(port: number, guests: number) {
    this.#sockets = range(guests + 1).map(() =>
      new WebSocket(`ws://127.0.0.1:${port}`).on('message', (message: Buffer) => {
        if (JSON.parse(String(message))) this.#messages.tick();
      }),
    );
    this.ready = Promise.all(this.#sockets.map((socket) => once(socket, 'open')));
  }

  draw(): Promise<number> {
    const message = JSON.stringify({ seq: 50, set: { waiting: 200 }, calls: [44, 45] });
    return this.#messages.time(this.#sockets.length - 1, () => at(this.#sockets, 0).send(message));
  }

  leave(): void {
    for (const socket of this.#sockets) socket.terminate();
  }
}
