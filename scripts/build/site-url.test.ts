import { expect, test } from 'vitest';
import { siteUrl } from './site-url.ts';

test.each([
  [undefined, ''],
  ['https://tet.example', 'https://tet.example'],
  ['https://tet.example/loto/?a=b', 'https://tet.example/loto'],
])('%j stands at %j', (address, url) => {
  expect(siteUrl(address)).toBe(url);
});

test('an address that chat apps could not fetch is refused', () => {
  expect(() => siteUrl('tet.example')).toThrow('LOTO_SITE_URL');
});
