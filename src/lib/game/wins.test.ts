import { expect, test } from 'vitest';
import { BINGO_90 } from './bingo90.ts';
import { TAN_TAN } from './tan-tan.ts';
import {
  awardsOf,
  EMPTY_EVENING,
  prizeInPlay,
  recordWin,
  removeWin,
  withdrawWins,
} from './wins.ts';

const win = (changes = {}) => ({
  roundId: 1,
  prize: 'kinh',
  draw: 40,
  numbers: [1, 2, 3, 4, 5],
  name: '',
  code: null,
  sheet: null,
  ...changes,
});
const evening = (...wins) => wins.reduce(recordWin, EMPTY_EVENING);

test('wins of one prize on one draw are a tie; other prizes, draws and rounds stand apart', () => {
  const all = evening(
    win({ draw: 50 }),
    win(),
    win({ numbers: [1, 6, 7, 8, 9] }),
    win({ prize: 'oneRow' }),
    win({ roundId: 2 }),
  );
  expect(awardsOf(all, 1).map(({ prize, draw, wins }) => [prize, draw, wins.length])).toEqual([
    ['kinh', 40, 2],
    ['oneRow', 40, 1],
    ['kinh', 50, 1],
  ]);
  expect(all.rounds).toEqual([1, 2]);
});

test('a claim recorded twice counts once, but two named people may hold the same row', () => {
  expect(evening(win(), win(), win({ code: 'T1C3SGBK' })).wins).toHaveLength(1);
  const both = evening(win({ name: 'An' }), win({ name: 'Bình' }));
  expect(both.wins).toHaveLength(2);
  expect(removeWin(both, win({ name: 'An' })).wins).toEqual([win({ name: 'Bình' })]);
});

test('undoing a draw withdraws only the wins of that round that needed it', () => {
  const all = evening(win({ draw: 39 }), win(), win({ roundId: 2 }));
  expect(withdrawWins(all, 1, 39).wins).toEqual([win({ draw: 39 }), win({ roundId: 2 })]);
});

test('Bingo 90 moves on to the next prize, and Tân Tân plays on for the same', () => {
  const after = (rules, ...prizes) =>
    prizeInPlay(
      rules,
      prizes.map((prize) => ({ prize })),
    )?.id;
  expect(after(BINGO_90)).toBe('oneRow');
  expect(after(BINGO_90, 'oneRow')).toBe('twoRows');
  expect(after(BINGO_90, 'twoRows')).toBe('fullCard');
  expect(after(BINGO_90, 'oneRow', 'fullCard')).toBeUndefined();
  expect(after(TAN_TAN, 'kinh')).toBe('kinh');
});

test('a name added afterwards names the win, and makes no tie', () => {
  expect(evening(win(), win({ name: 'Lan' })).wins).toEqual([win({ name: 'Lan' })]);
});
