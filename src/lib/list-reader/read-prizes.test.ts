import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cleanName } from '#lib/game/names.ts';
import { readPeople } from './read-people.ts';
import { readPrizes } from './read-prizes.ts';

/** Each prize as "name|count", or the refusal. */
function read(text: string) {
  const result = readPrizes(text);
  return result.ok ? result.value.map(({ name, count }) => `${name}|${count}`) : result.refusal;
}

const NAMES = [
  'Giải Nhất: TV 55 inch',
  'Voucher 500.000đ',
  'Voucher 500,000đ',
  'Tủ lạnh 2 cánh',
  'iPhone X',
  'iPhone 15',
  'Khăn 30x60',
  'Khăn 30×60',
  'Nồi, chảo',
  'Nồi 1,8 lít',
  'Bộ nồi 3 cái',
  '2 vé xem phim',
  '1.5 triệu',
  'TV 55"',
  'Lịch (2027)',
  'Xbox 360',
  '=1+1',
];
const COUNTS = [
  ' x#',
  ' ×#',
  '×#',
  ' (x#)',
  ' #x',
  ' # phần',
  ' SL: #',
  ' - # cái',
  ' (# giải)',
  '\t#',
  '\tx#',
  ';#',
  ', #',
  ' (#)',
];

test.each(NAMES)('%s is a name with no count', (name) => {
  expect(read(name)).toEqual([`${name}|1`]);
});

test('any name goes with any way of writing a count', async () => {
  const line = fc.tuple(fc.constantFrom(...NAMES), fc.integer({ min: 1, max: 99 }));
  await fc.assert(
    fc.property(
      fc.array(line, { minLength: 1 }),
      fc.constantFrom(...COUNTS),
      fc.boolean(),
      (lines, form, isNumbered) => {
        // "15×3" is a size.
        fc.pre(form !== '×#' || lines.every(([name]) => !/\d$/.test(name)));
        const text = lines.map(
          ([name, count], at) =>
            (isNumbered ? `${at + 1}. ` : '') + name + form.replace('#', `${count}`),
        );
        expect(read(text.join('\n'))).toEqual(lines.map(([name, count]) => `${name}|${count}`));
      },
    ),
  );
});

describe('the same two prizes', () => {
  test.each([
    'Giải Nhất: TV\nGiải Ba: Nồi x 3',
    'Giải Nhất\tTV\t1\nGiải Ba\tNồi\t03',
    '1,Giải Nhất,TV,1\n2,Giải Ba,Nồi,3',
    'Giải Nhất\t1\tTV\t9.000.000\nGiải Ba\t3\tNồi\t500.000',
    '1\tGiải Nhất: TV\n2\tGiải Ba: Nồi x3',
    'CƠ CẤU GIẢI THƯỞNG\n01 Giải Nhất: TV\n03 Giải Ba: Nồi',
    'Giải Nhất (1 giải): TV\nGiải Ba x3: Nồi\nTổng cộng: 4 giải',
    'Giải Nhất:\n- TV\nGiải Ba:\n- Nồi x3',
    'Tết 2027\nSTT;SL;Phần thưởng;Giải;Đơn giá\n1;;TV;Giải Nhất;9\n2;3,0;Nồi;Giải Ba;5\nTổng cộng;4',
    'Prize,Qty\r\n"Giải Nhất: TV",1\r\n\r\nGiải Ba: Nồi,3 cái',
  ])('%j', (text) => {
    expect(read(text)).toEqual(['Giải Nhất: TV|1', 'Giải Ba: Nồi|3']);
  });
});

test.each([
  ['TV\nQuà tặng\nNồi', 3],
  ['Giải đặc biệt - Xe máy\n1. TV\n2. Nồi', 3],
  ['Giải Nhất:\nGiải Nhì:', 2],
])('no prize of %j is taken for a title', (text, length) => {
  expect(read(text)).toHaveLength(length);
});

test('a count of its own settles a doubtful name', () => {
  expect(read('Poco X6 x2\nKhăn 30 x 60\t5\nPin x4\t2\n3x Áo\nQuà')).toEqual([
    'Poco X6|2',
    'Khăn 30 x 60|5',
    'Pin x4|2',
    'Áo|3',
    'Quà|1',
  ]);
});

test.each([
  ['Giải\tSố lượng', 'empty', undefined],
  ['TV\n'.repeat(101), 'tooMany', 101],
  [`TV\n${'a'.repeat(61)} x3`, 'nameTooLong', 2],
  ...[' x0', ' x101', ' x2.5', '\t-1', '\t1000', '\tba', '\t1.000', '\t2 triệu'].map((count) => [
    `TV\t1\n\nNồi${count}`,
    'badCount',
    3,
  ]),
  ['Giải,SL\nTV,vài', 'badCount', 2],
  ['Poco X6', 'unclearCount', 1],
  ['Khăn 30 x 60', 'unclearCount', 1],
  ['Giải\tSL\n\t3', 'noName', 2],
  ['TV\nx3', 'noName', 2],
  ['1\tTV\n5\tNồi', 'unclearColumns', 2],
  ['TV\t2\t5', 'unclearColumns', 1],
  ['Giải\tMấy cái\nTV\t3', 'unclearColumns', 1],
])('refusal %# names its cause and line', (text, cause, line) => {
  const refusal = read(String(text));
  expect(refusal).toMatchObject({ cause });
  expect(refusal['line']).toBe(line);
});

test('any text gives clean names, or a refusal at one of its lines', async () => {
  const piece = fc.oneof(
    fc.constantFrom(...'\n\n\t,;"() -:x13', 'Họ tên', 'STT', 'Giải', 'SL', 'Lan', '1. '),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  await fc.assert(
    fc.property(fc.array(piece, { size: 'medium' }), (pieces) => {
      const text = pieces.join('');
      for (const result of [readPeople(text), readPrizes(text)]) {
        if (!result.ok)
          expect(result.refusal['line'] ?? 1).toBeLessThanOrEqual(
            text.split(/[\r\n\u2028\u2029]/).length,
          );
        else for (const { name } of result.value) expect(name || 'a name').toBe(cleanName(name));
      }
    }),
    { numRuns: 1000 },
  );
});
