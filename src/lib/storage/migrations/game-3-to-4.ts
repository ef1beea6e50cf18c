// Format 3 kept wins whole, with the winner and the prize as words. Here they become decisions, whose
// ids follow from the old record, so that the host's browser and the room make the same ones.
import * as v from 'valibot';
import { inFoldOrder, TieWay, type Decision, type Draft } from '../../game/evening/decisions.ts';
import type { GivenPrize } from '../../game/evening/decisions.ts';
import { nameKey, type Person } from '../../game/evening/people.ts';
import { Picture, pictureId } from '../../game/evening/pictures.ts';
import { NO_PRIZES } from '../../game/evening/programme.ts';
import { isSameCard, rowKey } from '../../game/evening/wins.ts';
import { Count, GameNumber, GoalId, Id, list, Numbers } from '../../game/fields.ts';
import { RoundNumber, text, Words } from '../../game/fields.ts';
import { groupedBy, groupsBy } from '../../game/grouped.ts';
import { hashOf, OpenedSeal } from '../../game/round/seal.ts';
import { Fields, fieldsOf, itemsOf, type Flaw } from '../format.ts';

export const OldWin = v.object({
  id: Id,
  serial: Count,
  award: Id,
  roundId: Count,
  round: RoundNumber,
  words: Words,
  prize: GoalId,
  draw: GameNumber,
  time: v.nullable(Count),
  numbers: Numbers,
  name: Words,
  /** The winner's seat. */
  person: v.nullable(Id),
  code: v.nullable(text(8)),
  sheet: v.nullable(Count),
});
export type OldWin = v.InferOutput<typeof OldWin>;

const OldTie = v.object({
  award: Id,
  way: TieWay,
  tokens: list(v.object({ win: Id, number: GameNumber }), Infinity),
});
type OldTie = v.InferOutput<typeof OldTie>;

const OldSeal = v.object({
  ...v.omit(OpenedSeal, ['roundId', 'playedOn']).entries,
  abandoned: v.boolean(),
});

export interface Migration {
  readonly flaw: Flaw;
  /** The hash of the hosted room's key, which the room knows too. */
  readonly hostHash: string | undefined;
  readonly keepPicture: (picture: string) => void;
}

/** Counters by kind, and within one by the win's serial, so that both sides order them alike. */
const STEP = 100_000;
const decided = (draft: Draft, key: unknown, counter: number): Decision => ({
  ...draft,
  id: `old-${hashOf(`${draft.type} ${String(key)}`).slice(0, 12)}`,
  counter,
});

/** A person was a seat, or else a name. A typed name meant the guest of that name, if there was just one. */
function peopleOf(wins: readonly OldWin[]): Map<OldWin, Person> {
  const people = new Map<OldWin, Person>();
  const seatsNamed = new Set<string | null>();
  for (const [key, named] of groupsBy(wins, ({ name }) => nameKey(name))) {
    if (!key) continue;
    const seats = [...new Set(named.flatMap(({ person }) => person ?? []))];
    const seatOf = ({ person }: OldWin): string | null =>
      person ?? (seats.length === 1 ? (seats[0] ?? null) : null);
    for (const [seat, own] of groupsBy(named, seatOf)) {
      const id = seat && !seatsNamed.has(seat) ? seat : hashOf(`${seat} ${key}`).slice(0, 12);
      seatsNamed.add(seat);
      const person = { id, name: own.at(-1)?.name ?? key, note: '' };
      for (const win of own) people.set(win, person);
    }
  }
  return people;
}

