import { fillLayout, type Layout } from './grid.ts';
import { at, COLUMNS, range, ROW_SIZE } from './numbers.ts';
import { shuffled, type Random } from './random.ts';
import type { RuleSet } from './rule-set.ts';

const COLUMN_SIZE = 5;

/** The 51 ways to fill five of nine cells with no three side by side, as strings of 0 and 1. */
export const ROW_PATTERNS: readonly string[] = range(2 ** 9)
  .map((bits) => bits.toString(2).padStart(9, '0'))
  .filter((row) => row.replaceAll('0', '').length === ROW_SIZE && !row.includes('111'));

// Read as decimal numbers, patterns add up column by column: a whole card makes 555555555.
const WEIGHTS = ROW_PATTERNS.map(Number);
const WHOLE_CARD = Number(String(COLUMN_SIZE).repeat(9));
const PATTERN_BY_WEIGHT = new Map(WEIGHTS.map((weight, pattern) => [weight, pattern]));
const CHOICES = ROW_PATTERNS.length;

/**
 * Draws eight rows freely and keeps them only if the ninth, which the column counts force, is a
 * pattern too. That makes every layout equally likely; picking among rows that still fit would not.
 */
function dealLayout(random: Random): Layout {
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
    const ninth = PATTERN_BY_WEIGHT.get(WHOLE_CARD - weightOf(top) - weightOf(bottom));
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
  prizes: [{ id: 'kinh', rows: 1, repeats: true }],
  dealStrip(random) {
    const layout = dealLayout(random);
    const columns = COLUMNS.map((numbers) => shuffled(numbers, random).slice(0, COLUMN_SIZE));
    return [fillLayout(layout, columns)];
  },
};
