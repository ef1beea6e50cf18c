import { globSync, readFileSync } from 'node:fs';
import { parse } from 'svelte/compiler';
import { expect, test } from 'vitest';

const entriesIn = (locale) =>
  globSync(`messages/*/${locale}.json`).flatMap((file) =>
    Object.entries(JSON.parse(readFileSync(file, 'utf8'))),
  );
const [vi, en] = ['vi', 'en'].map((locale) => Object.fromEntries(entriesIn(locale)));

const sources = globSync('src/**/*.{ts,svelte}')
  .filter((file) => !/paraglide|\.test\./.test(file))
  .map((file) => ({ file, text: readFileSync(file, 'utf8') }));

const shapes = (messages) =>
  Object.fromEntries(
    Object.entries(messages).map(([key, text]) => [
      key,
      {
        inputs: text.match(/\{\w+\}/g)?.sort(),
        lines: text.split('\n').length,
        empty: !text.trim(),
      },
    ]),
  );

test('every text is translated, with the same inputs', () => {
  expect(shapes(en)).toEqual(shapes(vi));
});

test('no text is in two files', () => {
  expect(entriesIn('vi')).toHaveLength(Object.keys(vi).length);
});

test('only names are the same in both languages', () => {
  expect(
    Object.keys(vi)
      .filter((key) => vi[key] === en[key])
      .sort(),
  ).toEqual(['app_name', 'bingo90', 'kinh', 'language_en', 'language_vi', 'prize_kinh', 'tantan']);
});

test('every text is used', () => {
  const used = sources.flatMap(({ text }) =>
    [...text.matchAll(/\bm\.(\w+)/g)].map((match) => match[1]),
  );
  expect(Object.keys(vi).filter((key) => !used.includes(key))).toEqual([]);
});

test('no component has words of its own', () => {
  const READ_OUT = ['aria-label', 'title', 'placeholder', 'alt', 'label', 'legend', 'hint'];
  function words(node) {
    if (!node || typeof node !== 'object') return [];
    if (node.type === 'Text') return /\p{L}/u.test(node.data) ? [node.data] : [];
    if (node.type === 'StyleDirective') return [];
    if (node.type === 'Attribute' && !READ_OUT.includes(node.name)) return [];
    return Object.values(node).flatMap(words);
  }
  const components = sources.filter(({ file }) => file.endsWith('.svelte'));
  expect(components.length).toBeGreaterThan(0);
  expect(components.flatMap(({ text }) => words(parse(text, { modern: true }).fragment))).toEqual(
    [],
  );
});
