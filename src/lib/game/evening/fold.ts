// Goes through the decisions in order, and skips whatever no longer applies.
import type { OpenedSeal } from '../round/seal.ts';
import type { Decision, DecisionOf, RecordedWin, TieWay } from './decisions.ts';
import type { EndedRound, LinkedSeat, Win } from './ledger.ts';
import type { Person } from './people.ts';
import { give, hold, prizeEntry, release, share, trim, type PrizeEntry } from './places.ts';
import { isSameCard, rowKey } from './wins.ts';

export interface WinEntry {
  record: RecordedWin;
  readonly ids: string[];
  person: string | null;
  status: Win['status'];
  holds: PrizeEntry | null;
  contests: string | null;
  withheld: boolean;
  token: number | null;
}

/** What the fold writes in as it goes. `ledgerOf` reads the ledger off it. */
export interface Books {
  readonly wins: WinEntry[];
  readonly winsById: Map<string, WinEntry>;
  readonly winsByRow: Map<string, WinEntry[]>;
  readonly winsByAward: Map<string, WinEntry[]>;
  readonly people: Map<string, Person>;
  readonly mergedInto: Map<string, string>;
  readonly seats: Map<string, LinkedSeat>;
  readonly prizes: Map<string, PrizeEntry>;
  readonly ties: Map<string, { way: TieWay | null; prize: PrizeEntry }>;
  readonly ended: Map<number, EndedRound>;
  readonly counted: Set<number>;
  readonly seals: Map<string, OpenedSeal>;
}

export function personIn(books: Books, id: string | null): Person | undefined {
  if (id === null) return undefined;
  const into = books.mergedInto.get(id);
  return into === undefined ? books.people.get(id) : personIn(books, into);
}

/** Gives the person's id. Someone who is known already keeps their name. */
function meet(books: Books, person: Person | null): string | null {
  if (person && !books.people.has(person.id)) books.people.set(person.id, person);
  return person?.id ?? null;
}

function listed(index: Map<string, WinEntry[]>, key: string): WinEntry[] {
  const wins = index.get(key) ?? [];
  index.set(key, wins);
  return wins;
}

function record(books: Books, { win, person }: DecisionOf<'record'>, isUndone: boolean): void {
  const sameRow = listed(books.winsByRow, rowKey(win));
  const twin =
    books.winsById.get(win.id) ??
    sameRow.find(({ record }) => record.copy === win.copy && isSameCard(record, win));
  if (twin && isUndone) return;
  const tied = listed(books.winsByAward, win.award);
  const fresh: Omit<WinEntry, 'ids'> = {
    record: win,
    person: meet(books, person),
    status: isUndone ? 'void' : 'standing',
    holds: null,
    contests: null,
    withheld: false,
    token: null,
  };
  const entry = twin ?? { ...fresh, ids: [] };
  if (!twin) for (const wins of [books.wins, sameRow, tied]) wins.push(entry);
  else if (twin.status === 'void') {
    const former = listed(books.winsByAward, twin.record.award);
    tied.push(...former.splice(former.indexOf(twin), 1));
    Object.assign(twin, fresh);
  } else {
    const { code, sheet } = twin.record;
    twin.record = { ...twin.record, code: code ?? win.code, sheet: sheet ?? win.sheet };
    twin.person ??= fresh.person;
  }
  if (!books.winsById.has(win.id)) entry.ids.push(win.id);
  books.winsById.set(win.id, entry);
}

function mend(books: Books, { roundId, from, to }: DecisionOf<'mend'>): void {
  for (const win of books.wins) {
    const { record } = win;
    if (record.roundId !== roundId || record.numbers.includes(from)) continue;
    if (!record.called.includes(from)) continue;
    const called = record.called.flatMap((number) => (number === from ? (to ?? []) : number));
    win.record = { ...record, called, draw: called.length };
  }
}

/** Frees an award's places, and takes away any that its tie had added. */
function unsettle(books: Books, award: string): void {
  for (const win of listed(books.winsByAward, award)) release(win);
  books.ties.get(award)?.prize.added.delete(award);
}

/** Another master may have given away a place that has now ceased to be. The host is asked. */
function recount(prize: PrizeEntry | undefined, placesBefore: number | undefined): void {
  if (prize && placesBefore) for (const win of trim(prize)) win.contests = prize.given.id;
}

