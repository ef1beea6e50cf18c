import * as fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { readPeople } from './read-people.ts';
import { MAX_TEXT_LENGTH } from './rows.ts';

/** Each person as "name|note", or the refusal. */
function read(text: string) {
  const result = readPeople(text);
  return result.ok ? result.value.map(({ name, note }) => `${name}|${note}`) : result.refusal;
}

describe('the same two people', () => {
  test.each([
    'Nguyễn Thị Lan\tKế toán\nLê Văn Hùng\tKho',
    'Nguyễn Thị Lan, "Kế toán"\rLê Văn Hùng ,Kho,',
    '```csv\nNguyễn Thị Lan,Kế toán\nLê Văn Hùng,Kho\n```',
    'Tên,Tổ\nNguyễn Thị\tLan,Kế toán\nLê Văn Hùng,Kho',
    'sep=;\nNguyễn Thị Lan;Kế toán\nLê Văn Hùng;Kho',
    'Kế toán\tNguyễn Thị Lan\nKho\tLê Văn Hùng',
    'Nguyễn Thị\tLan\tKế toán\nLê Văn\tHùng\tKho',
    'Vui Tết\n1\tNV01\tNguyễn Thị Lan\tKế toán\t0901234567\n2\tNV02\tLê Văn Hùng\tKho\t\n3\t\t\t\t',
    'Vui Tết, 2027\n\nSTT;Bộ phận;SĐT;Họ và tên\n1;Kế toán;0901;Nguyễn Thị Lan\n;;;\n2;Kho;;Lê Văn Hùng\n;Tổng cộng;;2',
    'Tên\tHọ\tMã NV\tPhòng ban\nLan\tNguyễn Thị\t01\tKế toán\nHùng\tLê Văn\t02\tKho',
    'STT\tHọ và tên\t\tĐơn vị\n1\tNguyễn Thị\tLan\tKế toán\n2\tLê Văn\tHùng\tKho',
    'No.,Full name,Email,Department\n1,Nguyễn Thị Lan,a@b.vn,Kế toán\n2,Lê Văn Hùng,,Kho\nTotal: 2',
    '| Họ tên | Phòng |\n|---|---|\n| Nguyễn Thị Lan | Kế toán |\n| Lê Văn Hùng | Kho |',
    'Họ tên\tTổ\nNguyễn Thị Lan\tKế toán\nTổ\tHọ tên\nKho\tLê Văn Hùng',
    'Nguyễn Thị Lan\tKế toán\nHọ tên\tTổ\nLê Văn Hùng\tKho',
    'STT\tHọ tên\tTổ\nI\tVăn phòng\n1\tNguyễn Thị Lan\tKế toán\n2\tLê Văn Hùng\tKho\n\tNgười lập biểu\n\tTrần Hoa',
    'Ai đi tiệc nè\n1. Nguyễn Thị Lan - Kế toán\n2) Lê Văn Hùng (Kho)\n3.',
    'DANH SÁCH\nNguyễn Thị Lan – Kế toán - 0901 234 567\nCa đêm:\n- Lê Văn Hùng, Kho',
    'STT - Họ tên - Phòng ban\n1/ Nguyễn Thị Lan - Kế toán\n2/Lê Văn Hùng - Kho',
    '1 Nguyễn Thị Lan (Kế toán)\n2 Lê Văn Hùng (Kho)',
    '•\tNguyễn Thị Lan (Kế toán)\n•\tLê Văn Hùng (Kho)',
  ])('%j', (text) => {
    expect(read(text)).toEqual(['Nguyễn Thị Lan|Kế toán', 'Lê Văn Hùng|Kho']);
  });
});

test('names that look like something else stay as they are', () => {
  const names = [
    'Lan',
    'Lan',
    '=1+1',
    '007',
    '+84',
    '-1',
    '@Tí',
    'Hồ',
    'Tống',
    'Công',
    'Danh',
    'Tổng giám đốc',
    'Anne-Marie',
    '"Tí" Nguyễn',
    '3 Tí',
    '🐯',
  ];
  expect(read(names.join('\n'))).toEqual(names.map((name) => `${name}|`));
  expect(read('007')).toEqual(['007|']);
  expect(read('007\tKho\nLan\tKho')).toEqual(['007|Kho', 'Lan|Kho']);
});

