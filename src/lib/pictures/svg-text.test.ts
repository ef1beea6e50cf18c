import { expect, test } from 'vitest';
import { embeddedFiles, isSafeToParse, sizeOf } from './svg-text.ts';

test("Illustrator's entities are parsed, but none that can multiply", () => {
  expect(isSafeToParse('<!ENTITY ns_svg "http://www.w3.org/2000/svg">')).toBe(true);
  expect(isSafeToParse('<!ENTITY b "&a;&a;">')).toBe(false);
  expect(isSafeToParse('<!ENTITY b "<g/>">')).toBe(false);
  expect(isSafeToParse('<g/>'.repeat(50_000))).toBe(false);
});

test('embedded files are found in attributes and in styles', () => {
  const values = ['data:image/png;base64,AA\nAA', 'a{b:url("DATA:font/woff2;base64,BB==")}', 'red'];
  expect(embeddedFiles(values)).toEqual(['AA\nAA', 'BB==']);
});

test.each([
  'data:image/svg+xml,%3Csvg',
  'da\nta:image/png;base64,AAAA',
  'url(\\64 ata:image/png;base64,AAAA)',
  '@import "data:text/css;base64,AAAA"',
])('%j cannot be checked', (value) => {
  expect(embeddedFiles([value])).toBeUndefined();
});

test('the size comes from the width and height, or else from the view box', () => {
  expect(sizeOf('1in', '48', '0 0 1 1')).toEqual([96, 48]);
  expect(sizeOf('100%', '100%', '0,0, 30 10')).toEqual([30, 10]);
  expect(sizeOf(null, '0', null)).toEqual([300, 150]);
});