function decide(books: Books, decision: Exclude<Decision, DecisionOf<'record'>>): void {
  const winsOf = (ids: readonly string[]): WinEntry[] => [
    ...new Set(ids.flatMap((id) => books.winsById.get(id) ?? [])),
  ];
  const standing = (ids: readonly string[]): WinEntry[] =>
    winsOf(ids).filter(({ status }) => status === 'standing');

  switch (decision.type) {
    case 'strike':
      for (const win of winsOf(decision.wins)) {
        release(win);
        if (win.status !== 'void') win.status = decision.as;
      }
      return;
    case 'restore':
      for (const win of winsOf([decision.win])) {
        if (win.status === 'struck') win.status = 'standing';
      }
      return;
    case 'assign':
      for (const win of winsOf(decision.wins)) win.person = meet(books, decision.person);
      return;
    case 'move': {
      const former = books.ties.get(decision.award)?.prize;
      const added = former?.added.get(decision.award);
      unsettle(books, decision.award);
      books.ties.delete(decision.award);
      for (const win of listed(books.winsByAward, decision.award)) {
        win.record = { ...win.record, round: decision.round };
      }
      return recount(former, added);
    }
    case 'mend':
      return mend(books, decision);
    case 'give': {
      const prize = prizeEntry(books.prizes, decision.prize);
      winsOf(decision.from).forEach(release);
      for (const win of standing(decision.wins)) give(prize, win, decision);
      return;
    }
    case 'gave': {
      const prize = prizeEntry(books.prizes, decision.prize);
      const places = decision.places.map((ids) => standing(ids).filter(({ holds }) => !holds));
      for (const wins of places) hold(prize, wins);
      return;
    }
    case 'settle': {
      const { award, way } = decision;
      const former = books.ties.get(award)?.prize;
      const added = former?.added.get(award);
      unsettle(books, award);
      const prize = prizeEntry(books.prizes, decision.prize);
      prize.added.set(award, decision.added);
      books.ties.set(award, { way, prize });
      recount(former, added);
      for (const { win, number } of decision.tokens) {
        for (const entry of winsOf([win])) entry.token = number;
      }
      const isFree = ({ holds }: WinEntry): boolean => !holds;
      return share(
        prize,
        decision.places.map((ids) => standing(ids).filter(isFree)),
      );
    }
    case 'contest':
      for (const win of standing(decision.wins)) if (!win.holds) win.contests = decision.prize;
      return;
    case 'withhold':
      for (const win of standing(decision.wins)) {
        release(win);
        win.withheld = true;
      }
      return;
    case 'correctPrize': {
      const prize = prizeEntry(books.prizes, decision.prize);
      const isFewer = decision.prize.count < prize.given.count;
      prize.given = decision.prize;
      if (isFewer) trim(prize);
      return;
    }
    case 'rename': {
      const id = personIn(books, decision.person.id)?.id ?? decision.person.id;
      return void books.people.set(id, { ...decision.person, id });
    }
    case 'merge': {
      const into = personIn(books, meet(books, decision.into));
      const from = personIn(books, decision.from);
      if (from && into && from !== into) books.mergedInto.set(from.id, into.id);
      return;
    }
    case 'link': {
      const { seat, name, person } = decision;
      meet(books, person);
      return void books.seats.set(seat, { seat, name, person: person.id });
    }
    case 'endRound': {
      const { roundId, round, called } = decision;
      if (decision.counts) books.counted.add(round);
      return void books.ended.set(roundId, { roundId, round, called });
    }
    case 'replayRound':
      return void books.counted.delete(decision.round);
    case 'openSeal': {
      const { seal } = decision;
      const known = books.seals.get(seal.hash);
      const playedOn = seal.playedOn || !!known?.playedOn;
      return void books.seals.set(seal.hash, { ...(known?.secret ? known : seal), playedOn });
    }
    case 'undo':
      return;
  }
}

export function fold(decisions: readonly Decision[], listedPeople: readonly Person[]): Books {
  const books: Books = {
    wins: [],
    winsById: new Map(),
    winsByRow: new Map(),
    winsByAward: new Map(),
    people: new Map(listedPeople.map((person) => [person.id, person])),
    mergedInto: new Map(),
    seats: new Map(),
    prizes: new Map(),
    ties: new Map(),
    ended: new Map(),
    counted: new Set(),
    seals: new Map(),
  };
  const undone = new Set(decisions.flatMap((one) => (one.type === 'undo' ? one.decisions : [])));
  for (const decision of decisions) {
    if (decision.type === 'record') record(books, decision, undone.has(decision.id));
    else if (!undone.has(decision.id)) decide(books, decision);
  }
  return books;
}
