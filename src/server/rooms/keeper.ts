import { randomUUID } from 'node:crypto';
import type { Random } from '../../lib/game/random.ts';
import { refuse } from '../../lib/game/result.ts';
import { ROOM_LIFE_MS } from '../../lib/protocol/basics.ts';
import type { RoomStore, Version } from '../store/store.ts';
import type { Answer } from './answer.ts';
import { migrated } from './migrations.ts';
import type { Push } from './groups.ts';
import { identityOf } from './keys.ts';
import { pushesBetween } from './pushes.ts';
import { Room, type Moment } from './room.ts';
import { statesOf, type States } from './states.ts';
import { nextDue, upkeep } from './upkeep.ts';

/** Each lost race means that another process got on, so this many in a row is a fault. */
const MAX_TRIES = 100;

/** What a keeper needs from its process. */
export interface Surroundings {
  readonly store: RoomStore;
  readonly random: Random;
  readonly now: () => number;
  readonly deliver: (epoch: string, push: Push) => void;
  readonly report: (error: unknown) => void;
}

/** A room as it is stored, with what each audience has been told of it. */
export interface Copy {
  readonly room: Room;
  readonly version: Version;
  readonly states: States;
  /** When the room next has something to do. */
  readonly due: number;
}

/** It may run more than once, and the last run counts. */
export type Work<Value> = (room: Room, moment: Moment, epoch: string) => Answer<Value>;

interface Job {
  readonly work: Work<unknown>;
  /** Makes the room if there is none. */
  readonly make?: (moment: Moment) => Room;
  readonly resolve: (answer: Answer<unknown>) => void;
}

/** A look waits until the changes are stored, so that it sees what the others were pushed. */
type Look = (copy: Copy | undefined, failed: boolean) => void;

/**
 * Runs one room's requests in turn, and answers and pushes only what is stored. Those that come
 * together are stored in one write. If another process wrote first, they run again on its result.
 */
export class Keeper {
  readonly #code: string;
  readonly #around: Surroundings;
  #jobs: Job[] = [];
  #looks: Look[] = [];
  #busy = false;
  #copy: Copy | undefined;

  constructor(code: string, surroundings: Surroundings) {
    this.#code = code;
    this.#around = surroundings;
  }

  get isIdle(): boolean {
    return !this.#busy;
  }

  /** As last read or written, with no wait. Its `room` may hold changes that are being stored. */
  get copy(): Copy | undefined {
    return this.#copy;
  }

  change<Value>(work: Work<Value>, make?: Job['make']): Promise<Answer<Value>> {
    return new Promise((resolve) => {
      this.#jobs.push({ work, make, resolve: resolve as Job['resolve'] });
      if (!this.#busy) this.#schedule();
    });
  }

  look<Value>(read: (copy: Copy) => Answer<Value>): Promise<Answer<Value>> {
    return new Promise((resolve) => {
      this.#looks.push((copy, failed) =>
        resolve(copy && !failed ? read(copy) : refuse(failed ? 'unavailable' : 'noRoom')),
      );
      if (!this.#busy) this.#schedule();
    });
  }

  /** After the other messages that have already arrived. */
  #schedule(): void {
    this.#busy = true;
    setImmediate(() => void this.#drain());
  }

  async #drain(): Promise<void> {
    const [jobs, looks] = [this.#jobs.splice(0), this.#looks.splice(0)];
    let answers: Answer<unknown>[] | undefined;
    try {
      for (let tries = 0; !answers && tries < MAX_TRIES; tries++) answers = await this.#try(jobs);
    } catch (error) {
      // If it was stored all the same, each device learns of that by its next probe.
      this.#copy = undefined;
      this.#around.report(error);
    }
    if (this.#jobs.length || this.#looks.length) this.#schedule();
    else this.#busy = false;
    jobs.forEach(({ resolve }, index) => resolve(answers?.[index] ?? refuse('unavailable')));
    for (const look of looks) look(this.#copy, !answers);
  }

  #keep(room: Room, version: Version, states = statesOf(room)): void {
    this.#copy = { room, version, states, due: nextDue(room) };
  }

  async #catchUp(): Promise<void> {
    const { store } = this.#around;
    const copy = this.#copy;
    const reading = await store.read(this.#code, copy?.version);
    if (!reading) return void (this.#copy = undefined);
    const { version, parts } = reading;
    if (copy?.version.epoch === version.epoch) {
      if (parts.length) this.#keep(copy.room.load(parts), version);
      return;
    }
    const renewed = migrated(parts);
    if (!renewed) return this.#keep(Room.from(parts), version);
    const to = { ...version, revision: version.revision + 1 };
    await store.write(this.#code, { from: version, to, parts: renewed, lifeMs: ROOM_LIFE_MS });
    await this.#catchUp();
  }

  /** Undefined if another process wrote first. */
  async #try(jobs: readonly Job[]): Promise<Answer<unknown>[] | undefined> {
    const { store, random, now, deliver } = this.#around;
    await this.#catchUp();
    const moment = { now: now(), random };
    const copy = this.#copy;
    const room = copy?.room ?? jobs.find(({ make }) => make)?.make?.(moment);
    if (!room || !jobs.length) return jobs.map(() => refuse('noRoom'));

    const from = copy?.version;
    const epoch = from?.epoch ?? randomUUID();
    const answers = jobs.map(({ work }) =>
      room.closed ? refuse('closed') : work(room, moment, epoch),
    );
    upkeep(room, moment);
    const states = copy && !room.isChanged ? copy.states : statesOf(room);
    const pushes = pushesBetween(room, copy?.states ?? states, states);
    const parts = room.changedParts();
    const to = { epoch, revision: (from?.revision ?? 0) + (parts.length ? 1 : 0) };
    if (room.closed)
      await store.noteClosed(this.#code, identityOf(room.head.hostHash), ROOM_LIFE_MS);
    const isStored = room.closed
      ? !from || (await store.remove(this.#code, from))
      : !parts.length || (await store.write(this.#code, { from, to, parts, lifeMs: ROOM_LIFE_MS }));
    if (!isStored) return void room.rollBack();

    room.commit();
    if (room.closed) this.#copy = undefined;
    else if (parts.length) this.#keep(room, to, states);
    for (const push of pushes) deliver(epoch, push);
    return answers;
  }
}
