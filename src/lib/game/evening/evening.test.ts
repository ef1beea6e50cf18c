import { describe, expect, test } from 'vitest';
import { hostAfter } from '../../../testing/host.ts';
import { earlierPrizes } from '../claims/offers.ts';
import { awardsOf, needsSettling } from './awards.ts';
import { printedButNotInPlay } from './paper.ts';
import { namesUsed, tallyOf } from './people.ts';
import { isAnotherDay } from './rounds.ts';

const ROWS = [
  [1, 12, 23, 34, 90],
  [2, 13, 24, 35, 90],
  [3, 14, 25, 36, 90],
];

function party(programme = {}) {
  const h = hostAfter('tantan', []);
  h.plan({ goals: ['Bánh', 'Nồi', 'Xe máy'], ...programme });
  /** Plays a round that these people win on one number. */
  function win(...names) {
    h.call([...new Set([...ROWS.flatMap((row) => row.slice(0, 4)), 90])]);
    names.forEach((name, place) => h.record(ROWS[place], 'kinh', name));
    return awardsOf(h.view.evening).at(-1);
  }
  const list = () =>
    h.view.evening.wins.map(({ round, words, name }) => `${round} ${words} ${name}`);
  return { h, win, list };
}

describe('rounds', () => {
  test('a sound check is played again under its number, unless the host moves on', () => {
    const { h, win, list } = party();
    h.call([1, 2, 3]);
    h.send('newRound');
    expect(h.view).toMatchObject({ number: 1, called: [] });
    h.send('newRound', { moveOn: true });
    win('An');
    h.send('newRound');
    expect([h.view.number, list()]).toEqual([3, ['2 Nồi An']]);
  });

  test('a new round can be taken back, with its numbers and without calling them again', () => {
    const { h, win } = party();
    win('An');
    const { evening, called, round } = h.view;
    h.send('newRound');
    expect(h.revert()).toEqual([{ type: 'newRound' }]);
    expect(h.view).toMatchObject({ evening, called, round, number: 1, undoable: null });
  });

  test('an earlier round is taken back and played again, at once or after the present one', () => {
    const { h, win, list } = party();
    win('Vắng');
    h.send('newRound');
    win('An');
    expect(h.send('takeBackRound', { number: 1 })).toBe('winners');
    h.send('takeBackRound', { number: 1, withdraw: [h.idOf('Vắng')] });
    h.send('newRound');
    win('Bình');
    h.send('newRound');
    expect([h.view.number, list()]).toEqual([3, ['2 Nồi An', '1 Bánh Bình']]);
    h.send('takeBackRound', { number: 2, withdraw: [h.idOf('An')] });
    expect(h.view.number).toBe(2);
  });

  test('a winner who is struck out leaves the round to be played on or again, and can be restored', () => {
    const { h, win, list } = party();
    win('Vắng');
    h.send('strike', { ids: [h.idOf('Vắng')] });
    h.send('newRound');
    expect([h.view.number, list()]).toEqual([1, []]);
    h.send('restore', { id: h.idOf('Vắng') });
    expect(list()).toEqual(['1 Bánh Vắng']);
  });
});

describe('a win', () => {
  test('is not restored beside the winner of its replay, and calls a replay off that has not begun', () => {
    const { h, win } = party();
    const takeBack = () => h.send('takeBackRound', { number: 1, withdraw: [h.idOf('An')] });
    win('An');
    h.send('newRound');
    takeBack();
    h.send('restore', { id: h.idOf('An') });
    expect(h.view.number).toBe(2);
    takeBack();
    win('Bình');
    expect(h.send('restore', { id: h.idOf('An') })).toBe('goalGone');
  });

  test('later in the round is a Kinh, but does not take a prize that has gone', () => {
    const { h, win, list } = party();
    win('An');
    h.call([50]);
    h.record([2, 13, 24, 35, 50], 'kinh', 'Bình');
    expect(list()).toEqual(['1 Bánh An', '1  Bình']);
  });

  test('stays its guest’s under a corrected name', () => {
    const { h, win } = party();
    win();
    h.record(ROWS[0], 'kinh', 'Tu', { person: 'seat' });
    h.send('correctWin', { id: h.idOf('Tu'), name: 'Bà Tư', number: 1, words: '' });
    expect(h.view.evening.wins).toMatchObject([{ name: 'Bà Tư', person: 'seat' }]);
  });

  test('keeps its words whatever becomes of the programme, and so does its tie', () => {
    const { h, win, list } = party();
    win('An');
    h.plan({ goals: ['Khác'] });
    h.record(ROWS[1], 'kinh', 'Bình');
    h.plan({ goals: [] });
    expect(list()).toEqual(['1 Bánh An', '1 Bánh Bình']);
  });

  test('moved to another round leaves its own to be played, and that one behind', () => {
    const { h, win, list } = party();
    win('Na');
    h.send('correctWin', { id: h.idOf('Na'), name: 'An', number: 2, words: 'Nồi' });
    h.send('newRound');
    win('Bình');
    h.send('newRound');
    expect([h.view.number, list()]).toEqual([3, ['2 Nồi An', '1 Bánh Bình']]);
  });
});

