// What is to be played for next, for the screens that show it between rounds and in a break.
import type { GoalId } from './cards/rule-set.ts';
import { RULES } from './cards/rule-sets.ts';
import { freePlaces, prizeFor } from './evening/awards.ts';
import { isDecided, type Play } from './evening/goals.ts';
import type { LedgerPrize } from './evening/ledger.ts';
import { numberAfter } from './evening/rounds.ts';

export interface PrizeAhead {
  readonly goal: GoalId;
  readonly prize: LedgerPrize;
  readonly free: number;
}

/** The number of the round that play goes on with: this one, unless it is decided. */
export const roundAhead = (play: Play): number =>
  isDecided(play) ? numberAfter(play.ledger, play.number) : play.number;

/** That round's prizes that have a free place, the main one last. */
export function prizesAhead(play: Play): PrizeAhead[] {
  const round = roundAhead(play);
  return RULES[play.rules].goals.flatMap(({ id: goal }) => {
    const prize = prizeFor(play.ledger, round, goal);
    const free = prize ? freePlaces(prize) : 0;
    return prize && free ? { goal, prize, free } : [];
  });
}
