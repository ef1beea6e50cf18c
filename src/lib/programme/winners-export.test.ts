import { expect, test } from 'vitest';
import { chatText, localTime, winnerRows } from './winner-rows.ts';
import { winnersCsv } from './winners-csv.ts';

const TIME = new Date(2027, 1, 6, 20, 5).getTime();
const win = (changes) => ({
  id: '',
  roundId: 7,
  prize: 'kinh',
  draw: 41,
  recordedAt: 41,
  time: TIME,
  numbers: [5, 26, 39, 58, 78],
  name: '',
  code: null,
  sheet: null,
  ...changes,
});
const evening = (wins, prizes = ['', 'Giải Nhì: nồi chiên']) => ({
  rounds: [3, 7, 9],
  wins,
  programme: { title: 'Tất niên', logo: '', prizes },
});
const EVENING = evening([
  win({ name: 'Bà Tư', sheet: 17, code: 'T1C3SGBK' }),
  win({ name: 'Tí "Sún", em Lan', code: 'T000000Z' }),
  win({ roundId: 3, prize: 'oneRow', draw: 30, time: null }),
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
    const cells = lines(evening([win({ name: typed })], ['', typed]))[1].split(',');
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
