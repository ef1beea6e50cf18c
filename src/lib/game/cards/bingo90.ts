import { fillLayout, type Layout } from './grid.ts';
import { at, COLUMNS, range, ROW_SIZE } from '../numbers.ts';
import { shuffled, type Random } from '../random.ts';
import type { RuleSet } from './rule-set.ts';

const ROWS = 3;
const TICKETS = 6;

/** Each ticket gets one number of every column. These 36 are left over, named by their column. */
const SPARES = COLUMNS.flatMap((numbers, column) => numbers.slice(TICKETS).map(() => column));
const SPARES_EACH = SPARES.length / TICKETS;

/** How many numbers each ticket of a strip has in each column. */
function dealColumnSizes(random: Random): number[][] {
  for (;;) {
    const spares = shuffled(SPARES, random);
    const tickets = range(TICKETS).map(() => {
      const share = spares.splice(0, SPARES_EACH);
      return COLUMNS.map((_, column) => 1 + share.filter((spare) => spare === column).length);
    });
    if (tickets.every((sizes) => sizes.every((size) => size <= ROWS))) return tickets;
  }
}

/** Any of the layouts with these column sizes and five a row, each equally likely. */
function dealLayout(sizes: readonly number[], random: Random): Layout {
  for (;;) {
    // A column's cells run on from a random row and wrap round, which covers every choice.
    const starts = sizes.map(() => random(ROWS));
    const layout = range(ROWS).map((row) =>
      sizes.map((size, column) => (row + at(starts, column)) % ROWS < size),
    );
    if (layout.every((row) => row.filter(Boolean).length === ROW_SIZE)) return layout;
  }
}

export const BINGO_90: RuleSet = {
  id: 'bingo90',
  letters: { card: 'B', set: 'R' },
  rowsPerCard: ROWS,
  stripSize: TICKETS,
  goals: [
    { id: 'oneRow', rows: 1, repeats: false },
    { id: 'twoRows', rows: 2, repeats: false },
    { id: 'fullCard', rows: 3, repeats: false },
  ],
  dealStrip(random) {
    const piles = COLUMNS.map((numbers) => shuffled(numbers, random));
    return dealColumnSizes(random).map((sizes) =>
      fillLayout(
        dealLayout(sizes, random),
        sizes.map((size, column) => at(piles, column).splice(0, size)),
      ),
    );
  },
};
