import { fillLayout, type Layout } from './grid.ts';
import { at, COLUMNS, range, ROW_SIZE } from '../numbers.ts';
import { shuffled, type Random } from '../random.ts';
import type { Dealer, RuleSet } from './rule-set.ts';

const COLUMN_SIZE = 5;

/** The 51 ways to fill five of nine cells with no three side by side, as strings of 0 and 1. */
export const ROW_PATTERNS: readonly string[] = range(2 ** 9)
  .map((bits) => bits.toString(2).padStart(9, '0'))
  .filter((row) => row.replaceAll('0', '').length === ROW_SIZE && !row.includes('111'));

// Read as decimal numbers, patterns add up column by column: five a column makes 555555555.
const WEIGHTS = ROW_PATTERNS.map(Number);
const PATTERN_BY_WEIGHT = new Map(WEIGHTS.map((weight, pattern) => [weight, pattern]));
const CHOICES = ROW_PATTERNS.length;

/**
 * Draws eight rows freely and keeps them only if the ninth, which the column counts force, is a
 * pattern too. That makes every layout equally likely; picking among rows that still fit would not.
 */
function dealLayout(columnSizes: readonly number[], random: Random): Layout {
  const wholeCard = Number(columnSizes.join(''));
  const weightOf = (four: number): number =>
    (WEIGHTS[four % CHOICES] ?? 0) +
    (WEIGHTS[((four / CHOICES) | 0) % CHOICES] ?? 0) +
    (WEIGHTS[((four / CHOICES ** 2) | 0) % CHOICES] ?? 0) +
    (WEIGHTS[(four / CHOICES ** 3) | 0] ?? 0);
  const rowsOf = (four: number): number[] =>
    range(4).map((row) => Math.floor(four / CHOICES ** row) % CHOICES);
  const fourRows = CHOICES ** 4;
  for (;;) {
    // One random number serves four rows, since a card takes some 790 tries.
    const top = random(fourRows);
    const bottom = random(fourRows);
    const ninth = PATTERN_BY_WEIGHT.get(wholeCard - weightOf(top) - weightOf(bottom));
    if (ninth !== undefined) {
      return [...rowsOf(top), ...rowsOf(bottom), ninth].map((pattern) =>
        Array.from(at(ROW_PATTERNS, pattern), (cell) => cell === '1'),
      );
    }
  }
}

export const TAN_TAN: RuleSet = {
  id: 'tantan',
  letters: { card: 'T', set: 'S' },
  rowsPerCard: 9,
  stripSize: 1,
  goals: [{ id: 'kinh', rows: 1, repeats: true }],
  dealStrip(random) {
    const layout = dealLayout(
      COLUMNS.map(() => COLUMN_SIZE),
      random,
    );
    const columns = COLUMNS.map((numbers) => shuffled(numbers, random).slice(0, COLUMN_SIZE));
    return [fillLayout(layout, columns)];
  },
};

/** Tân Tân sheets as a shop sells them: two that hold 1–90 once, with four to six a column. */
export const PAIRS: Dealer = {
  letters: { card: 'P', set: 'C' },
  stripSize: 2,
  dealStrip(random) {
    const rest = COLUMNS.map((numbers) => shuffled(numbers, random));
    // A column may pass one of its five on to the next. So fours and sixes take turns, on both
    // sheets, and neither gets a run of crowded columns that few layouts would fit.
    // Bit N says whether column N gets one from the column before it.
    const passes = 2 * random(2 ** 8);
    const passed = (column: number): number => (passes >> column) % 2;
    const taken = rest.map((pile, column) =>
      pile.splice(0, COLUMN_SIZE + passed(column) - passed(column + 1)),
    );
    return [taken, rest].map((columns) =>
      fillLayout(
        dealLayout(
          columns.map(({ length }) => length),
          random,
        ),
        columns,
      ),
    );
  },
};
