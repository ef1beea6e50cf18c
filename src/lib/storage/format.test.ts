import { expect, test } from 'vitest';
import * as v from 'valibot';
import { readRecord, soundItems } from './format.ts';

const numbers = (list, flaw) => soundItems(list ?? [], (item) => v.parse(v.number(), item), flaw);
const joined = (own, flaw, stored) => [
  ...numbers(own, flaw),
  ...numbers(stored.sibling('loto_more'), flaw),
];
/** Version 2 takes over what version 1 kept under a second key. */
const JOINED = {
  key: 'loto_list',
  version: 2,
  initial: () => [],
  restore: (data, flaw, stored) =>
    stored.version < 2 ? joined(data, flaw, stored) : numbers(data, flaw),
  fromSiblings: (flaw, stored) => joined([], flaw, stored),
  earlier: { keys: ['loto_list'], restore: ([list], flaw, stored) => joined(list, flaw, stored) },
};
const record = (version, data) => JSON.stringify({ version, writes: [], data });

test.each([
  ['format 1', record(1, [1]), record(1, [2]), [1, 2], []],
  ['format 2', record(2, [1]), record(1, [2]), [1], []],
  ['format 0', '[1]', record(1, [2]), [1, 2], []],
  ['an absent record', null, record(1, [2]), [2], []],
  ['an absent sibling', record(1, [1]), null, [1], []],
  ['a torn record', '{"ver', record(1, [2]), [2], ['loto_list']],
  ['a torn sibling', record(1, [1]), '{"ver', [1], ['loto_more']],
  ['a bad item in a sibling', null, record(1, [2, 'x']), [2], ['loto_more']],
])('a sibling is taken over: %s', (_, own, sibling, value, damaged) => {
  const items = { loto_list: own, loto_more: sibling };
  expect(readRecord(JOINED, (key) => items[key])).toMatchObject({ value, damaged });
});
