import { expect, test } from 'vitest';
import { seededRandom } from '#lib/game/random.ts';
import { goalAhead, winnersOf } from '#lib/game/solo.ts';
import { encodeRecord, readRecord } from '#lib/storage/format.ts';
import SAVED from '../../testing/saves/solo-1.json';
import { soloFormat } from './solo-format.ts';

const FORMAT = soloFormat(seededRandom(1), () => 'tantan');
const read = (data) => readRecord(FORMAT, () => JSON.stringify({ ...SAVED, data }));

test('a round opens whole and paused, and is written back the same', () => {
  const { value, damaged } = read(SAVED.data);
  expect([damaged, value.game.runner, goalAhead(value).id]).toEqual([[], null, 'twoRows']);
  expect(winnersOf(value, value.cards[0].rules.goals[0])).toEqual(['person']);
  expect(JSON.parse(encodeRecord(FORMAT, value, SAVED.writes))).toEqual(SAVED);
});

test.each([
  { wins: [{ seat: 'cat', goal: 'fullCard' }] },
  { codes: ['T1C3SGBK', ...SAVED.data.codes.slice(1)] },
  { round: { ...SAVED.data.round, deck: [1, 2] } },
  { drawn: 91 },
])('a round that cannot be true is dealt anew, and the score is kept (%#)', (spoilt) => {
  expect(read({ ...SAVED.data, ...spoilt })).toMatchObject({
    damaged: ['loto_solo'],
    value: { earlier: SAVED.data.earlier, marks: [], game: { round: { called: [] } } },
  });
});
