import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyText, card, valueOf } from '../../testing/helpers.ts';
import { BINGO_90 } from '#lib/game/cards/bingo90.ts';
import { numbersTypedSoFar, readClaim } from './read-claim.ts';
import { isNumber, NUMBERS } from '#lib/game/numbers.ts';
import { TAN_TAN } from '#lib/game/cards/tan-tan.ts';

const ROW = [5, 26, 39, 58, 78];
const [A, TICKET] = ['T1C3SGBK', 'B1C3SGB6'].map(card);
const SHEETS = [...Array(16).fill(TICKET), A];
const parse = (typed, rules = TAN_TAN) => readClaim(typed, rules, SHEETS);

describe('a row', () => {
  test.each([
    '5 26 39 58 78',
    '05, 26, 39, 58, 78',
    '78-58-39-26-5',
    '5.26.39.58.78',
    '  5;26 ;39\t58  78, ',
    '5/26/39/58/78',
    '5 – 26 — 39\n58\u00a078',
    '５，２６，３９，５８，７８',
    '5️⃣ 2️⃣6️⃣ 39 58 78 🎉',
    '\ufeff5 26 39 58 và 78',
    'số 5 + 26 + 39 + 58 + 78',
    'O5 26 39 58 78',
    '[5, 26, 39, 58, 78]',
    '5 26 39 58 va\u0300 78',
    // Run together.
    '0526395878',
    '526395878',
    '5 2639 58 78',
    '526 39 5878',
    // Blanks.
    '5 0 26 39 0 58 0 78 0',
    '5\t\t26\t39\t\t58\t\t78\t',
    '05,00,26,39,00,58,00,78,00',
    '5 x 26 39 x 58 x 78 x',
    '5 _ 26 39 _ 58 _ 78 _',
    'năm, không, hai sáu, ba chín, trống, năm tám, không, bảy tám, không',
    // Said in full, in short, and digit by digit.
    'năm, hai mươi sáu, ba mươi chín, năm mươi tám, bảy mươi tám',
    'năm hai mươi sáu ba mươi chín năm mươi tám bảy mươi tám',
    'Năm. Hai mươi sáu. Ba mươi chín. Năm mươi tám. Bẩy mươi tám.',
    'NĂM HAI SÁU BA CHÍN NĂM TÁM BẢY TÁM',
    'năm hăm sáu băm chín năm tám bẩy tám',
    'lẻ năm, hai sáu, ba chín, năm tám, bảy tám',
    'linh năm hai sáu ba chín năm tám bảy tám',
    'không năm hai sáu ba chín năm tám bảy tám',
    'con năm con hai sáu con ba chín con năm tám con bảy tám',
    'năm, hai mươi sáu, ba mươi chín, năm mươi tám, bảy mươi tám'.normalize('NFD'),
    'nam hai muoi sau ba muoi chin nam muoi tam bay muoi tam',
    'nam haimuoisau bachin namtam baytam',
    // Telex and VNI with the keyboard switched off.
    'nawm, hai muwowi sasu, ba muowi chins, nawm mwowi tasm, baayr muoiw tams',
    'na8m, hai mu7o7i sa1u, ba muoi7 chin1, nam8 muo7i tam1, bay3 muoi7 ta1m',
    'soos 5 26s 39 58 vaf 78j',
    'da5 so61 5 26 39 58 va2 78 a5',
    'số5 số26 39 58 78ư',
    // Dictation.
    'năm 26 39 58 78',
    '5 phẩy 26 phẩy 39 comma 58 với lại 78 chấm',
    '5 2 6 3 9 5 8 7 8',
    '5 20 sáu 39 năm mươi 8 7 mươi 8',
    // English.
    'five, twenty-six, thirty-nine, fifty-eight and seventy-eight',
    'five twenty six thirty nine fifty eight seventy eight',
    'oh five, two six, three nine, five eight, seven eight',
    "Bingo! I've got 5, twentysix, 39, 58 and then 78, thanks",
    // What people say around it.
    'Kinh! 5 26 39 58 78',
    'chú Tư kinh 5 26 39 58 78jj nha anh Ba <3',
    'dạ kinh rồi 5 26 39 58 78 nha',
    'Anh ơi dò giùm em 5 26 39 58 với 78 ạ, đúng không?',
    'Cô Hường ở Cần Thơ báo: năm, hai sáu, ba chín, năm tám, bảy tám. Mừng quá!',
    'các số như sau: 5, 26, 39, sau đó 58, 78',
    '[20:15] Lan: 5 26 39 58 78',
    'Hàng 3: 5 · 26 · 39 · 58 · 78',
    'hàng 5 26 39 58 78',
    'hàng thứ hai 5 26 39 58 78',
    'kinh một hàng 5 26 39 58 78',
    'năm số là 5 26 39 58 78',
    'số 5 số 26 số 39 số 58 số 78',
  ])('%j', (typed) => {
    expect(parse(typed)).toEqual({ ok: true, value: { numbers: ROW, goal: TAN_TAN.goals[0] } });
    expect(new Set(numbersTypedSoFar(typed))).toEqual(new Set(ROW));
  });

  test('"tờ 117, hàng 2: 5 26 39 58 78", where no set is in play', () => {
    expect(readClaim('tờ 117, hàng 2: 5 26 39 58 78', TAN_TAN, null).value.numbers).toEqual(ROW);
  });

  test.each([
    ['năm hai mốt 39 58 78', [5, 21, 39, 58, 78]],
    ['nam hai mot 39 58 78', [5, 21, 39, 58, 78]],
    ['521395878', [5, 21, 39, 58, 78]],
    ['0,13,0,34,0,50,60,0,87', [13, 34, 50, 60, 87]],
    ['mười lăm hai nhăm ba tư bốn mốt chín chục', [15, 25, 34, 41, 90]],
    ['một chục, hai chục, 3 chục, bốn không, năm mươi năm', [10, 20, 30, 40, 55]],
    ['mười hai mươi ba mươi bốn mươi chín mươi', [10, 20, 30, 40, 90]],
    ['mười một, hăm mốt, băm lăm, 40 tư, 5 mốt', [11, 21, 35, 44, 51]],
    ['bon, muoi sau, ba muoi chin, nam muoi tam, bay muoi tam', [4, 16, 39, 58, 78]],
    ['hai mươi, sáu, 39, 58, 78', [6, 20, 39, 58, 78]],
    ['tư, mươi lăm, 39, lăm tám, 78', [4, 15, 39, 58, 78]],
    ['ten twenty forty four sixty ninety', [10, 20, 44, 60, 90]],
    // No card has these rows, and the verdict will say so.
    ['năm, hai mươi sáu, hai mươi bảy, năm tám, bảy tám', [5, 26, 27, 58, 78]],
    ['0526275878', [5, 26, 27, 58, 78]],
    ['1 2 3 4 5', [1, 2, 3, 4, 5]],
    ['một, hai, ba, bốn, năm', [1, 2, 3, 4, 5]],
  ])('%j is %j', (typed, numbers) => expect(valueOf(parse(typed)).numbers).toEqual(numbers));

  test.each([
    ['721395864', ['7 21 39 58 64', '72 13 9 58 64', '72 1 39 58 64']],
    ['bảy hai ba 41 58 64', ['7 23 41 58 64', '72 3 41 58 64']],
    ['mười hai sáu 39 58 78', ['10 26 39 58 78', '12 6 39 58 78']],
    ['15 26 39 587', ['15 26 39 58 7', '15 26 39 5 87']],
  ])('%j has several readings, and none is guessed', (typed, readings) => {
    const { refusal } = parse(typed);
    expect(refusal.cause).toBe('ambiguous');
    expect(refusal.readings.map((reading) => reading.join(' '))).toEqual(readings);
  });

  test('in Bingo 90, five, ten and fifteen numbers claim the three prizes', () => {
    const goal = (count) => parse(NUMBERS.slice(0, count).join(' '), BINGO_90).value?.goal.id;
    expect([5, 10, 15, 7].map(goal)).toEqual(['oneRow', 'twoRows', 'fullCard', undefined]);
    expect(parse(`hai hàng: ${TICKET.rows.slice(1).join(' / ')}`, BINGO_90).value.goal.rows).toBe(
      2,
    );
  });
});

