import type { Card } from './card.ts';
import { ascending, at } from './numbers.ts';
import type { DrawOrder } from './round.ts';
import type { Prize } from './rule-set.ts';
import { completedAt, countMissing } from './verdict.ts';

/** The sheets, by number, that one draw made winners. More than one is a tie. */
export interface Finish {
  readonly draw: number;
  readonly sheets: readonly number[];
}

/** How the sheets in play stand for one prize. */
export interface Standing {
  readonly prize: Prize;
  /** How many sheets one more number could make winners. */
  readonly waiting: number;
  /** Earliest first. A prize that does not repeat goes to the first finish alone. */
  readonly finishes: readonly Finish[];
}

function standingFor(prize: Prize, sheets: readonly Card[], order: DrawOrder): Standing {
  const byDraw = new Map<number, number[]>();
  let waiting = 0;
  sheets.forEach(({ rows }, index) => {
    const draws: number[] = [];
    let oneShort = false;
    for (const row of rows) {
      const missing = countMissing(row, order);
      if (missing === 0) draws.push(completedAt(row, order));
      else if (missing === 1) oneShort = true;
    }
    if (oneShort && (prize.repeats || draws.length === prize.rows - 1)) waiting++;
    if (draws.length < prize.rows) return;
    for (const draw of prize.repeats ? draws : [at(ascending(draws), prize.rows - 1)]) {
      const winners = byDraw.get(draw);
      if (winners) winners.push(index + 1);
      else byDraw.set(draw, [index + 1]);
    }
  });
  const finishes = [...byDraw]
    .map(([draw, winners]) => ({ draw, sheets: winners }))
    .sort((a, b) => a.draw - b.draw);
  if (prize.repeats || !finishes.length) return { prize, waiting, finishes };
  return { prize, waiting: 0, finishes: finishes.slice(0, 1) };
}

export const standingsOf = (sheets: readonly Card[], order: DrawOrder): Standing[] =>
  sheets[0]?.rules.prizes.map((prize) => standingFor(prize, sheets, order)) ?? [];

export const wonAtDraw = (standings: readonly Standing[], draw: number): boolean =>
  standings.some(({ finishes }) => finishes.at(-1)?.draw === draw);
