import * as v from 'valibot';
import { handOf, MAX_CARDS, withCards, type Hand } from '#lib/game/cards/hand.ts';
import { GameNumber } from '#lib/game/fields.ts';
import { Fields, soundItems, type Format } from '#lib/storage/format.ts';
import { encodeCard, restoreCard } from '#lib/storage/stored-card.ts';

export const HAND_FORMAT: Format<Hand> = {
  key: 'loto_cards',
  version: 2,
  initial: () => handOf([]),
  encode: (hand) => ({ ...hand, cards: hand.cards.map(encodeCard) }),
  restore(data, flaw) {
    const parts = v.parse(Fields, data);
    const cards = soundItems(parts.cards, restoreCard, flaw);
    const taps = soundItems(parts.taps, (tap) => v.parse(GameNumber, tap), flaw);
    const hand = withCards({ cards, taps }, cards.slice(0, MAX_CARDS));
    if (hand.cards.length < cards.length || hand.taps.length < taps.length) flaw();
    return parts.fromPaper === true ? { ...hand, fromPaper: true } : hand;
  },
  earlier: {
    keys: ['loto_grid', 'loto_crossed'],
    restore([grid, crossed], flaw) {
      if (grid === undefined || grid === null) return handOf([]);
      const card = restoreCard(grid);
      const cells = crossed ?? [];
      if (!v.is(v.array(v.array(v.boolean())), cells)) {
        flaw();
        return handOf([card]);
      }
      const taps = card.grid.flatMap((numbers, row) =>
        numbers.filter((number, column) => number && cells[row]?.[column]),
      );
      return { cards: [card], taps };
    },
  },
};
