import { expect, test } from 'vitest';
import { card } from '../../../testing/helpers.ts';
import {
  addPaperCards,
  clearMarks,
  dealLike,
  handOf,
  isPair,
  isWorthKeeping,
  setMark,
} from './hand.ts';
import { awaitedOnAny, winsOf } from './progress.ts';
import { seededRandom } from '../random.ts';

const [SHEET, OTHER, TICKET] = ['T1C3SGBK', 'T000000Z', 'B1C3SGB6'].map(card);
const PAIR = ['P000000X', 'P000001T'].map(card);

test.each([
  ['no card', handOf([]), false],
  ['one dealt card', handOf([SHEET]), false],
  ['a mark taken off again', { cards: [SHEET], taps: [10, 10] }, false],
  ['a mark', setMark(handOf([SHEET]), 10, true), true],
  ['two cards', handOf([SHEET, OTHER]), true],
  ['a card with no code', handOf([{ ...SHEET, code: null }]), true],
  ['a card from paper, cleared', clearMarks(addPaperCards(handOf([]), [SHEET])), true],
])('whether a hand is worth keeping: %s', (_, hand, worth) => {
  expect(isWorthKeeping(hand)).toBe(worth);
});

test('a new deal gives a pair only for a pair, and only under its rules', () => {
  const deal = (cards, { rules }) => dealLike(handOf(cards), rules, seededRandom(1));
  expect(isPair(deal(PAIR, SHEET))).toBe(true);
  expect(isPair(deal([SHEET, OTHER], SHEET))).toBe(false);
  expect(deal(PAIR, TICKET).map(({ rules }) => rules.id)).toEqual(['bingo90', 'bingo90']);
});

test('the wins that stand are each Tân Tân row, and a ticket’s best prize', () => {
  const wins = (held) =>
    winsOf([held], new Set(held.rows.slice(0, 2).flat())).map(({ goal }) => goal.id);
  expect(wins(SHEET)).toEqual(['kinh', 'kinh']);
  expect(wins(TICKET)).toEqual(['twoRows']);
});

test('a number that two cards wait for is named once', () => {
  expect(awaitedOnAny([SHEET, OTHER], new Set([43, 50, 70, 81, 1, 40, 51, 71]))).toEqual([10]);
});
