import * as v from 'valibot';
import type { Card } from '#lib/game/card.ts';
import { allDifferent, LAST_NUMBER } from '#lib/game/numbers.ts';
import type { Random } from '#lib/game/random.ts';
import { newRound, type Round } from '#lib/game/round.ts';
import type { Flaw, Format } from '#lib/storage/format.ts';
import { encodeCard, GameNumber, restoreCard } from '#lib/storage/stored-card.ts';

const Numbers = v.pipe(
  v.array(GameNumber),
  v.check((numbers) => allDifferent(numbers)),
);
const Deck = v.pipe(Numbers, v.length(LAST_NUMBER));
const Parts = v.looseObject({ called: Numbers });

export function roundFormat(random: Random): Format<Round> {
  /** What was called is what the room has marked, so it is kept even if the deck is not. */
  function withDeck(id: unknown, called: number[], deck: unknown, flaw: Flaw): Round {
    if (typeof id === 'number' && v.is(Deck, deck)) return { id, deck, called };
    flaw();
    return { ...newRound(random), called, ...(typeof id === 'number' && { id }) };
  }
  return {
    key: 'loto_master',
    version: 1,
    initial: () => newRound(random),
    restore(data, flaw) {
      const { id, called, deck } = v.parse(Parts, data);
      return withDeck(id, called, deck, flaw);
    },
    earlier: {
      keys: ['loto_master'],
      restore([data], flaw) {
        if (data === null) return newRound(random);
        const { called, remaining } = v.parse(Parts, data);
        // Every tab gives it the same id, since it is not written again until the next draw.
        return withDeck(0, called, [called, remaining].flat(), flaw);
      },
    },
  };
}

const restoreOwnCard = (data: unknown): Card | null => (data === null ? null : restoreCard(data));

export const HOST_CARD_FORMAT: Format<Card | null> = {
  key: 'loto_master_card',
  version: 1,
  initial: () => null,
  encode: (card) => card && encodeCard(card),
  restore: restoreOwnCard,
  // Its crosses follow from the round, so `loto_master_card_crossed` adds nothing.
  earlier: { keys: ['loto_master_card_grid'], restore: ([grid]) => restoreOwnCard(grid) },
};
