// A state is sent whole on entering, and after that only as what changed.

interface Calling {
  readonly called: readonly number[];
}

/** `seq` counts one audience's states, and survives a restart of the server. */
export interface Snapshot<State> {
  readonly seq: number;
  readonly state: State;
}

/** It applies to `seq - 1` alone. A client ignores an older one, and after a gap asks to `sync`. */
export interface Patch<State> {
  readonly seq: number;
  readonly set?: Partial<State>;
  /** How many called numbers stay, then the new ones. */
  readonly calls?: readonly [keep: number, ...added: number[]];
}

const isSame = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

/** Undefined if nothing changed. */
export function diff<State extends Calling>(
  before: State,
  after: State,
): Omit<Patch<State>, 'seq'> | undefined {
  const changed = (Object.keys(after) as (keyof State)[]).filter(
    (key) => !isSame(before[key], after[key]),
  );
  if (!changed.length) return undefined;
  const fields = changed.filter((key) => key !== 'called').map((key) => [key, after[key]]);
  const differs = after.called.findIndex((number, index) => number !== before.called[index]);
  const keep = differs < 0 ? after.called.length : differs;
  return {
    ...(fields.length > 0 && { set: Object.fromEntries(fields) as Partial<State> }),
    ...(changed.includes('called') && { calls: [keep, ...after.called.slice(keep)] }),
  };
}

export function patched<State extends Calling>(state: State, { set, calls }: Patch<State>): State {
  const called = calls ? [...state.called.slice(0, calls[0]), ...calls.slice(1)] : state.called;
  return { ...state, ...set, called };
}
