import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { card } from '../../testing/helpers.ts';
import { localTable } from '../../testing/tables.ts';
import { Action } from '../game/actions.ts';
import { Refusal } from '../game/refusal.ts';
import { SharedGame } from '../game/game.ts';
import { viewFor } from '../game/view.ts';
import { RemoteTable } from './remote-table.svelte.ts';

const overWire = (schema, message) => v.parse(schema, JSON.parse(JSON.stringify(message)));

function throughJson() {
  const master = localTable();
  const table = new RemoteTable(viewFor(overWire(SharedGame, master.game)), (action) =>
    master.send(overWire(Action, action)),
  );
  master.watch(() => table.show(viewFor(overWire(SharedGame, master.game)), true));
  master.on((event) => event.refusal && table.refused(overWire(Refusal, event.refusal)));
  return table;
}

describe.each([
  ['a local table', localTable],
  ['a table whose actions and games go through JSON', throughJson],
])('%s', (_, create) => {
  function setUp() {
    const table = create();
    const heard = [];
    const stop = table.on((event) => heard.push(event));
    const send = (type, fields = {}) =>
      table.send({ type, round: table.view.round, step: table.view.step, ...fields });
    return { table, heard, send, stop };
  }

  test('draws once for a repeated action, and says why not twice', () => {
    const { table, heard } = setUp();
    for (const action of Array(2).fill({ type: 'draw', round: 0, step: 0 })) table.send(action);
    expect(heard).toEqual([
      { type: 'called', number: table.view.called[0], draw: 1 },
      { type: 'refused', refusal: { cause: 'stale' } },
    ]);
  });

  test('plays a round from a bag to a winner, and on to the next', () => {
    const { table, heard, send } = setUp();
    const { code, rows } = card('T1C3SGBK');
    send('useBag', { bag: true });
    for (const number of rows[0]) send('call', { number });
    send('check', { claim: { id: 'a', holding: { code }, seat: null } });
    expect(table.view.checked.verdict).toMatchObject({ outcome: 'onTime', draw: 5 });
    send('record', {
      id: 'b',
      holding: { code },
      goal: 'kinh',
      person: { id: 'p', name: 'Lan', note: '' },
    });
    send('newRound', { id: 9 });
    expect(heard.map(({ type }) => type).join(' ')).toBe(
      'called called called called called claimed won newRound',
    );
    expect(table.view).toMatchObject({
      round: 9,
      called: [],
      ledger: { wins: [{ person: { name: 'Lan' }, roundId: 0 }] },
    });
  });

  test('deals the set in play, shows no deck, and lets a listener go', () => {
    const { table, heard, send, stop } = setUp();
    send('followSet', { set: { code: 'R1C3SGB2', count: 6, pauseOnWin: true } });
    expect([table.sheets.of(table.view.evening.plan.set).length, table.view.rules]).toEqual([
      6,
      'bingo90',
    ]);
    stop();
    send('draw');
    expect([heard, table.view.called.length]).toEqual([[], 1]);
    expect(JSON.stringify(table.view)).not.toMatch(/(\d+,){5}/);
  });
});