test('a first line is not dropped for lacking a note or a number', () => {
  expect(read('Lan\nHùng\tKho\nHoa\tKho')).toEqual(['Lan|', 'Hùng|Kho', 'Hoa|Kho']);
  expect(read('Lan\n2. Hùng\n3. Hoa')).toEqual(['Lan|', 'Hùng|', 'Hoa|']);
});

test('a name may end with a number', () => {
  expect(read('Nhân viên 10\tKho\nKhách mời 11\tKho')).toEqual([
    'Nhân viên 10|Kho',
    'Khách mời 11|Kho',
  ]);
});

test('a comma in brackets or quotes parts nothing', () => {
  expect(read('Hoa (Kho, ca 2)\nTí,"Kho, ca 1"')).toEqual(['Hoa|Kho, ca 2', 'Tí|Kho, ca 1']);
});

test('a staff code is the note only when there is no better', () => {
  expect(read('Mã NV\tHọ tên\tSĐT\n007\tLan\t0901234567')).toEqual(['Lan|007']);
});

test.each([
  [' \n\t\nSTT\tHọ tên\n1\t', 'empty', undefined],
  ['x'.repeat(MAX_TEXT_LENGTH + 1), 'tooMuchText', undefined],
  [`Lan\n${'x'.repeat(1001)}`, 'lineTooLong', 2],
  [`Họ tên\n${'Lan\n'.repeat(2001)}`, 'tooMany', 2002],
  [`Lan\t"Kho\nca 2"\n\n${'ễ'.repeat(41)}`, 'nameTooLong', 4],
  [`Lan\t${'x'.repeat(61)}`, 'noteTooLong', 1],
  ['Họ tên\tPhòng\nLan\tKho\n\tKho', 'noName', 3],
  ['Lan,Kho\nHùng,"Kho\nHoa,Kho', 'badQuote', 2],
  ['Lan, Hùng, Hoa', 'severalOnALine', 1],
  ['STT\tHọ tên\tSTT\tHọ tên\n1\tLan\t2\tHoa', 'unclearColumns', 1],
  ['Họ tên,Phòng\nNguyễn, Lan,Kho', 'unclearColumns', 2],
])('refusal %# names its cause and line', (text, cause, line) => {
  const refusal = read(text);
  expect(refusal).toMatchObject({ cause });
  expect(refusal['line']).toBe(line);
});

test('the limits themselves are allowed', () => {
  expect(read(`${'ễ'.repeat(40)}\t${'ễ'.repeat(60)}\n`.repeat(2000))).toHaveLength(2000);
});

test('however a sheet is saved, it gives the same people', async () => {
  const person = fc.record({
    name: fc.constantFrom('Lan', 'Nguyễn Thị Lan', 'Hồ', 'Tống Công', '=1+1', '007', 'Tí "Sún"'),
    note: fc.constantFrom('', 'Kho', 'Kế toán, ca 2', 'A; B'),
  });
  const form = fc.record({
    order: fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
    delimiter: fc.constantFrom('\t', ',', ';'),
    newline: fc.constantFrom('\n', '\r\n', '\n\n'),
    title: fc.constantFrom('', '\ufeff', 'Vui xuân 2027\n\n'),
    accents: fc.constantFrom('NFC', 'NFD'),
    quotes: fc.boolean(),
  });
  await fc.assert(
    fc.property(fc.array(person, { minLength: 1 }), form, (people, form) => {
      const rows = [
        ['STT', 'Họ và tên', 'Phòng ban'],
        ...people.map(({ name, note }, at) => [at + 1, name, note]),
      ];
      const sheet = Papa.unparse(
        rows.map((row) => form.order.map((at) => row[at])),
        form,
      );
      expect(readPeople((form.title + sheet).normalize(form.accents))).toEqual({
        ok: true,
        value: people.map((person) => ({ ...person })),
      });
    }),
  );
});
