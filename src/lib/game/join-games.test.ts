import { describe, expect, test } from 'vitest';
import { gameWith, TestHost } from '../../testing/host.ts';
import { forFile } from './evening/apply-file.ts';
import { withFiled, withoutEvening } from './evening/earlier.ts';
import { ledgerOf } from './evening/ledger.ts';
import { questionsOf } from './evening/questions.ts';
import { newGame, sharedOf } from './game.ts';
import { catchUp, lacks } from './join-games.ts';
import { withDeck, withMaster } from './master.ts';
import { seededRandom } from './random.ts';

const [FIRST, SECOND] = [
  [1, 12, 23, 34, 45],
  [2, 13, 24, 35, 46],
];
const sideOf = (game, seed) => new TestHost(game, { random: seededRandom(seed), time: seed });
const draw = (h, times) => Array.from({ length: times }, () => h.send('draw'));

/** The room calls, and the host has taken the calling back without its knowing. */
function parted(programme = {}) {
  const start = new TestHost(gameWith('tantan', [], [...FIRST, ...SECOND]));
  start.plan({ prizes: ['Ly', 'Nồi'], ...programme });
  start.send('cut', { cut: 1 });
  const handed = withMaster(start.game, 'room');
  const [room, host] = [sideOf(handed, 11), sideOf(withMaster(handed, 'host'), 12)];
  const meet = () => sideOf(catchUp(host.game, room.game, 'host', seededRandom(13)), 14);
  return { start, room, host, meet };
}

describe('a change of master', () => {
  test('keeps the room’s win through the host’s new round, which then is the next', () => {
    const { room, host, meet } = parted();
    draw(room, 5);
    room.record(FIRST, 'kinh', 'An');
    host.send('newRound');
    draw(host, 2);
    const joined = meet();
    expect([joined.results, joined.view.number]).toEqual([['Ly: An', 'Nồi: -'], 2]);
    expect(joined.view.called).toEqual(host.view.called);
  });

  test.each([
    ['the room', (room) => room, (_, host) => host],
    ['the host', (_, host) => host, (room) => room],
  ])(
    'gives a place that both gave to the earlier draw, which %s had, and asks',
    (_, early, late) => {
      const { room, host, meet } = parted();
      for (const side of [room, host]) draw(side, 10);
      late(room, host).record(SECOND, 'kinh', 'Sau', { id: 'late' });
      early(room, host).send('setPace', { seconds: 3 });
      early(room, host).record(FIRST, 'kinh', 'Trước', { id: 'early' });
      const joined = meet();
      expect([joined.results[0], joined.names.length]).toEqual(['Ly: Trước', 2]);
      expect(questionsOf(joined.view.ledger)).toMatchObject([
        { kind: 'contest', winner: { id: 'late' } },
      ]);
    },
  );

  test.each([
    ['open', undefined, /^Ly: Sau$/],
    ['settled', 'draw', /^Ly: (An|Bình)$/],
    ['shared', 'share', /^Ly: An \+ Bình$/],
  ])('asks when one side gave away the place of an earlier tie that is %s', (_, way, holders) => {
    const { room, host, meet } = parted();
    for (const side of [room, host]) draw(side, 10);
    host.record(SECOND, 'kinh', 'Sau');
    room.claim('An', [1, 12, 23, 35, 45]);
    room.claim('Bình', [2, 13, 24, 35, 45]);
    room.send('recordClaims', { ids: ['An', 'Bình'] });
    if (way) room.send('settleTie', { award: room.view.ledger.wins[0].award, way });
    const joined = meet();
    expect(joined.results[0]).toMatch(holders);
    expect(questionsOf(joined.view.ledger)).toMatchObject([{ kind: 'contest' }]);
  });

  test('keeps one side’s programme and the other’s later choice of sheets', () => {
    const { room, host, meet } = parted();
    room.plan({ prizes: ['Xe'] });
    host.send('followSet', { set: { code: 'S1C3SGB9', count: 5, pauseOnWin: false } });
    const joined = meet();
    expect([joined.results, joined.view.evening.plan.set?.count]).toEqual([['Xe: -'], 5]);
  });

  test('makes one win of a row that both recorded, by its numbers and by its phone', () => {
    const { room, host, meet } = parted();
    for (const side of [room, host]) draw(side, 5);
    room.claim('Lan', FIRST);
    room.send('recordClaims', { ids: ['Lan'] });
    host.record(FIRST.toReversed(), 'kinh', 'Lan');
    const joined = meet();
    expect([joined.results[0], joined.names, questionsOf(joined.view.ledger)]).toEqual([
      'Ly: Lan',
      ['Lan'],
      [],
    ]);
  });

  test('keeps both rounds that were begun, and follows a side that only went further', () => {
    const { room, host, meet } = parted();
    draw(room, 5);
    room.send('newRound', { id: 71, moveOn: true });
    draw(room, 3);
    expect(meet().view).toMatchObject({
      round: 71,
      called: room.view.called,
      master: host.view.master,
    });
    host.send('newRound', { id: 72 });
    const { view } = meet();
    expect([view.round, view.ledger.ended.map(({ roundId }) => roundId)]).toEqual([72, [0, 71]]);
  });

  test('takes the longer run of one deck, but not a number that was taken back', () => {
    const { room, host, meet } = parted();
    draw(room, 4);
    expect(meet().view.called).toEqual(room.view.called);
    draw(host, 4);
    host.send('undo');
    expect(meet().view.called).toEqual(host.view.called);
  });

  test('by a take-over keeps what the cut-off host did, and shows the secret that was lost', () => {
    const { start } = parted({ sealed: true });
    draw(start, 2);
    const { secret } = start.game.round.seal;
    const room = sideOf(withMaster(withDeck(sharedOf(start.game), seededRandom(5)), 'room'), 6);
    draw(room, 9);
    draw(start, 3);
    start.record(start.view.called, 'kinh', 'An');
    const joined = sideOf(catchUp(start.game, room.game, 'host', seededRandom(7)), 8);
    expect([joined.results[0], joined.view.called]).toEqual(['Ly: An', room.view.called]);
    expect(joined.view.ledger.seals).toMatchObject([{ secret, playedOn: true }]);
  });

  test('never joins two evenings, and brings back none that was filed or deleted', () => {
    const { room, host, meet } = parted();
    draw(room, 5);
    room.record(FIRST, 'kinh', 'An');
    host.send('newEvening');
    const { game, names } = meet();
    expect([names, game.ended.map((one) => ledgerOf(one).wins.length)]).toEqual([[], [1]]);
    expect(lacks(withFiled(game, game.ended), room.game)).toBe(false);
    expect(lacks(withoutEvening(game, room.game.evening.id), room.game)).toBe(false);
    expect(lacks({ ...game, ended: [] }, room.game)).toBe(true);
  });
});

