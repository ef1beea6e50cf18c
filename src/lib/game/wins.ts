import type { Prize, PrizeId, RuleSet } from './rule-set.ts';

export const MAX_NAME_LENGTH = 40;

/** A claim that the host accepted. */
export interface Win {
  readonly roundId: number;
  readonly prize: PrizeId;
  /** The draw that completed it. */
  readonly draw: number;
  readonly numbers: readonly number[];
  readonly name: string;
  readonly code: string | null;
  readonly sheet: number | null;
}

/** The evening's wins, and the rounds that were played through or won, in order. */
export interface Evening {
  readonly rounds: readonly number[];
  readonly wins: readonly Win[];
}

export const EMPTY_EVENING: Evening = { rounds: [], wins: [] };

/** Wins of one prize on one draw. More than one is a tie (kinh trùng), shared equally. */
export interface Award {
  readonly prize: PrizeId;
  readonly draw: number;
  readonly wins: readonly Win[];
}

export const cleanName = (typed: string): string => typed.normalize().replace(/\s+/g, ' ').trim();

export const areTied = (a: Win, b: Win): boolean =>
  a.roundId === b.roundId && a.prize === b.prize && a.draw === b.draw;

/** Two people can hold the same row, as shops sell the same sheets: the name tells them apart. */
export const isSameWin = (a: Win, b: Win): boolean =>
  areTied(a, b) &&
  a.name === b.name &&
  (a.code === b.code || !a.code || !b.code) &&
  a.numbers.every((number) => b.numbers.includes(number));

export const countRound = (evening: Evening, roundId: number): Evening =>
  evening.rounds.includes(roundId) ? evening : { ...evening, rounds: [...evening.rounds, roundId] };

export function recordWin(evening: Evening, win: Win): Evening {
  if (evening.wins.some((other) => isSameWin(other, win))) return evening;
  // A name that comes after the win was recorded names that win; it is not a second winner.
  const others = evening.wins.filter((other) => !isSameWin(other, { ...win, name: '' }));
  return { ...countRound(evening, win.roundId), wins: [...others, win] };
}

/** Withdraws the wins that needed more draws than the round has left. */
export function withdrawWins(evening: Evening, roundId: number, draws: number): Evening {
  const wins = evening.wins.filter((win) => win.roundId !== roundId || win.draw <= draws);
  return wins.length === evening.wins.length ? evening : { ...evening, wins };
}

export const removeWin = (evening: Evening, win: Win): Evening => ({
  ...evening,
  wins: evening.wins.filter((other) => !(isSameWin(other, win) && other.code === win.code)),
});

/** One round's awards, earliest first. */
export function awardsOf({ wins }: Evening, roundId: number): Award[] {
  return wins
    .filter((win) => win.roundId === roundId)
    .filter((win, index, all) => all.findIndex((other) => areTied(other, win)) === index)
    .map((first) => ({
      prize: first.prize,
      draw: first.draw,
      wins: wins.filter((win) => areTied(win, first)),
    }))
    .sort((a, b) => a.draw - b.draw);
}

/** The earlier draw at which a prize that is given once was awarded, if it was. */
export const awardedBefore = (
  awards: readonly Award[],
  prize: Prize,
  draw: number,
): number | undefined =>
  prize.repeats
    ? undefined
    : awards.find((award) => award.prize === prize.id && award.draw < draw)?.draw;

/** The prize after the highest one awarded, or undefined when all are gone. */
export function prizeInPlay(rules: RuleSet, awards: readonly Award[]): Prize | undefined {
  const gone = rules.prizes.map(
    ({ id, repeats }) => !repeats && awards.some(({ prize }) => prize === id),
  );
  return rules.prizes[gone.lastIndexOf(true) + 1];
}