function recorded(
  wins: readonly OldWin[],
  people: Map<OldWin, Person>,
  round: Record<string, unknown>,
): Decision[] {
  const rows = groupsBy(wins, rowKey);
  const calls = v.is(Numbers, round.called) ? round.called : [];
  return wins.flatMap((old) => {
    const { id, award, roundId, numbers, code, sheet, time, serial } = old;
    const isPresent = roundId === round.id && numbers.every((number) => calls.includes(number));
    const draw = isPresent
      ? 1 + Math.max(0, ...numbers.map((one) => calls.indexOf(one)))
      : old.draw;
    const twins = (rows.get(rowKey(old)) ?? []).filter((other) => isSameCard(other, old));
    const win = {
      id,
      award,
      roundId,
      round: old.round,
      goal: old.prize,
      numbers,
      draw,
      called: isPresent ? calls.slice(0, draw) : [],
      code,
      sheet,
      copy: twins.indexOf(old),
      time,
    };
    const person = people.get(old) ?? null;
    const record = decided({ type: 'record', win, person }, id, serial);
    if (!person || person.id !== old.person) return record;
    // The seat's own name is not known here, since the host may have corrected the win's.
    return [record, decided({ type: 'link', seat: person.id, name: '', person }, id, serial)];
  });
}

/** The places of one award, as the screens showed them. A tie that is still on show stays open. */
function placed(
  tied: readonly [OldWin, ...OldWin[]],
  people: Map<OldWin, Person>,
  prize: GivenPrize | null,
  tie: OldTie | undefined,
  isOnShow: boolean,
): Decision[] {
  const [{ award, serial }] = tied;
  const winners = groupedBy(tied, (win) => people.get(win) ?? win.code ?? win.sheet ?? win.id);
  const tokens = winners.flatMap((own) => {
    const token = tie?.tokens.find(({ win }) => own.some(({ id }) => id === win));
    return token ? { win: own[0].id, number: token.number } : [];
  });
  const ids = winners.map(([{ id }]) => id);
  const isDrawn = tokens.length === ids.length;
  const way = ids.length > 1 && tie && (tie.way !== 'draw' || isDrawn) ? tie.way : null;
  if (ids.length > 1 && !way && isOnShow) return [];
  const [highest] = [...tokens].sort((a, b) => b.number - a.number);
  const takers = way === 'draw' && highest ? [highest.win] : ids;
  const places = way === 'share' ? [ids] : takers.map((id) => [id]);
  const key = [award, way, ...takers];
  const gave = prize
    ? [decided({ type: 'gave', prize, places }, key, STEP * 2 + 2 * serial + 1)]
    : [];
  if (!way) return gave;
  const added = places.length - 1;
  const settle: Draft = { type: 'settle', award, way, tokens, prize, added, places: [] };
  return [decided(settle, key, STEP * 2 + 2 * serial), ...gave];
}

/** A round's planned prize is the one with the programme's words, or else the first that was given. */
function prizesOf(wins: readonly OldWin[], planned: readonly string[]): Map<OldWin, GivenPrize> {
  const prizes = new Map<OldWin, GivenPrize>();
  const given = wins.filter(({ words }) => words);
  for (const [round, own] of groupsBy(given, (win) => win.round)) {
    const main = (own.find(({ words }) => words === planned[round - 1]) ?? own[0]).words;
    for (const win of own) {
      const id = `old-${round}${win.words === main ? '' : `-${hashOf(win.words).slice(0, 8)}`}`;
      prizes.set(win, { id, name: win.words, count: 1, round, tier: 'main' });
    }
  }
  return prizes;
}

