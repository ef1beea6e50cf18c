import { expect, test } from 'vitest';
import { answerRange } from './range.ts';

test.each([
  [null, 200, null, '0123456789'],
  ['bytes=0-1', 206, 'bytes 0-1/10', '01'],
  ['bytes=4-', 206, 'bytes 4-9/10', '456789'],
  ['bytes=-3', 206, 'bytes 7-9/10', '789'],
  ['bytes=8-99', 206, 'bytes 8-9/10', '89'],
  ['bytes=10-', 416, 'bytes */10', ''],
  ['bytes=0-1,4-5', 200, null, '0123456789'],
])('Range: %s', async (header, status, range, body) => {
  const response = await answerRange(new Response('0123456789'), header);
  expect([response.status, response.headers.get('Content-Range'), await response.text()]).toEqual([
    status,
    range,
    body,
  ]);
});
