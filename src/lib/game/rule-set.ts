import type { Grid } from './grid.ts';
import type { Random } from './random.ts';

export type RuleSetId = 'tantan' | 'bingo90';
export type PrizeId = 'kinh' | 'oneRow' | 'twoRows' | 'fullCard';

export interface Prize {
  readonly id: PrizeId;
  /** How many full rows of one card it takes. */
  readonly rows: number;
  /** Whether each further full row wins it again. */
  readonly repeats: boolean;
}

/** Everything in which one way to play differs from another. */
export interface RuleSet {
  readonly id: RuleSetId;
  /** The first letter of its codes. A changed generator takes new letters. */
  readonly letters: { readonly card: string; readonly set: string };
  readonly rowsPerCard: number;
  /** How many cards are dealt, and printed, as one strip. */
  readonly stripSize: number;
  /** In the order in which they are played for. */
  readonly prizes: readonly [Prize, ...Prize[]];
  /** Printed codes depend on every call that this makes to `random`: never change it. */
  dealStrip(random: Random): Grid[];
}
