import * as v from 'valibot';
import { cardFromGrid, parseCard, type Card } from '#lib/game/card.ts';
import type { Grid } from '#lib/game/grid.ts';
import { isNumber } from '#lib/game/numbers.ts';

export const GameNumber = v.custom<number>(isNumber);
const Cells = v.array(v.array(v.number()));

/** A card is stored as its code, or as its grid if it has none. */
export const encodeCard = (card: Card): string | Grid => card.code ?? card.grid;

export function restoreCard(data: unknown): Card {
  const dealt = typeof data === 'string' ? parseCard(data) : undefined;
  const card = dealt?.ok ? dealt.value : cardFromGrid(v.parse(Cells, data));
  if (!card) throw new TypeError('Not a card');
  return card;
}
