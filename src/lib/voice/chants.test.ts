import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { NUMBERS } from '../game/numbers.ts';
import { seededRandom } from '../game/random.ts';
import { chantsFor, pickChant } from './chants.ts';
import { wordsOf } from './phrases.ts';

const lastSyllable = (text) =>
  text
    .match(/\p{L}+/gu)
    .at(-1)
    .toLowerCase();

/** A syllable without its tone and its opening consonants. */
const rime = (syllable) =>
  syllable
    .normalize('NFD')
    .replace(/[\u0300\u0301\u0303\u0309\u0323]/g, '')
    .normalize()
    .replace(/^(qu|gi(?=[aăâeêoôơuư])|[bcdđghklmnprstvx]+)/, '');

test('numbers are worded as callers say them', () => {
  expect([11, 14, 15, 20, 21, 24, 25].map(wordsOf)).toEqual([
    'mười một',
    'mười bốn',
    'mười lăm',
    'hai mươi',
    'hai mươi mốt',
    'hai mươi bốn',
    'hai mươi lăm',
  ]);
  expect(new Set(NUMBERS.map(wordsOf)).size).toBe(90);
});

test('the rime keeps vowels apart and ignores tones', () => {
  expect(['một', 'tốt', 'quà', 'năm', 'tám', 'cười'].map(rime)).toEqual([
    'ôt',
    'ôt',
    'a',
    'ăm',
    'am',
    'ươi',
  ]);
});

test('every number has four or more couplets that rhyme with it, and do not say it', () => {
  for (const number of NUMBERS) {
    const syllable = lastSyllable(wordsOf(number));
    expect(chantsFor(number).length).toBeGreaterThanOrEqual(4);
    for (const { lines } of chantsFor(number)) {
      expect(lines).toHaveLength(2);
      expect(rime(lastSyllable(lines[1])), lines[1]).toBe(rime(syllable));
      expect(lastSyllable(lines[1])).not.toBe(syllable);
    }
  }
});

test('no verse comes twice running', async () => {
  await fc.assert(
    fc.property(
      fc.nat(),
      fc.array(fc.constantFrom(1, 11, 21, 2), { size: 'medium' }),
      (seed, numbers) => {
        const random = seededRandom(seed);
        const sung = [];
        for (const number of numbers) sung.push(pickChant(number, sung, random).clip);
        return sung.every((clip, index) => clip !== sung[index - 1]);
      },
    ),
  );
});
