import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { marksOf } from '#lib/game/hand.ts';
import { ascending, NUMBERS } from '#lib/game/numbers.ts';
import { seededRandom } from '#lib/game/random.ts';
import { nextNumber } from '#lib/game/round.ts';
import { HOST_CARD_FORMAT, roundFormat } from '#lib/host/formats.ts';
import { EVENING_FORMAT, SET_FORMAT } from '#lib/party/formats.ts';
import { HAND_FORMAT } from '#lib/player/hand-format.ts';
import { SETTINGS_FORMAT } from '#lib/app/settings.ts';
import { encodeRecord, readRecord } from '#lib/storage/format.ts';
import FORMAT_0 from './saves/format-0.json';
import FORMAT_1 from './saves/format-1.json';

const ROUND_FORMAT = roundFormat(seededRandom(1));
const FORMATS = [
  SETTINGS_FORMAT,
  HAND_FORMAT,
  ROUND_FORMAT,
  HOST_CARD_FORMAT,
  EVENING_FORMAT,
  SET_FORMAT,
];

const read = (format, records) =>
  readRecord(format, (key) => (key in records ? JSON.stringify(records[key]) : null));

function sound(format, records) {
  const reading = read(format, records);
  expect(reading).toMatchObject({ damaged: [], newer: false });
  return reading.value;
}

describe('format 0', () => {
  test('opens whole', () => {
    const hand = sound(HAND_FORMAT, FORMAT_0);
    expect(hand.cards).toMatchObject([{ code: null, grid: FORMAT_0.loto_grid }]);
    expect(ascending(marksOf(hand))).toEqual([
      2, 19, 25, 26, 30, 34, 35, 42, 48, 66, 72, 73, 82, 85,
    ]);
    const round = sound(ROUND_FORMAT, FORMAT_0);
    expect(round.deck).toEqual([...FORMAT_0.loto_master.called, ...FORMAT_0.loto_master.remaining]);
    expect([round.called, nextNumber(round)]).toEqual([FORMAT_0.loto_master.called, 60]);
    expect(sound(HOST_CARD_FORMAT, FORMAT_0).grid).toEqual(FORMAT_0.loto_master_card_grid);
    expect(sound(SETTINGS_FORMAT, FORMAT_0)).toMatchObject(FORMAT_0.loto_settings);
  });

  test('opens with any keys missing', async () => {
    await fc.assert(
      fc.property(fc.subarray(Object.entries(FORMAT_0)), (entries) => {
        for (const format of FORMATS) sound(format, Object.fromEntries(entries));
      }),
    );
  });

  test.each([
    [{ mode: 'player' }, false],
    [{ mode: 'master' }, true],
    [{ mode: 'both', other: 1 }, true],
    [{}, false],
    [{ mode: 'player', masterMode: true }, false],
  ])('settings %j set host mode to %s', (settings, masterMode) => {
    expect(sound(SETTINGS_FORMAT, { loto_settings: settings })).toMatchObject({ masterMode });
  });

  test('keeps the card when its marks are damaged', () => {
    const reading = read(HAND_FORMAT, { ...FORMAT_0, loto_crossed: 'x' });
    expect(reading.value).toMatchObject({ cards: [{ grid: FORMAT_0.loto_grid }], taps: [] });
    expect(reading.damaged).toContain('loto_crossed');
  });
});

describe.each(FORMATS)('$key', (format) => {
  test('in format 1 opens, and is written back the same', () => {
    const { writes } = FORMAT_1[format.key];
    expect(JSON.parse(encodeRecord(format, sound(format, FORMAT_1), writes))).toMatchObject(
      FORMAT_1[format.key],
    );
  });

  /** A sound record with one part, at any depth, replaced. */
  function spoil(value, path, part) {
    const keys = value && typeof value === 'object' ? Object.keys(value) : [];
    if (!path.length || !keys.length) return part;
    const key = keys[path[0] % keys.length];
    return Object.assign(structuredClone(value), { [key]: spoil(value[key], path.slice(1), part) });
  }

  test('makes a sound value of any text or JSON', async () => {
    const part = fc.oneof(fc.jsonValue(), fc.nat(100));
    const spoilt = fc
      .tuple(fc.constantFrom(FORMAT_0, FORMAT_1), fc.array(fc.nat(), { maxLength: 5 }), part)
      .map(
        ([saves, path, json]) =>
          (key) =>
            key in saves ? JSON.stringify(spoil(saves[key], path, json)) : null,
      );
    const anything = fc.oneof(fc.string(), fc.json()).map((text) => () => text);
    await fc.assert(
      fc.property(fc.oneof(spoilt, anything), (textOf) => {
        const { value } = readRecord(format, textOf);
        const again = sound(format, { [format.key]: JSON.parse(encodeRecord(format, value, [])) });
        expect(JSON.stringify(again)).toBe(JSON.stringify(value));
      }),
      { numRuns: 1000 },
    );
  });
});

test.each([
  ['a short deck keeps what was called', { called: [4, 9], remaining: [1, 2] }, [4, 9]],
  ['a repeated number is not trusted', { called: [4, 4], remaining: NUMBERS.slice(2) }, []],
  ['a wrong type is not trusted', { called: ['4'], remaining: [] }, []],
])('%s', (_, round, called) => {
  const { value, damaged } = read(ROUND_FORMAT, { loto_master: round });
  expect([value.called, ascending(value.deck), damaged]).toEqual([
    called,
    NUMBERS,
    ['loto_master'],
  ]);
});

test('one wrong setting does not take the others with it', () => {
  const settings = { theme: 'dark', autoCallSpeed: 0, emptyCellColor: 'url(x)' };
  expect(read(SETTINGS_FORMAT, { loto_settings: settings })).toMatchObject({
    value: { theme: 'dark', autoCallSpeed: 5, emptyCellColor: '#7030A0' },
    damaged: ['loto_settings'],
  });
});
