import type { Random } from '#lib/game/random.ts';
import { encodeRecord, readRecord, type Format } from './format.ts';

export type StorageTrouble = 'blocked' | 'full' | 'damaged' | 'newer';

export interface RecordPorts {
  /** A function, since merely touching `localStorage` throws where it is blocked. */
  storage(): Pick<Storage, 'getItem' | 'setItem'>;
  readonly random: Random;
  report(trouble: StorageTrouble): void;
}

export interface Change<T> {
  readonly before: T;
  readonly after: T;
}

interface OwnWrite<T> {
  readonly id: number;
  readonly parent: number | undefined;
  readonly change: (value: T) => T;
}

const WRITES_KEPT = 24;
const ORIGIN = 0;

/** One value, kept whole under one key, and shared with the other tabs. */
export class StoredRecord<T> {
  #value: T;
  /** The stored text when last read or written. */
  #text: string | null | undefined;
  #writes: readonly number[] = [ORIGIN];
  #ownWrites: OwnWrite<T>[] = [];
  /** Set while the stored text must not be written over. */
  #locked = false;
  #listeners: ((fromElsewhere: boolean) => void)[] = [];
  readonly #format: Format<T>;
  readonly #ports: RecordPorts;

  constructor(format: Format<T>, ports: RecordPorts) {
    this.#format = format;
    this.#ports = ports;
    this.#value = $state.raw(format.initial());
    this.sync();
  }

  get value(): T {
    return this.#value;
  }

  /** Applies a change to what is stored now, not to what this tab saw last, and saves at once. */
  update(change: (value: T) => T): Change<T> {
    this.sync();
    const before = this.#value;
    this.#apply(change);
    if (this.#value !== before) this.#tell(false);
    return { before, after: this.#value };
  }

  subscribe(listener: (fromElsewhere: boolean) => void): () => void {
    this.#listeners.push(listener);
    return () => {
      this.#listeners = this.#listeners.filter((other) => other !== listener);
    };
  }

  /** Takes in whatever another tab has stored. */
  sync(): void {
    const text = this.#textOf(this.#format.key);
    if (text === this.#text) return;
    const opening = this.#text === undefined;
    this.#text = text;

    const reading = readRecord(this.#format, (key) => this.#textOf(key));
    this.#locked = reading.newer || !reading.damaged.every((key) => this.#setAside(key));
    if (reading.newer) {
      this.#ports.report('newer');
      return;
    }
    if (reading.damaged.length) this.#ports.report('damaged');
    // The value in play is better than the remains of a damaged one.
    if (opening || !reading.damaged.length) {
      this.#value = reading.value;
      this.#writes = reading.writes.length ? reading.writes : [ORIGIN];
      this.#redoLostWrites(reading.writes);
    }
    if (reading.damaged.length) this.#save();
    this.#tell(true);
  }

  /**
   * Tabs see each other's writes a moment late, so two can build on the same value and the second
   * wins. The first then finds its write's parent in the record but not the write, and redoes it.
   */
  #redoLostWrites(stored: readonly number[]): void {
    const first = this.#ownWrites.findIndex(
      ({ id, parent }) => stored.some((write) => write === parent) && !stored.includes(id),
    );
    if (first >= 0) for (const { change } of this.#ownWrites.splice(first)) this.#apply(change);
  }

  #apply(change: (value: T) => T): void {
    const next = change(this.#value);
    if (next === this.#value) return;
    const write = { id: 1 + this.#ports.random(2 ** 31), parent: this.#writes.at(-1), change };
    this.#ownWrites = [...this.#ownWrites, write].slice(-WRITES_KEPT);
    this.#writes = [...this.#writes, write.id].slice(-WRITES_KEPT);
    this.#value = next;
    this.#save();
  }

  #save(): void {
    const text = encodeRecord(this.#format, this.#value, this.#writes);
    if (!this.#locked && this.#store(this.#format.key, text)) this.#text = text;
  }

  /** Copies damaged text to a key of its own, beside any that were set aside before. */
  #setAside(key: string): boolean {
    const text = this.#textOf(key) ?? '';
    for (let copy = 1; ; copy++) {
      const place = `${key}_damaged_${copy}`;
      if ((this.#textOf(place) ?? text) === text) return this.#store(place, text);
    }
  }

  #textOf(key: string): string | null {
    try {
      return this.#ports.storage().getItem(key);
    } catch {
      this.#ports.report('blocked');
      return null;
    }
  }

  #store(key: string, text: string): boolean {
    try {
      this.#ports.storage().setItem(key, text);
      return true;
    } catch (error) {
      const full = error instanceof DOMException && error.name === 'QuotaExceededError';
      this.#ports.report(full ? 'full' : 'blocked');
      return false;
    }
  }

  #tell(fromElsewhere: boolean): void {
    for (const listener of this.#listeners) listener(fromElsewhere);
  }
}
