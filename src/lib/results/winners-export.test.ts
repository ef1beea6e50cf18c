import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { chatText, localTime, winnerRows } from './winner-rows.ts';
import { winnersCsv } from './winners-csv.ts';
import { workbookOf } from './workbook.ts';

const TIME = new Date(2027, 1, 6, 20, 5).getTime();
let serial = 0;
const win = (changes) => ({
  id: `w${serial++}`,
  award: 'tied',
  round: 2,
  words: 'Giải Nhì: nồi chiên',
  prize: 'kinh',
  draw: 41,
  time: TIME,
  numbers: [5, 26, 39, 58, 78],
  name: '',
  person: null,
  code: null,
  sheet: null,
  ...changes,
});
const evening = (wins, more = {}) => ({
  wins,
  ties: [],
  seals: [],
  programme: { title: 'Tất niên' },
  ...more,
});
const EVENING = evening([
  win({ name: 'Bà Tư', sheet: 17, code: 'T1C3SGBK' }),
  win({ name: 'Tí "Sún", em Lan', code: 'T000000Z' }),
  win({ award: 'first', round: 1, words: '', prize: 'oneRow', draw: 30, time: null }),
]);
const lines = (of) => winnersCsv(winnerRows(of)).split('\r\n');

test('the CSV has a row a winner, in the order of play, after a byte-order mark', () => {
  expect(lines(EVENING)).toEqual([
    '\ufeffVán,Giải,Thời gian,Tên,Bảng hoặc tờ,Các số,Lượt xổ,Kinh trùng',
    '1,Một hàng,,,,5 26 39 58 78,30,',
    '2,Giải Nhì: nồi chiên,2027-02-06 20:05,Bà Tư,Tờ 17 · T1C3SGBK,5 26 39 58 78,41,"Kinh trùng, 2 người"',
    '2,Giải Nhì: nồi chiên,2027-02-06 20:05,"Tí ""Sún"", em Lan",T000000Z,5 26 39 58 78,41,"Kinh trùng, 2 người"',
    '',
  ]);
});

test.each(['=1+1', '+84', '-A1', '@SUM(A1)', '＝1', '007', '0901234567', '3/4', '500.000', '1E5'])(
  '%s stays text, as a name and as a prize',
  (typed) => {
    const cells = lines(evening([win({ name: typed, words: typed })]))[1].split(',');
    expect([cells[1], cells[3]]).toEqual([`'${typed}`, `'${typed}`]);
  },
);

test('a prize of Bingo 90 says which of the round’s three it is', () => {
  const [row] = winnerRows(evening([win({ prize: 'twoRows' })]));
  expect(row.prize).toBe('Giải Nhì: nồi chiên (Hai hàng)');
});

test('the text for a chat has a line a prize', () => {
  expect(chatText(EVENING).split('\n')).toEqual([
    '🎉 Tất niên · Danh sách người thắng',
    'Ván 1 · Một hàng → 5 26 39 58 78',
    'Ván 2 · Giải Nhì: nồi chiên → Bà Tư (Tờ 17), Tí "Sún", em Lan – Kinh trùng, 2 người',
  ]);
});

test('a time past any calendar is left out', () => {
  expect(localTime(Number.MAX_SAFE_INTEGER)).toBe('');
});

test('a tie-break says who drew what, and who takes the prize', () => {
  const tokens = [
    { win: 'w0', number: 12 },
    { win: 'w1', number: 88 },
  ];
  const rows = winnerRows({ ...EVENING, ties: [{ award: 'tied', way: 'draw', tokens }] });
  expect(rows.map(({ tie }) => tie.split(': ')[1])).toEqual([
    undefined,
    'bốc số 12',
    'bốc số 88, nhận giải',
  ]);
});

test('the workbook keeps what was typed as text, with no apostrophe, and has the tally and the seals', async () => {
  const typed = ['=1+1', '500.000', '007', '<b>&"'];
  const seals = [{ round: 1, hash: '1e5', secret: '00123', cut: 7, drawn: 3, abandoned: true }];
  const blob = await workbookOf(
    evening(
      typed.map((name) => win({ name, words: name, award: name })),
      { seals },
    ),
    (secret, cut) => `link ${secret} ${cut}`,
  );
  const files = unzipSync(new Uint8Array(await blob.arrayBuffer()));
  const texts = [...strFromU8(files['xl/sharedStrings.xml']).matchAll(/<t[^>]*>(.*?)<\/t>/g)].map(
    ([, text]) => text,
  );
  expect(texts).toEqual(
    expect.arrayContaining(['=1+1', '500.000', '007', '&lt;b&gt;&amp;"', '00123', 'link 00123 7']),
  );
  const sheets = Object.keys(files).filter((name) => /worksheets\/sheet\d\.xml$/.test(name));
  expect(sheets.map((name) => strFromU8(files[name]).includes('<f>'))).toEqual([
    false,
    false,
    false,
  ]);
});
