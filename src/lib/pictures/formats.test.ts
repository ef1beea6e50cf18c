import { createCanvas } from '@napi-rs/canvas';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rasterOf } from './formats.ts';

const canvas = createCanvas(40, 30);
canvas.getContext('2d').fillRect(5, 5, 20, 10);
const jpeg = canvas.toBuffer('image/jpeg');
const thumbnail = Buffer.concat([Buffer.from([0xff, 0xe1, 0, 0]), jpeg]);
thumbnail.writeUInt16BE(jpeg.length + 2, 2);

const FILES: [string, Buffer][] = [
  ['image/jpeg', jpeg],
  ['image/jpeg', Buffer.concat([jpeg.subarray(0, 2), thumbnail, jpeg.subarray(2)])],
  ['image/png', canvas.toBuffer('image/png')],
  ['image/webp', canvas.toBuffer('image/webp')],
  ['image/avif', canvas.toBuffer('image/avif')],
  ['image/gif', Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64')],
];

describe.each(FILES)('%s, file %#', (type, file) => {
  test('is whole, with or without something after it', () => {
    for (const bytes of [file, Buffer.concat([file, Buffer.from('ftypmp42 and a video')])]) {
      expect(rasterOf(bytes)).toEqual({
        type,
        isWhole: true,
      });
    }
  });

  test('is not whole wherever it is cut', () => {
    // A PNG's last four bytes are only the checksum of its end mark.
    const needed = file.length - (type === 'image/png' ? 4 : 0);
    for (let length = 12; length < needed; length++) {
      expect(rasterOf(file.subarray(0, length))?.isWhole, `at ${length}`).toBe(false);
    }
  });

  test('gets an answer whatever follows its first bytes', async () => {
    await fc.assert(
      fc.property(fc.uint8Array({ size: 'medium' }), (rest) => {
        expect(rasterOf(Buffer.concat([file.subarray(0, 12), rest]))?.type).toBe(type);
      }),
    );
  });
});

test.each(['', '<svg/>', '%PDF-1.7', 'BMW price list'])('%j is no raster', (text) => {
  expect(rasterOf(Buffer.from(text))).toBeUndefined();
});
