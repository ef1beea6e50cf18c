import { expect, test } from 'vitest';
import { card } from '../../../testing/helpers.ts';
import { holderOf } from './panel.ts';

const { code, rows } = card('T1C3SGBK');
const lan = { id: 'a', name: 'Lan', hands: { tantan: [code] } };
const roomOf = (...seats) => ({ isInside: true, state: { seats } });

test('a seat is found by its card’s code, and by a row read out in any order', () => {
  expect(holderOf(roomOf(lan), { code })).toBe(lan);
  expect(holderOf(roomOf(lan), { numbers: [...rows[3]].reverse() })).toBe(lan);
});

test('a code of no seat is from outside, but numbers may be from paper or from two guests', () => {
  expect(holderOf(roomOf(lan), { code: 'T000000Z' })).toBeNull();
  expect(holderOf(roomOf(lan), { numbers: [...rows[0].slice(1), rows[1][0]] })).toBeUndefined();
  expect(holderOf(roomOf(lan, { ...lan, id: 'b' }), { numbers: rows[0] })).toBeUndefined();
});
