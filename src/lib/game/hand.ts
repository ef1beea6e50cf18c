import type { Card } from './card.ts';
import type { Marks } from './progress.ts';

export const MAX_CARDS = 4;

/** What one player holds. A tap counts on every card, and a second tap takes the mark off. */
export interface Hand {
  readonly cards: readonly Card[];
  readonly taps: readonly number[];
}

export const handOf = (cards: readonly Card[]): Hand => ({ cards, taps: [] });

export function marksOf({ taps }: Hand): Marks {
  const marks = new Set<number>();
  for (const number of taps) if (!marks.delete(number)) marks.add(number);
  return marks;
}

export const hasNumber = (card: Card, number: number): boolean =>
  card.rows.some((row) => row.includes(number));

const isHeld = (cards: readonly Card[], number: number): boolean =>
  cards.some((card) => hasNumber(card, number));

export const holdsCard = ({ cards }: Hand, { code }: Card): boolean =>
  cards.some((card) => card.code === code);

/** Drops the taps that none of these cards has a number for. */
export const withCards = ({ taps }: Hand, cards: readonly Card[]): Hand => ({
  cards,
  taps: taps.filter((number) => isHeld(cards, number)),
});

export function setMark(hand: Hand, number: number, marked: boolean): Hand {
  if (!isHeld(hand.cards, number) || marksOf(hand).has(number) === marked) return hand;
  return { ...hand, taps: [...hand.taps, number] };
}

export const undoTap = (hand: Hand): Hand => ({ ...hand, taps: hand.taps.slice(0, -1) });

export function addCard(hand: Hand, card: Card): Hand {
  if (hand.cards.length >= MAX_CARDS || holdsCard(hand, card)) return hand;
  return { ...hand, cards: [...hand.cards, card] };
}

export const removeCard = (hand: Hand, { code }: Card): Hand =>
  withCards(
    hand,
    hand.cards.filter((card) => card.code !== code),
  );
