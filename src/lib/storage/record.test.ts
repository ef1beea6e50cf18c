import { expect, test } from 'vitest';
import * as v from 'valibot';
import { seededRandom } from '../game/random.ts';
import { soundItems } from './format.ts';
import { StoredRecord } from './record.svelte.ts';

const LIST = {
  key: 'loto_list',
  version: 1,
  initial: () => [],
  restore: (data, flaw) => soundItems(data, (item) => v.parse(v.number(), item), flaw),
};
const random = seededRandom(1);
const add = (item) => (list) => [...list, item];
const stored = (version, data) => JSON.stringify({ version, writes: [0, 9], data });

function tab(items, room = () => true) {
  const troubles = new Set();
  const storage = {
    getItem: (key) => items[key] ?? null,
    setItem(key, text) {
      if (!room(key)) throw new DOMException('', 'QuotaExceededError');
      items[key] = text;
    },
  };
  const report = (trouble) => troubles.add(trouble);
  return Object.assign(new StoredRecord(LIST, { storage: () => storage, random, report }), {
    troubles,
  });
}

test('opening writes nothing, and a change is stored before it returns', () => {
  const items = {};
  const record = tab(items);
  expect(items).toEqual({});
  record.update(add(1));
  expect(tab(items).value).toEqual([1]);
});

test('a tab that missed the news builds on what is stored, not on what it saw', () => {
  const items = {};
  const [a, b] = [tab(items), tab(items)];
  a.update(add(1));
  b.update(add(2));
  a.update(add(3));
  expect(tab(items).value).toEqual([1, 2, 3]);
});

test.each([{}, { loto_list: stored(1, []) }])(
  'writes that raced are redone, once (%#)',
  (start) => {
    const [seenByA, seenByB] = [{ ...start }, { ...start }];
    const [a, b] = [tab(seenByA), tab(seenByB)];
    a.update(add(1));
    a.update(add(2));
    b.update(add(3));
    Object.assign(seenByA, seenByB);
    a.sync();
    Object.assign(seenByB, seenByA);
    b.sync();
    a.sync();
    expect([a.value, b.value]).toEqual([
      [3, 1, 2],
      [3, 1, 2],
    ]);
  },
);

test('a write is not redone merely because many others have followed it', () => {
  const items = {};
  const [a, b] = [tab(items), tab(items)];
  a.update(add(0));
  for (let item = 1; item < 60; item++) {
    b.update(add(item));
    a.sync();
    expect(a.value).toHaveLength(item + 1);
  }
});

test('damaged text is set aside, each time, and its sound parts are kept', () => {
  const first = stored(1, [1, 'x', 2]);
  const items = { loto_list: first };
  expect(tab(items)).toMatchObject({ value: [1, 2], troubles: new Set(['damaged']) });
  expect(tab(items)).toMatchObject({ value: [1, 2], troubles: new Set() });
  items.loto_list = '{"vers';
  expect(tab(items).value).toEqual([]);
  expect(items).toMatchObject({ loto_list_damaged_1: first, loto_list_damaged_2: '{"vers' });
});

test('damage that appears during play does not wipe what is in memory', () => {
  const items = { loto_list: stored(1, [1]) };
  const record = tab(items);
  items.loto_list = 'oops';
  record.update(add(2));
  expect(tab(items).value).toEqual([1, 2]);
});

test('damaged text that cannot be set aside is not written over', () => {
  const items = { loto_list: 'oops' };
  const record = tab(items, (key) => key === 'loto_list');
  record.update(add(1));
  expect([record.value, items]).toEqual([[1], { loto_list: 'oops' }]);
});

test('a newer version’s record is left untouched', () => {
  const items = { loto_list: stored(2, 'future') };
  const record = tab(items);
  record.update(add(1));
  record.update(add(2));
  expect(record).toMatchObject({ value: [1, 2], troubles: new Set(['newer']) });
  expect(items).toEqual({ loto_list: stored(2, 'future') });
});

test('with storage full it goes on in memory, and saves all once there is room', () => {
  const items = { loto_list: stored(1, [1]) };
  let room = false;
  const record = tab(items, () => room);
  record.update(add(2));
  expect(record).toMatchObject({ value: [1, 2], troubles: new Set(['full']) });
  room = true;
  record.update(add(3));
  expect(tab(items).value).toEqual([1, 2, 3]);
});
