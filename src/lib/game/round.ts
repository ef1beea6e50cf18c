import { NUMBERS } from './numbers.ts';
import { shuffled, type Random } from './random.ts';

export interface Round {
  /** Tells this round's wins from those of the others. */
  readonly id: number;
  /** All 90 numbers, in the order in which the app draws them. */
  readonly deck: readonly number[];
  /** What was called, from the deck or from a real bag. */
  readonly called: readonly number[];
}

export const newRound = (random: Random): Round => ({
  id: random(2 ** 31),
  deck: shuffled(NUMBERS, random),
  called: [],
});

/** The deck never changes, so undo is no reroll, and a slip with the bag leaves no trace. */
export const nextNumber = ({ deck, called }: Round): number | undefined =>
  deck.find((number) => !called.includes(number));

export const callNumber = (round: Round, number: number): Round =>
  round.called.includes(number) ? round : { ...round, called: [...round.called, number] };

/** Takes back a number if it is the latest. */
export const uncallNumber = (round: Round, number: number): Round =>
  round.called.at(-1) === number ? { ...round, called: round.called.slice(0, -1) } : round;

/** The draw, counted from 1, at which each called number came. */
export type DrawOrder = ReadonlyMap<number, number>;

export const drawOrder = (called: readonly number[]): DrawOrder =>
  new Map(called.map((number, index) => [number, index + 1]));
