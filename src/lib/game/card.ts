import { formatCode, parseCode, randomCode, type Code, type CodeProblem } from './code.ts';
import { isPlayable, numbersByRow, type Grid } from './grid.ts';
import { at } from './numbers.ts';
import { seededRandom, type Random } from './random.ts';
import type { RuleSet } from './rule-set.ts';
import { RULE_SETS } from './rule-sets.ts';
import { accept, type Parsed } from './typed-text.ts';

export interface Card {
  readonly rules: RuleSet;
  /** Null for a card that was not dealt here. */
  readonly code: string | null;
  readonly grid: Grid;
  /** Each row's five numbers. */
  readonly rows: Grid;
}

export type DealtCard = Card & { readonly code: string };

/** The cards of one strip. Their seeds follow one another, so each code rebuilds its own card. */
export function stripOf(rules: RuleSet, strip: number): DealtCard[] {
  return rules.dealStrip(seededRandom(strip)).map((grid, place) => ({
    rules,
    code: formatCode({ kind: 'card', rules, seed: strip * rules.stripSize + place }),
    grid,
    rows: numbersByRow(grid),
  }));
}

export const cardOf = ({ rules, seed }: Code): DealtCard =>
  at(stripOf(rules, Math.floor(seed / rules.stripSize)), seed % rules.stripSize);

export const dealCard = (rules: RuleSet, random: Random): DealtCard =>
  cardOf(randomCode('card', rules, random));

export function parseCard(typed: string): Parsed<DealtCard, CodeProblem> {
  const code = parseCode(typed, 'card');
  return code.ok ? accept(cardOf(code.value)) : code;
}

/** A card that has numbers but no code, such as a sheet from a shop. */
export function cardFromGrid(grid: Grid): Card | undefined {
  const rules = RULE_SETS.find(({ rowsPerCard }) => rowsPerCard === grid.length);
  if (!rules || !isPlayable(grid)) return undefined;
  return { rules, code: null, grid, rows: numbersByRow(grid) };
}
