import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyCode, anyText, card, valueOf } from '../../testing/helpers.ts';
import { BINGO_90 } from './bingo90.ts';
import { cardOf } from './card.ts';
import { numbersTypedSoFar, parseClaim } from './claim-input.ts';
import { isNumber, NUMBERS } from './numbers.ts';
import { drawOrder } from './round.ts';
import { TAN_TAN } from './tan-tan.ts';
import { crowdedNumbers, judgeClaim, mainVerdict } from './verdict.ts';

const ROW = [5, 26, 39, 58, 78];
const [A, TICKET] = ['T1C3SGBK', 'B1C3SGB6'].map(card);
const SHEETS = [...Array(16).fill(TICKET), A];
const parse = (typed, rules = TAN_TAN) => parseClaim(typed, rules, SHEETS);
const judge = (typed, called, rules?) =>
  judgeClaim(valueOf(parse(typed, rules)), drawOrder(called));

describe('reading a claim', () => {
  test.each([
    '5 26 39 58 78',
    '05, 26, 39, 58, 78',
    '78-58-39-26-5',
    '5.26.39.58.78',
    '  5;26 ;39\t58  78, ',
    '5/26/39/58/78',
    '5 – 26 — 39\n58\u00a078',
    '５，２６，３９，５８，７８',
    '\ufeff5 26 39 58 và 78',
    'số 5 + 26 + 39 + 58 + 78',
    '0526395878',
    'O5 26 39 58 78',
    '[5, 26, 39, 58, 78]',
    'Kinh! 5 26 39 58 78',
    '5 26 39 58 va\u0300 78',
  ])('%j is the row', (typed) => expect(valueOf(parse(typed)).numbers).toEqual(ROW));

  test.each([
    'tờ 17',
    '#17',
    '17',
    'TO17',
    'Tờ số 017.',
    'to\u031b\u0300 17',
    'vé 17',
    'số tờ 17',
    'tờ thứ 17',
    'bảng T1C3SGBK',
    'Tờ 17 T1C3 SGBK',
    'sheet no. 17',
    't1c3-sgbk',
  ])('%j is sheet 17', (typed) => expect(valueOf(parse(typed))).toEqual({ card: A, sheet: 17 }));

  test('a code that begins like "tờ" is still a code', () => {
    expect(valueOf(parse('TO00000Z')).card.code).toBe('T000000Z');
  });

  test.each([
    ['5 26 39 58', { cause: 'count', given: 4, allowed: [5] }],
    ['5 26 39 58 78 80', { cause: 'count', given: 6 }],
    ['5 26 26 58 78', { cause: 'repeated', number: 26 }],
    ['5 26 39 58 91', { cause: 'outOfRange', text: '91' }],
    ['0 26 39 58 78', { cause: 'outOfRange', text: '0' }],
    ['5 2639 58 78', { cause: 'runTogether', text: '2639' }],
    ['5 26 ba 58 78', { cause: 'word', text: 'ba' }],
    ['năm 26 39 58 78', { cause: 'word', text: 'năm' }],
    ['năm hai sáu ba chín', { cause: 'word', text: 'năm' }],
    ['', { cause: 'emptyClaim' }],
    [' , ', { cause: 'emptyClaim' }],
    ['18', { cause: 'noSuchSheet', sheet: 18, count: 17 }],
    ['tờ 0', { cause: 'noSuchSheet', sheet: 0 }],
    ['T1C3SGKB', { cause: 'checksum' }],
    ['T1C3SGBU', { cause: 'character' }],
    ['S1C3SGB9', { cause: 'otherKind' }],
    ['5 '.repeat(1e5), { cause: 'tooLong' }],
  ])('wrong claim %# names its cause', (typed, problem) => {
    expect(parse(typed)).toMatchObject({ ok: false, problem });
  });

  test('a sheet number needs a set', () => {
    expect(parseClaim('17', TAN_TAN, null)).toMatchObject({ problem: { cause: 'noSet' } });
  });

  test('in Bingo 90, five, ten and fifteen numbers claim the three prizes', () => {
    const prize = (count) => parse(NUMBERS.slice(0, count).join(' '), BINGO_90).value?.prize.id;
    expect([5, 10, 15, 7].map(prize)).toEqual(['oneRow', 'twoRows', 'fullCard', undefined]);
  });

  test('any text gives a verdict or a cause', async () => {
    await fc.assert(
      fc.property(anyText, (typed) => {
        const parsed = parse(typed);
        expect(parsed.ok ? judge(typed, ROW)[0].outcome : parsed.problem.cause).toMatch(/^\w+$/);
        expect(numbersTypedSoFar(typed).every(isNumber)).toBe(true);
      }),
      { numRuns: 3000 },
    );
  });
});

describe('judging', () => {
  test('a row is on time, late or incomplete by the draw alone', () => {
    const typed = ROW.join(' ');
    expect(judge(typed, [1, ...ROW])).toMatchObject([{ outcome: 'onTime', draw: 6 }]);
    expect(judge(typed, [...ROW, 1])).toMatchObject([{ outcome: 'late', draw: 5 }]);
    expect(judge(typed, [5, 39, 58])).toMatchObject([{ outcome: 'incomplete', missing: [26, 78] }]);
    expect(judge(typed, [])).toMatchObject([{ outcome: 'incomplete', missing: ROW }]);
  });

  test('a Tân Tân card is judged by its latest full row, or else its nearest', () => {
    const both = [...A.rows[4], ...A.rows[1]];
    expect(judge(A.code, both)).toMatchObject([{ outcome: 'onTime', rows: [1] }]);
    expect(judge(A.code, [...both, 2])).toMatchObject([{ outcome: 'late', rows: [1], draw: 10 }]);
    expect(judge(A.code, [10, 7, 35])).toMatchObject([{ rows: [7], missing: [49, 68, 90] }]);
  });

  test('a ticket is judged for each prize by the draw that completed it', () => {
    const verdicts = judge(TICKET.code, [...TICKET.rows[2], ...TICKET.rows[0]]);
    expect(verdicts).toMatchObject([
      { outcome: 'late', draw: 5, rows: [2] },
      { outcome: 'onTime', draw: 10, rows: [0, 2] },
      { outcome: 'incomplete', missing: TICKET.rows[1] },
    ]);
    expect(BINGO_90.prizes.map((prize) => mainVerdict(verdicts, prize).prize.rows)).toEqual([
      2, 2, 3,
    ]);
  });

  test('a card is on time exactly when the latest draw filled a row', async () => {
    await fc.assert(
      fc.property(
        anyCode('card'),
        fc.shuffledSubarray([...NUMBERS], { minLength: 50 }),
        (code, called) => {
          const held = cardOf(code);
          const filled = held.rows.some(
            (row) => row.includes(called.at(-1)) && row.every((number) => called.includes(number)),
          );
          const verdicts = judgeClaim({ card: held, sheet: null }, drawOrder(called));
          expect(verdicts.some(({ outcome }) => outcome === 'onTime')).toBe(filled);
        },
      ),
      { numRuns: 500 },
    );
  });

  test('numbers that cannot share a row are pointed out', () => {
    expect(crowdedNumbers(judge('5 26 27 58 78', [])[0])).toEqual([26, 27]);
    expect(crowdedNumbers(judge(ROW.join(' '), [])[0])).toEqual([]);
  });
});