/** `game` has the fields of the game that the evening is tonight's in, if it is. */
export function eveningOfFormat3(
  data: unknown,
  { flaw, hostHash, keepPicture }: Migration,
  game: Record<string, unknown> = {},
): Record<string, unknown> {
  if (!v.is(Fields, data)) flaw();
  const [old, round] = [fieldsOf(data), fieldsOf(game.round)];
  const bySerial = (a: OldWin, b: OldWin): number => a.serial - b.serial;
  const wins = itemsOf(OldWin, old.wins, flaw).sort(bySerial);
  const struck = itemsOf(v.object({ win: OldWin }), old.struck, flaw).map(({ win }) => win);
  const all = [...wins, ...struck].sort(bySerial);
  const ties = new Map(itemsOf(OldTie, old.ties, flaw).map((tie) => [tie.award, tie]));
  const {
    title = '',
    logo,
    onePrizeEach = false,
    sealed = false,
    ...more
  } = fieldsOf(old.programme);
  const planned = itemsOf(Words, more.prizes, flaw);
  const people = peopleOf(all);
  const prizes = prizesOf(wins, planned);
  const onShow = itemsOf(Id, game.spotlight, flaw);

  const decisions = [
    ...recorded(all, people, round),
    ...struck.map(({ id }) => decided({ type: 'strike', wins: [id], as: 'struck' }, id, STEP)),
    ...groupedBy(wins, ({ award }) => award).flatMap((tied) => {
      const [prize, { award }] = [prizes.get(tied[0]) ?? null, tied[0]];
      return placed(tied, people, prize, ties.get(award), onShow.includes(award));
    }),
    ...itemsOf(RoundNumber, old.counted, flaw).map((number) => {
      // No real round has this id, and which one counted is not known.
      const roundId = 2 ** 40 + number;
      const draft: Draft = { type: 'endRound', roundId, round: number, called: [], counts: true };
      return decided(draft, number, STEP * 3);
    }),
    ...itemsOf(OldSeal, old.seals, flaw).map(({ abandoned, ...seal }, index) => {
      const isPresent = fieldsOf(round.seal).hash === seal.hash && v.is(Count, round.id);
      const won = abandoned ? undefined : all.filter((win) => win.round === seal.round).at(-1);
      const roundId = isPresent ? Number(round.id) : (won?.roundId ?? null);
      const draft: Draft = { type: 'openSeal', seal: { ...seal, roundId, playedOn: false } };
      return decided(draft, seal.hash, STEP * 4 + index);
    }),
  ].sort(inFoldOrder);

  if (v.is(Picture, logo)) keepPicture(logo);
  else if (logo) flaw();
  const programme = {
    title,
    logo: v.is(Picture, logo) ? pictureId(logo) : null,
    rounds: planned.map((name, index) => ({
      ...NO_PRIZES,
      main: name ? { id: `old-${index + 1}`, name, count: 1, photo: null } : null,
    })),
    onePrizeEach,
    sealed,
  };
  const times = [all.map(({ time }) => time), round.calledAt, game.lastDrawAt, old.endedAt]
    .flat()
    .filter((time) => v.is(Count, time) && time > 0) as number[];
  // Every browser's first evening had the id 0.
  const own = hostHash ?? hashOf(JSON.stringify([round.deck, all[0], old.endedAt]));
  return {
    id: v.is(Count, old.id) && old.id ? String(old.id) : `0-${hashOf(own).slice(0, 12)}`,
    startedAt: times.length ? Math.min(...times) : null,
    plan: {
      edition: game.revision,
      paperEdition: game.revision,
      programme,
      printed: old.printed,
      set: old.set,
    },
    decisions,
  };
}

/** A claim had its guest's name beside the seat's id. Format 2 had the name alone. */
export function claimOfFormat3(claim: unknown): unknown {
  const { id, name, person } = fieldsOf(claim);
  return claim && { ...fieldsOf(claim), seat: person || name ? { id: person ?? id, name } : null };
}

/** What it cannot make sense of is passed on, for the present format's reader to keep or drop. */
export function gameOfFormat3(
  data: Record<string, unknown>,
  migration: Migration,
): Record<string, unknown> {
  const { flaw } = migration;
  const { desk, claims } = data;
  const settled = itemsOf(v.object({ id: Id, outcome: v.string() }), data.settled, flaw);
  return {
    ...data,
    evening: eveningOfFormat3(data.evening, migration, data),
    ended: itemsOf(Fields, data.ended, flaw).map((one) => eveningOfFormat3(one, migration)),
    desk: desk && { ...fieldsOf(desk), claim: claimOfFormat3(fieldsOf(desk).claim) },
    claims: Array.isArray(claims) ? claims.map(claimOfFormat3) : claims,
    settled: settled.filter(({ outcome }) => outcome !== 'won'),
    undoable: null,
  };
}