describe('a tie', () => {
  const tokens = (h) => awardsOf(h.view.evening)[0].winners.map(({ token }) => token);

  test('waits for the host only where there is a prize, and is none for one person’s two cards', () => {
    expect(needsSettling(party().win('An', 'Bình'))).toBe(true);
    expect(needsSettling(party({ goals: [] }).win('An', 'Bình'))).toBe(false);
    expect(party().win('An', 'an').winners).toHaveLength(1);
  });

  test('goes to the highest token, and no change of mind draws anew', () => {
    const { h, win } = party();
    const { id: award } = win('An', 'Bình');
    expect(h.send('settleTie', { award, way: 'draw' })).toEqual([{ type: 'tieBreak', award }]);
    const drawn = tokens(h);
    const takers = awardsOf(h.view.evening)[0].winners.filter(({ takesPrize }) => takesPrize);
    expect(takers.map(({ token }) => token)).toEqual([Math.max(...drawn)]);
    h.revert();
    h.send('newRound');
    for (const way of ['draw', 'share', 'draw']) h.send('settleTie', { award, way });
    expect(tokens(h)).toEqual(drawn);
  });

  test('lets a latecomer draw too, and passes to the next if the highest declines', () => {
    const { h, win } = party();
    const { id: award } = win('An', 'Bình');
    h.send('settleTie', { award, way: 'draw' });
    const drawn = tokens(h);
    h.record(ROWS[2], 'kinh', 'Chi');
    expect(needsSettling(awardsOf(h.view.evening)[0])).toBe(true);
    h.send('settleTie', { award, way: 'draw' });
    expect([tokens(h).slice(0, 2), new Set(tokens(h)).size]).toEqual([drawn, 3]);
    const [highest, second] = awardsOf(h.view.evening)[0].winners.toSorted(
      (a, b) => b.token - a.token,
    );
    h.send('strike', { ids: highest.ids });
    expect(awardsOf(h.view.evening)[0].winners.find(({ takesPrize }) => takesPrize).id).toBe(
      second.id,
    );
  });
});

describe('people', () => {
  test('with one prize a person, an earlier winner is pointed out, but not one who lost a tie-break', () => {
    const { h, win } = party({ onePrizeEach: true });
    h.send('settleTie', { award: win('An', 'Bình').id, way: 'draw' });
    const { winners } = awardsOf(h.view.evening)[0];
    h.send('newRound');
    win();
    for (const { name, takesPrize } of winners) {
      const claim = { ...h.check(ROWS[0]), name: name.toUpperCase() };
      expect(earlierPrizes(claim, h.view.evening)).toHaveLength(Number(takesPrize));
      h.plan({ onePrizeEach: false });
      expect(earlierPrizes(claim, h.view.evening)).toEqual([]);
      h.plan({ onePrizeEach: true });
    }
  });

  test('are tallied and offered by name, whatever its case', () => {
    const { h, win } = party();
    for (const names of [['An', 'Bình'], ['an'], ['Chi'], ['']]) {
      win(...names);
      h.send('newRound');
    }
    const { wins } = h.view.evening;
    expect(
      tallyOf(wins).map(({ winner, count, place }) => `${place} ${winner.name} ${count}`),
    ).toEqual(['1 an 2', '2 Bình 1', '2 Chi 1', '2  1']);
    expect(namesUsed(wins)).toEqual(['Chi', 'an', 'Bình']);
  });
});

describe('a new evening', () => {
  test('starts at round 1 with the programme and the paper, and keeps the one before until it is filed', () => {
    const { h, win } = party();
    h.send('printed', { sheets: { code: 'S1C3SGB9', count: 60 } });
    win('An');
    h.send('newRound');
    const before = h.view.evening;
    h.send('newEvening');
    const { programme, printed } = before;
    expect(h.view).toMatchObject({
      number: 1,
      evening: { programme, printed, wins: [] },
      ended: [{ ...before, endedAt: 7 }],
    });
    h.send('filed', { ids: [before.id] });
    expect(h.view.ended).toEqual([]);
    h.revert();
    expect([h.view.evening, h.view.number]).toEqual([before, 2]);
  });

  test('is offered over 12 hours after the last draw', () => {
    const HOUR = 3_600_000;
    expect([null, 0, HOUR].map((drawn) => isAnotherDay(drawn, 13 * HOUR))).toEqual([
      false,
      true,
      false,
    ]);
  });
});

test('paper is printed only when it is, and more of the set in play is in play too', () => {
  const h = hostAfter('tantan', []);
  const code = 'S1C3SGB9';
  const offered = () => printedButNotInPlay(h.view.evening.printed, h.view.evening.set);
  h.send('followSet', { set: { code, count: 40, pauseOnWin: true } });
  expect(h.view.evening.printed).toEqual([]);
  for (const count of [60, 80, 4]) h.send('printed', { sheets: { code, count } });
  expect([h.view.evening.set.count, offered()]).toEqual([80, undefined]);
  h.send('followSet', { set: { code, count: 60, pauseOnWin: true } });
  expect(offered()).toEqual({ code, count: 80 });
});
