import { expect, test } from 'vitest';
import { readRecord } from '#lib/storage/format.ts';
import { lastSheetOut, PRINTED_FORMAT, withPrinted } from './printed.ts';

const SAVED = [
  { code: 'S1C3SGB9', count: 60 },
  { code: 'C1C3SGBG', count: 16 },
];
const read = (data) => readRecord(PRINTED_FORMAT, () => JSON.stringify({ version: 1, data }));

test('version 1 opens whole, and one damaged set does not take the others with it', () => {
  expect(read(SAVED)).toMatchObject({ value: SAVED, damaged: [] });
  expect(read([{ code: 'x', count: 1 }, ...SAVED])).toMatchObject({
    value: SAVED,
    damaged: ['loto_printed'],
  });
});

test('printing earlier sheets again does not move the end back', () => {
  const after = withPrinted(SAVED, { code: 'C1C3SGBG', count: 4 });
  expect(after).toEqual([SAVED[1], SAVED[0]]);
  expect(lastSheetOut(withPrinted(after, { code: 'S1C3SGB9', count: 80 }), 'S1C3SGB9')).toBe(80);
  expect(lastSheetOut(after, 'R1C3SGB2')).toBe(0);
});
