import { expect, test } from 'vitest';
import { localTable } from '../../testing/tables.ts';
import { seededRandom } from '../game/random.ts';
import { StoredRecord } from '../storage/record.svelte.ts';
import { gameFormat } from './game-format.ts';

test('a round begun while storage was full keeps its numbers when another window saves first', () => {
  const items = {};
  let full = false;
  const storage = () => ({
    getItem: (key) => items[key] ?? null,
    setItem(key, text) {
      if (full) throw new DOMException('', 'QuotaExceededError');
      items[key] = text;
    },
  });
  function open(seed) {
    const random = seededRandom(seed);
    const format = gameFormat(random, () => ({
      rules: 'tantan',
      realBag: false,
      autoCallSpeed: 5,
    }));
    const record = new StoredRecord(format, { storage, random, report: () => null });
    const table = localTable({ record, random });
    const draw = () => table.send({ type: 'draw', round: table.view.round, step: table.view.step });
    return { record, table, draw };
  }

  const host = open(1);
  host.draw();
  const stage = open(2);
  full = true;
  host.table.send({ type: 'newRound', round: host.table.view.round, id: 9 });
  for (let draw = 0; draw < 5; draw++) host.draw();
  const spoken = host.table.view.called;
  full = false;
  stage.draw();
  host.record.sync();
  stage.record.sync();
  expect(spoken).toHaveLength(5);
  expect([host.table.view.called, stage.table.view.called]).toEqual([spoken, spoken]);
});