describe('the evening as a file', () => {
  const spareLaptop = () => sideOf(newGame('tantan', seededRandom(21)), 22);

  test('holds no deck or secret, and goes on elsewhere with the numbers that remain', () => {
    const { start } = parted({ sealed: true });
    draw(start, 5);
    start.record(start.view.called, 'kinh', 'An');
    const game = forFile(start.game);
    expect(JSON.stringify(game)).not.toMatch(new RegExp(`deck|${start.game.round.seal.secret}`));
    const spare = spareLaptop();
    spare.plan({ title: 'Khác' });
    spare.send('openFile', { game });
    expect([spare.results, spare.view.called]).toEqual([start.results, start.view.called]);
    expect(spare.view.ended).toMatchObject([{ plan: { programme: { title: 'Khác' } } }]);
    draw(spare, 85);
    expect(new Set(spare.view.called).size).toBe(90);
  });

  test('of the same evening is joined, and an older one takes nothing back', () => {
    const { start } = parted();
    const [prepared, spare] = [forFile(start.game), spareLaptop()];
    spare.send('openFile', { game: prepared });
    draw(start, 5);
    start.record(FIRST, 'kinh', 'An');
    start.send('newRound');
    draw(start, 3);
    for (const game of [forFile(start.game), prepared, forFile(start.game)])
      spare.send('openFile', { game });
    expect([spare.results, spare.view.called, spare.view.ended]).toEqual([
      start.results,
      start.view.called,
      [],
    ]);
  });
});

test('a prepared file starts a round of its own, so that phones clear a rehearsal’s marks', () => {
  const h = new TestHost(gameWith('tantan', FIRST));
  h.send('openFile', { game: forFile(newGame('tantan', seededRandom(5))) });
  expect([h.view.round === 0, h.view.number, h.view.called]).toEqual([false, 1, []]);
});
