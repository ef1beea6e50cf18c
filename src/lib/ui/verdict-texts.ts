import type { Doubt } from '#lib/game/claims/claims.ts';
import {
  headlineOf,
  type Headline,
  type JudgedClaim,
  type Ruling,
} from '#lib/game/claims/judge.ts';
import { earlierPrizes, wasStruckOut } from '#lib/game/claims/offers.ts';
import { crowdedNumbers } from '#lib/game/claims/verdict.ts';
import { givenFor, prizeHolders } from '#lib/game/evening/goals.ts';
import { isolated } from '#lib/game/names.ts';
import type { View } from '#lib/game/view.ts';
import { m } from '#lib/paraglide/messages.js';
import { earlierPrizeText, prizeText, winnerName, winnerNames } from './award-texts.ts';
import { GOAL_LOOKS } from './goal-texts.ts';

export const HEADLINES: Readonly<Record<Headline, () => string>> = {
  onTime: m.verdict_on_time,
  late: m.verdict_late,
  incomplete: m.verdict_incomplete,
  won: m.verdict_won,
  gone: m.verdict_gone,
};

const DOUBT_TEXTS: Readonly<Record<Doubt, () => string>> = {
  otherRules: m.doubt_other_rules,
  outsideSet: m.doubt_outside_set,
  outsideRoom: m.doubt_outside_room,
  joinedLate: m.doubt_joined_late,
};

export function verdictDetail({ outcome, standing, draw, missing }: Ruling): string {
  if (draw === null) return m.verdict_missing({ numbers: missing.join(', ') });
  if (standing === 'won' && outcome === 'onTime') return m.verdict_won_on_time({ draw });
  if (standing === 'won' || standing === 'gone') return m.verdict_complete_at({ draw });
  return outcome === 'late' ? m.verdict_late_detail({ draw }) : m.verdict_on_time_detail({ draw });
}

/** "Một hàng: Hô trễ. Đã đủ từ lượt 31." */
export function verdictLine(ruling: Ruling, withHeadline = true): string {
  const goal = ruling.goal.repeats ? '' : `${GOAL_LOOKS[ruling.goal.id].name()}: `;
  const headline = withHeadline ? `${HEADLINES[headlineOf(ruling)]()}. ` : '';
  return goal + headline + verdictDetail(ruling);
}

/** What this card has won in the round already, a line for each win. */
export const alreadyWon = ({ won }: JudgedClaim, { evening }: View): string[] =>
  evening.wins
    .filter(({ id }) => won.includes(id))
    .map((win) => m.already_won({ name: winnerName(win), goal: isolated(prizeText(win)) }));

/** Says who has the goal, or that it was passed over. */
function givenText({ goal, standing, award }: Ruling, view: View): string {
  const holders = standing === 'open' ? prizeHolders(goal, award, view) : [];
  if (holders[0])
    return m.prize_held({ goal: isolated(holders[0].words), names: winnerNames(holders) });
  if (standing !== 'gone' && standing !== 'replace') return '';
  const given = givenFor(goal, view);
  return given[0]
    ? m.prize_gone({ draw: given[0].draw, names: winnerNames(given) })
    : m.prize_passed();
}

/** Reasons for the host to look twice. */
export function warningsOn(claim: JudgedClaim, view: View): string[] {
  const crowded = crowdedNumbers(claim.verdict);
  const [earlier] = earlierPrizes(claim, view.evening);
  return [
    givenText(claim.verdict, view),
    earlier && claim.verdict.standing !== 'won' ? earlierPrizeText(earlier) : '',
    wasStruckOut(claim, view) ? m.was_struck_out() : '',
    claim.doubt ? DOUBT_TEXTS[claim.doubt]() : '',
    crowded.length ? m.claim_crowded({ numbers: crowded.join(', ') }) : '',
  ].filter(Boolean);
}