describe('a sheet', () => {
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
    'tờ mười bảy',
    'mười bẩy',
    'to muoi bay',
    'tờ một bảy',
    'towf 17',
    'towf muwowif bayr',
    'to72 17',
    'dạ cô Lan tờ số 17 nha',
    'tờ 17 hàng 3',
    'hàng ba, tờ mười bảy',
    'sheet no. 17',
    'sheet seventeen please',
    'bảng T1C3SGBK',
    'Tờ 17 T1C3 SGBK',
    't1c3-sgbk',
    'http://192.168.1.5:3000/?card=T1C3SGBK',
  ])('%j is sheet 17', (typed) => expect(valueOf(parse(typed))).toEqual({ card: A, sheet: 17 }));

  test.each([
    ['tờ một trăm lẻ năm', 105],
    ['tờ hai trăm linh tư', 204],
    ['tờ một trăm mười lăm', 115],
    ['tờ ba trăm hai mốt', 321],
    ['tờ trăm hai', 120],
    ['tờ hai trăm rưỡi', 250],
    ['tờ một không năm', 105],
    ['tờ thứ tư', 4],
    ['to72', 72],
    ['sheet one hundred and two', 102],
    ['tờ một ngàn', 1000],
    ['tờ số 1.000', 1000],
    ['tờ số 1000', 1000],
  ])('%j is sheet %i', (typed, sheet) => {
    expect(valueOf(readClaim(typed, TAN_TAN, Array(1000).fill(A))).sheet).toBe(sheet);
  });

  test('a code that begins like "tờ" is still a code', () => {
    expect(valueOf(parse('TO00000Z')).card.code).toBe('T000000Z');
  });

  test('needs a set', () => {
    expect(readClaim('17', TAN_TAN, null)).toMatchObject({ refusal: { cause: 'noSet' } });
  });
});

