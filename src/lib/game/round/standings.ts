import type { Card } from '../cards/card.ts';
import { ascending, at, LAST_NUMBER, ROW_SIZE } from '../numbers.ts';
import type { Goal } from '../cards/rule-set.ts';
import { isGone, isReached, winsFor, type Play } from '../evening/goals.ts';
import { awardId } from '../evening/wins.ts';

/** The sheets, by number, that one draw made winners. More than one is a tie. */
export interface Finish {
  readonly draw: number;
  readonly sheets: readonly number[];
}

/** How the sheets in play stand for one goal. It goes on until that goal is gone. */
export interface Standing {
  readonly goal: Goal;
  /** The sheets, by number, that one more number could make winners. */
  readonly waiting: readonly number[];
  /** Earliest first. */
  readonly finishes: readonly Finish[];
}

// Every draw reads 45,000 numbers for 1,000 sheets, which is far quicker from one block of memory.
const packed = new WeakMap<readonly Card[], Uint8Array>();

function numbersOf(sheets: readonly Card[]): Uint8Array {
  const numbers = packed.get(sheets) ?? Uint8Array.from(sheets.flatMap(({ rows }) => rows.flat()));
  packed.set(sheets, numbers);
  return numbers;
}

/** `drawOf` holds each number's draw, or 0. */
function standingFor(goal: Goal, sheets: readonly Card[], drawOf: Uint8Array): Standing {
  const numbers = numbersOf(sheets);
  const perSheet = numbers.length / sheets.length;
  const byDraw = new Map<number, number[]>();
  const waiting: number[] = [];
  for (let index = 0; index < sheets.length; index++) {
    const draws: number[] = [];
    let oneShort = false;
    for (let row = index * perSheet; row < (index + 1) * perSheet; row += ROW_SIZE) {
      let missing = 0;
      let last = 0;
      for (let place = 0; place < ROW_SIZE && missing < 2; place++) {
        const draw = drawOf[numbers[row + place] ?? 0] ?? 0;
        if (draw === 0) missing++;
        else if (draw > last) last = draw;
      }
      if (missing === 0) draws.push(last);
      else if (missing === 1) oneShort = true;
    }
    if (oneShort && (goal.repeats || draws.length === goal.rows - 1)) waiting.push(index + 1);
    if (draws.length < goal.rows) continue;
    for (const draw of goal.repeats ? draws : [at(ascending(draws), goal.rows - 1)]) {
      const winners = byDraw.get(draw);
      if (winners) winners.push(index + 1);
      else byDraw.set(draw, [index + 1]);
    }
  }
  const finishes = [...byDraw]
    .map(([draw, winners]) => ({ draw, sheets: winners }))
    .sort((a, b) => a.draw - b.draw);
  return { goal, waiting, finishes };
}

/** One standing for each goal that is still to be had, the one in play first. Sheets share a rule set. */
export function standingsOf(sheets: readonly Card[], play: Play): Standing[] {
  const rules = sheets[0]?.rules;
  if (rules?.id !== play.rules) return [];
  const drawOf = new Uint8Array(LAST_NUMBER + 1);
  play.called.forEach((number, index) => (drawOf[number] = index + 1));
  return rules.goals
    .filter((goal) => !isGone(goal, play))
    .map((goal) => standingFor(goal, sheets, drawOf));
}

/** Whether the latest draw won one of these sheets a goal that is still to be had. */
export const wonJustNow = (sheets: readonly Card[], play: Play): boolean =>
  standingsOf(sheets, play).some(({ finishes }) => finishes.at(-1)?.draw === play.called.length);

/**
 * The finishes that wait for the host, earliest first, without the sheets that he has dealt with.
 * Once a Kinh has no place left to win, only a tie with a winner or the latest draw is news.
 */
export function unrecordedFinishes(sheets: readonly Card[], play: Play): Finish[] {
  const struck = play.ledger.struck.filter(
    ({ roundId, status }) => roundId === play.round && status === 'struck',
  );
  return standingsOf(sheets, play)
    .flatMap(({ goal, finishes }) => {
      const given = winsFor(goal, play);
      const heard = [...given, ...struck];
      const isOpen = !isReached(goal, play);
      return finishes.flatMap(({ draw, sheets }) => {
        const award = awardId(play.round, goal.id, play.called[draw - 1] ?? 0);
        const isNews =
          isOpen || draw === play.called.length || given.some((win) => win.award === award);
        const isHeard = (sheet: number): boolean =>
          heard.some((win) => win.sheet === sheet && win.award === award);
        return isNews ? { draw, sheets: sheets.filter((sheet) => !isHeard(sheet)) } : [];
      });
    })
    .filter(({ sheets }) => sheets.length)
    .sort((a, b) => a.draw - b.draw);
}
