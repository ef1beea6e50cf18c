import type { Card } from './card.ts';
import { ascending, at, LAST_NUMBER, ROW_SIZE } from './numbers.ts';
import type { DrawOrder } from './round.ts';
import type { Prize } from './rule-set.ts';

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

// Every draw reads 45,000 numbers for 1,000 sheets, which is far quicker from one block of memory.
const packed = new WeakMap<readonly Card[], Uint8Array>();

function numbersOf(sheets: readonly Card[]): Uint8Array {
  const numbers = packed.get(sheets) ?? Uint8Array.from(sheets.flatMap(({ rows }) => rows.flat()));
  packed.set(sheets, numbers);
  return numbers;
}

/** `drawOf` holds each number's draw, or 0. */
function standingFor(prize: Prize, sheets: readonly Card[], drawOf: Uint8Array): Standing {
  const numbers = numbersOf(sheets);
  const perSheet = numbers.length / sheets.length;
  const byDraw = new Map<number, number[]>();
  let waiting = 0;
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
    if (oneShort && (prize.repeats || draws.length === prize.rows - 1)) waiting++;
    if (draws.length < prize.rows) continue;
    for (const draw of prize.repeats ? draws : [at(ascending(draws), prize.rows - 1)]) {
      const winners = byDraw.get(draw);
      if (winners) winners.push(index + 1);
      else byDraw.set(draw, [index + 1]);
    }
  }
  const finishes = [...byDraw]
    .map(([draw, winners]) => ({ draw, sheets: winners }))
    .sort((a, b) => a.draw - b.draw);
  if (prize.repeats || !finishes.length) return { prize, waiting, finishes };
  return { prize, waiting: 0, finishes: finishes.slice(0, 1) };
}

export function standingsOf(sheets: readonly Card[], order: DrawOrder): Standing[] {
  const drawOf = new Uint8Array(LAST_NUMBER + 1);
  for (const [number, draw] of order) drawOf[number] = draw;
  return sheets[0]?.rules.prizes.map((prize) => standingFor(prize, sheets, drawOf)) ?? [];
}

export const wonAtDraw = (standings: readonly Standing[], draw: number): boolean =>
  standings.some(({ finishes }) => finishes.at(-1)?.draw === draw);

function fillsARow(sheets: readonly Card[], order: DrawOrder, number: number): boolean {
  const numbers = numbersOf(sheets);
  for (let place = -1; (place = numbers.indexOf(number, place + 1)) >= 0;) {
    const row = place - (place % ROW_SIZE);
    let called = 0;
    while (called < ROW_SIZE && order.has(numbers[row + called] ?? 0)) called++;
    if (called === ROW_SIZE) return true;
  }
  return false;
}

/** Whether the latest draw made a winner. A draw waits for this, so the standings are a last resort. */
export function wonJustNow(sheets: readonly Card[], order: DrawOrder): boolean {
  const latest = [...order.keys()].at(-1);
  if (latest === undefined || !fillsARow(sheets, order, latest)) return false;
  const anyRowWins = sheets[0]?.rules.prizes.some(({ rows, repeats }) => repeats && rows === 1);
  return anyRowWins || wonAtDraw(standingsOf(sheets, order), order.size);
}