test.each([
  ['5 26 39 58', { cause: 'count', given: 4, allowed: [5] }],
  ['15 26 39 58', { cause: 'count', given: 4 }],
  ['5 26 39 58 78 80', { cause: 'count', given: 6 }],
  ['5 26 39 58 7 8', { cause: 'count', given: 6 }],
  ['mười lăm hai mốt ba mươi chín năm tư', { cause: 'count', numbers: [15, 21, 39, 54] }],
  ['hai muoi sau, ba muoi mot, nam muoi lam, bay muoi tu', { cause: 'count', given: 4 }],
  ['hàng 3: 15 26 39 58', { cause: 'count', given: 4 }],
  ['hàng 3', { cause: 'count' }],
  ['0 13 0 34 0 50 60 0 0', { cause: 'count', given: 4 }],
  ['5 26 26 58 78', { cause: 'repeated', number: 26 }],
  ['năm hai mươi sáu hăm sáu 58 78', { cause: 'repeated', number: 26 }],
  ['5 26 39 58 91', { cause: 'outOfRange', text: '91' }],
  ['5 26 39 58 chín mươi mốt', { cause: 'outOfRange', text: '91' }],
  ['5, 26, 39, 58, một trăm', { cause: 'outOfRange', text: '100' }],
  ['5 26 39 58 780', { cause: 'outOfRange', text: '780' }],
  ['0 26 39 58 78', { cause: 'outOfRange', text: '0' }],
  ['5 2639 58', { cause: 'runTogether', text: '2639' }],
  ['5 26 abc 58 78', { cause: 'word', text: 'abc' }],
  ['5 26 39 58 abc', { cause: 'word', text: 'abc' }],
  ['5 26 39 58 7b', { cause: 'word', text: '7b' }],
  ['5 26 39 58 bảy mươi tma', { cause: 'word', text: 'tma' }],
  ['hia sáu, 15, 39, 58, 78', { cause: 'word', text: 'hia' }],
  ['5 26 39 58 hăm', { cause: 'word', text: 'hăm' }],
  ['tớ 17', { cause: 'word', text: 'tớ' }],
  ['1 2 3 4 5 6 7 8 9', { cause: 'count', given: 9 }],
  ['mã bảng T1C3 SGKB', { cause: 'checksum' }],
  ['xin chào', { cause: 'word', text: 'chào' }],
  ['', { cause: 'emptyClaim' }],
  [' , ', { cause: 'emptyClaim' }],
  ['kinh rồi!', { cause: 'emptyClaim' }],
  ['18', { cause: 'noSuchSheet', sheet: 18, count: 17 }],
  ['tờ 0', { cause: 'noSuchSheet', sheet: 0 }],
  ['T1C3SGKB', { cause: 'checksum' }],
  ['T1C3 SGKB', { cause: 'checksum' }],
  ['tờ 17 T1C3SGKB', { cause: 'checksum' }],
  ['http://192.168.1.5:3000/?card=T1C3SGKB', { cause: 'checksum' }],
  ['T1C3SGB', { cause: 'length' }],
  ['T1C3SGBU', { cause: 'character' }],
  ['S1C3SGB9', { cause: 'otherKind' }],
  ['T1C3SGBK, B1C3SGB6', { cause: 'severalCards', codes: [A.code, TICKET.code] }],
  ['5 '.repeat(1e5), { cause: 'tooLong' }],
])('wrong claim %# names its cause', (typed, refusal) => {
  expect(parse(typed)).toMatchObject({ ok: false, refusal });
});

test('any text gives a claim or a cause', async () => {
  const words = 'hai muoi mười mốt trăm không hăm tờ hàng số so61 twenty 0 5 20 123 , :'.split(' ');
  const babble = fc
    .array(fc.constantFrom(...words), { size: 'medium' })
    .map((all) => all.join(' '));
  await fc.assert(
    fc.property(fc.oneof(anyText, babble), fc.constantFrom(TAN_TAN, BINGO_90), (typed, rules) => {
      const { value, refusal } = parse(typed, rules);
      if (refusal) expect(refusal.cause).toMatch(/^\w+$/);
      else if (!value.card)
        expect(new Set(value.numbers.filter(isNumber)).size).toBe(value.goal.rows * 5);
      expect(numbersTypedSoFar(typed).every(isNumber)).toBe(true);
    }),
    { numRuns: 600 },
  );
});
