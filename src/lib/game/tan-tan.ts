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
  const patterns = range(8);
  for (;;) {
    let rest = WHOLE_CARD;
    let picks = 0;
    for (let row = 0; row < 8; row++) {
      // One random number serves four rows, since a card takes some 790 tries.
      picks = row % 4 === 0 ? random(CHOICES ** 4) : Math.floor(picks / CHOICES);
      patterns[row] = picks % CHOICES;
      rest -= at(WEIGHTS, picks % CHOICES);
    }
    const ninth = PATTERN_BY_WEIGHT.get(rest);
    if (ninth !== undefined) {
      return [...patterns, ninth].map((pattern) =>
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
