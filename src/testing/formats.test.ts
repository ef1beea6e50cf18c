import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { marksOf } from '#lib/game/cards/hand.ts';
import { ascending, NUMBERS } from '#lib/game/numbers.ts';
import { seededRandom } from '#lib/game/random.ts';
import { nextNumber } from '#lib/game/round/round.ts';
import { gameFormat } from '#lib/table/game-format.ts';
import { OWN_CARD_FORMAT } from '#lib/table/own-card-format.ts';
import { HAND_FORMAT } from '#lib/storage/hand-format.ts';
import { awardsOf } from '#lib/game/evening/awards.ts';
import { EARLIER_EVENINGS_FORMAT } from '#lib/table/earlier-evenings-format.ts';
import { OWN_VERSES_FORMAT } from '#lib/voice/own-verses.ts';
import { BACKUP_FORMAT } from '#lib/room/admin/backup-format.ts';
import { SEATS_FORMAT } from '#lib/room/guest/seat-format.ts';
import { HOSTED_ROOM_FORMAT } from '#lib/app/hosted-room.ts';
import { SETTINGS_FORMAT } from '#lib/app/settings.ts';
import { encodeRecord, readRecord } from '#lib/storage/format.ts';
import FORMAT_0 from './saves/format-0.json';
import FORMAT_1 from './saves/format-1.json';
import FORMAT_2 from './saves/format-2.json';
import FORMAT_3 from './saves/format-3.json';

const GAME_FORMAT = gameFormat(seededRandom(1), () => FORMAT_1.loto_settings.data);
const FORMATS = [
  SETTINGS_FORMAT,
  HAND_FORMAT,
  GAME_FORMAT,
  OWN_CARD_FORMAT,
  HOSTED_ROOM_FORMAT,
  SEATS_FORMAT,
  BACKUP_FORMAT,
  OWN_VERSES_FORMAT,
  EARLIER_EVENINGS_FORMAT,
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
    const { round } = sound(GAME_FORMAT, FORMAT_0);
    expect(round.deck).toEqual([...FORMAT_0.loto_master.called, ...FORMAT_0.loto_master.remaining]);
    expect([round.called, nextNumber(round)]).toEqual([FORMAT_0.loto_master.called, 60]);
    expect(sound(OWN_CARD_FORMAT, FORMAT_0).grid).toEqual(FORMAT_0.loto_master_card_grid);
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

describe('format 1', () => {
  const { loto_master: round, loto_master_wins: evening, loto_master_set: set } = FORMAT_1;
  const wins = evening.data.wins.map((win) => ({ ...win, round: 2, words: '' }));
  const EVENING = { counted: [1], wins, set: set.data };

  test.each([HAND_FORMAT])('$key opens whole', (format) => {
    const written = JSON.parse(encodeRecord(format, sound(format, FORMAT_1), []));
    expect(written.data).toMatchObject(FORMAT_1[format.key].data);
  });

  test('opens whole, its three records and three settings as one game', () => {
    expect(sound(GAME_FORMAT, FORMAT_1)).toMatchObject({
      round: { ...round.data, rules: 'bingo90' },
      evening: EVENING,
      lastDrawAt: 0,
      bag: true,
      seconds: 3,
    });
  });

  test.each([{}, { loto_master: FORMAT_0.loto_master }])(
    'keeps the wins and the set beside a round that is absent or of format 0 (%#)',
    (earlier) => {
      const saves = { ...earlier, loto_master_wins: evening, loto_master_set: set };
      expect(sound(GAME_FORMAT, saves)).toMatchObject({
        evening: { wins: EVENING.wins, set: set.data },
      });
    },
  );

  test('one bad entry among the numbers called leaves the other 40', () => {
    const good = round.data.deck.slice(0, 40);
    const data = { ...round.data, called: good.toSpliced(20, 0, null) };
    expect(read(GAME_FORMAT, { loto_master: { ...round, data } })).toMatchObject({
      value: { round: { called: good, deck: round.data.deck } },
      damaged: ['loto_master'],
    });
  });
});

test.each([FORMAT_1, FORMAT_2])('settings of format $loto_settings.version open whole', (saves) => {
  const { chants, chantBook = 'south', ...others } = saves.loto_settings.data;
  expect(sound(SETTINGS_FORMAT, saves)).toMatchObject({
    ...others,
    verses: chants,
    verseBook: chantBook,
  });
});

describe('format 2', () => {
  const { data: old } = FORMAT_2.loto_master;
  const opened = (changes = {}) =>
    sound(GAME_FORMAT, { ...FORMAT_2, loto_master: { version: 2, data: { ...old, ...changes } } });

  test('opens whole as an evening, with its paper', () => {
    const { id, roundId, prize, draw, time, numbers, name } = old.wins[0];
    expect(opened()).toMatchObject({
      round: { ...old.round, number: 2 },
      verse: old.cue,
      claims: old.shouts,
      settled: [{ id: 'w1', outcome: 'won' }],
      spotlight: ['4242-kinh-90'],
      lastDrawAt: time,
      evening: {
        programme: old.programme,
        counted: [1],
        wins: [{ id, roundId, prize, draw, time, numbers, name, round: 2, words: 'Nồi chiên' }],
        set: old.set,
        printed: FORMAT_2.loto_printed.data,
      },
    });
  });

  test('gives each win the round, the prize and the tie that it showed', () => {
    const win = (id, roundId, draw) => ({ ...old.wins[0], id, name: id, roundId, draw });
    const { evening, round } = opened({
      rounds: [8, 17, 9],
      wins: [win('An', 17, 40), win('Bình', 17, 40), win('Chi', 17, 44), win('Dũng', 9, 40)],
    });
    const shown = awardsOf(evening).map(({ round, words, winners, way }) => [
      round,
      words,
      winners.length,
      way,
    ]);
    expect([round.number, ...shown]).toEqual([
      4,
      [2, 'Nồi chiên', 2, 'share'],
      [2, 'Nồi chiên', 1, null],
      [3, '', 1, null],
    ]);
  });
});

describe.each(FORMATS)('$key', (format) => {
  test('in the present format opens, and is written back the same', () => {
    const saves = { ...FORMAT_1, ...FORMAT_2, ...FORMAT_3 };
    const { writes } = saves[format.key];
    expect(JSON.parse(encodeRecord(format, sound(format, saves), writes))).toEqual(
      saves[format.key],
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
      .tuple(
        fc.constantFrom(FORMAT_0, FORMAT_1, FORMAT_2, FORMAT_3),
        fc.array(fc.nat(), { maxLength: 5 }),
        part,
      )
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
        expect(JSON.parse(JSON.stringify(again))).toEqual(JSON.parse(JSON.stringify(value)));
      }),
      { numRuns: 1000 },
    );
  });
});

test.each([
  ['a short deck keeps what was called', { called: [4, 9], remaining: [1, 2] }, [4, 9]],
  ['a repeated number counts once', { called: [4, 9, 4], remaining: NUMBERS.slice(3) }, [4, 9]],
  ['a bad entry leaves the good ones', { called: [1, '4', 91, 9], remaining: [] }, [1, 9]],
])('%s', (_, round, called) => {
  const { value, damaged } = read(GAME_FORMAT, { loto_master: round });
  expect([value.round.called, ascending(value.round.deck), damaged]).toEqual([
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
