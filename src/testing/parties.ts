// Evenings that have been played, for tests of what leaves the app.
import { awardsOf } from '../lib/game/evening/awards.ts';
import type { TieWay } from '../lib/game/evening/decisions.ts';
import type { Person } from '../lib/game/evening/people.ts';
import { gameWith, personCalled, TestHost } from './host.ts';

/** 6 February 2027, by this device's clock. */
export const PARTY_TIME = new Date(2027, 1, 6, 20, 5).getTime();

/** The Nth of ten rows that fill on their own last numbers, or else all on 90. */
export const rowFor = (index: number, isTie = false): number[] => {
  const [first, ...others] = [index + 10, index + 20, index + 30, index + 40, index + 50];
  return isTie ? [...others, 90] : [first, ...others];
};

export function partyHost(prizes: readonly string[], title = 'Tất niên'): TestHost {
  const host = new TestHost(gameWith('tantan', []), { time: PARTY_TIME });
  host.plan({ prizes, title });
  return host;
}

const personOf = (who: string | Person): Person | null =>
  typeof who === 'string' ? personCalled(who) : who;

/** Each fills a row after the one before. */
export function winInTurn(host: TestHost, people: readonly (string | Person)[]): void {
  people.forEach((who, index) => {
    host.call(rowFor(index));
    host.record(rowFor(index), 'kinh', '', { person: personOf(who) });
  });
}

/** All fill a row on one number. With no `way`, the tie is left to the host. */
export function winTogether(host: TestHost, names: readonly string[], way?: TieWay): void {
  host.call([...names.flatMap((_, index) => rowFor(index, true).slice(0, -1)), 90]);
  names.forEach((name, index) => host.record(rowFor(index, true), 'kinh', name));
  if (way) host.send('settleTie', { award: awardsOf(host.view.ledger).at(-1)?.id, way });
}
