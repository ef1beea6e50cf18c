// Any number of winners on one draw, for tests of the screens that name them.
import { range } from '../lib/game/numbers.ts';
import type { TestHost } from './host.ts';

/** A name, or a name and a note. */
type Named = string | readonly [name: string, note: string];

/** Up to 100 different rows, all of which 81 fills. */
const rowOf = (place: number): number[] => [
  10 + (place % 10),
  20 + Math.floor(place / 10),
  40,
  60,
  81,
];

/** Calls the round's numbers and records these people, in one tie if they are several. */
export function winTogether(host: TestHost, people: readonly Named[]): void {
  host.call([...range(20).map((index) => 10 + index), 40, 60, 81]);
  for (const [place, named] of people.entries()) {
    const [name, note = ''] = typeof named === 'string' ? [named] : named;
    const person = name ? { id: `${host.view.round} ${place}`, name, note } : null;
    host.record(rowOf(place), 'kinh', '', { person });
  }
}

export const settleTie = (host: TestHost, way: string): unknown =>
  host.send('settleTie', { award: host.view.spotlight.at(-1), way });
