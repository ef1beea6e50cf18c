import * as v from 'valibot';

/** Reports that a part of a record was dropped. */
export type Flaw = () => void;

/** How one kind of record is stored. Both restorers keep what is sound, and throw if nothing is. */
export interface Format<T> {
  readonly key: string;
  readonly version: number;
  initial(): T;
  encode?(value: T): unknown;
  restore(data: unknown, flaw: Flaw): T;
  /** Format 0: the earlier app's unversioned records, one value for each key. */
  readonly earlier?: {
    readonly keys: readonly string[];
    restore(values: readonly unknown[], flaw: Flaw): T;
  };
}

export interface Reading<T> {
  readonly value: T;
  /** The ids of the latest writes behind this value, oldest first. Empty before the first. */
  readonly writes: readonly number[];
  /** The keys whose text was not wholly sound. */
  readonly damaged: readonly string[];
  readonly newer: boolean;
}

const Versioned = v.object({
  version: v.number(),
  writes: v.fallback(v.array(v.number()), []),
  data: v.optional(v.unknown()),
});

export const encodeRecord = <T>(format: Format<T>, value: T, writes: readonly number[]): string =>
  JSON.stringify({
    version: format.version,
    writes,
    data: format.encode ? format.encode(value) : value,
  });

/** The one path by which stored text becomes a value. It never throws. */
export function readRecord<T>(
  format: Format<T>,
  textOf: (key: string) => string | null,
): Reading<T> {
  const text = textOf(format.key);
  const earlierKeys = format.earlier?.keys ?? [];
  const keys = text === null ? earlierKeys.filter((key) => textOf(key) !== null) : [format.key];
  const reading = { writes: [] as number[], damaged: [] as string[], newer: false };
  const flaw: Flaw = () => {
    reading.damaged = keys;
  };
  const parse = (key: string): unknown => {
    try {
      const json = textOf(key);
      return json === null ? undefined : JSON.parse(json);
    } catch {
      flaw();
      return undefined;
    }
  };

  function restore(): T {
    if (!keys.length) return format.initial();
    const stored = parse(format.key);
    const versioned = v.safeParse(Versioned, stored);
    if (versioned.success && versioned.output.version > format.version) {
      reading.newer = true;
      return format.initial();
    }
    if (versioned.success) {
      reading.writes = versioned.output.writes;
      return format.restore(versioned.output.data, flaw);
    }
    if (!format.earlier || !keys.every((key) => earlierKeys.includes(key))) throw new TypeError();
    return format.earlier.restore(earlierKeys.map(parse), flaw);
  }

  let value: T;
  try {
    value = restore();
  } catch {
    flaw();
    value = format.initial();
  }
  return { ...reading, value };
}

/** The items of a list that can be restored; each of the others is a flaw. */
export function soundItems<T>(list: unknown, restore: (item: unknown) => T, flaw: Flaw): T[] {
  if (!Array.isArray(list)) {
    flaw();
    return [];
  }
  return list.flatMap((item: unknown) => {
    try {
      return [restore(item)];
    } catch {
      flaw();
      return [];
    }
  });
}
