import type { Award, Winner } from '#lib/game/evening/awards.ts';
import type { Ledger } from '#lib/game/evening/ledger.ts';
import { isUndecided } from '#lib/game/evening/questions.ts';
import { m } from '#lib/paraglide/messages.js';
import { GOAL_LOOKS } from '#lib/ui/goal-texts.ts';

/** "Kinh", "Kinh trùng", "Một hàng" or "Một hàng · Kinh trùng". */
export function awardTitle({ goal, winners }: Award): string {
  const name = GOAL_LOOKS[goal].name();
  if (winners.length === 1) return name;
  return goal === 'kinh' ? m.tie() : `${name} · ${m.tie()}`;
}

/** Those to name for an award: its holders, or everyone while it has none or the host is deciding. */
export function namedFor(ledger: Ledger, award: Award): readonly Winner[] {
  const holders = award.winners.filter(({ prize }) => prize);
  return holders.length && !isUndecided(ledger, award) ? holders : award.winners;
}
