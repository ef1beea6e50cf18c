import { describe, expect, test } from 'vitest';
import { someAnswer } from '../../../testing/any-action.ts';
import { card } from '../../../testing/helpers.ts';
import { hostAfter, personCalled, programmeWith } from '../../../testing/host.ts';
import { earlierPrizes } from '../claims/offers.ts';
import { isRoundOver } from '../moment.ts';
import { publicView } from '../view.ts';
import { awardsOf, tallyOf } from './awards.ts';
import { NO_PRIZES } from './programme.ts';
import { questionsOf } from './questions.ts';
import { leftOver } from './rounds.ts';

const STARTS = { An: 1, Bình: 2, Chi: 3, Dũng: 4 };
const fourOf = (name) => [0, 10, 20, 30].map((tens) => tens + STARTS[name]);

/** A round in which everyone is one number short. `fill` calls a number that completes a row for each name. */
function party(prizes, more = {}) {
  const h = hostAfter('tantan', []);
  h.plan({ prizes, ...more });
  const rows = {};
  function fill(...names) {
    const last = [80, 81, 82, 83, 84].find((number) => !h.view.called.includes(number));
    h.call([...Object.keys(STARTS).flatMap(fourOf), last]);
    for (const name of names) rows[name] = [...fourOf(name), last];
  }
  const record = (name, fields) => h.record(rows[name], 'kinh', name, fields);
  function win(...names) {
    fill(...names);
    for (const name of names) record(name);
    return awardsOf(h.view.ledger).at(-1).id;
  }
  const asked = () =>
    questionsOf(h.view.ledger).map(({ kind, winners, winner, award }) =>
      [kind, ...(winners ?? award?.winners ?? [winner]).map(({ person }) => person.name)].join(' '),
    );
  function agree() {
    const action = someAnswer(questionsOf(h.view.ledger)[0], () => 1);
    h.send(action.type, action);
  }
  const strike = (name) => h.send('strike', { ids: [h.idOf(name)] });
  return { h, rows, fill, record, win, asked, agree, strike };
}

describe('places', () => {
  test('go in the order of the draws until they are gone, and a later row is a Kinh with no prize', () => {
    const { h, win, asked } = party(['Ly x2']);
    win('An');
    expect([h.results, isRoundOver(h.view)]).toEqual([['Ly: An, -'], false]);
    win('Bình');
    expect(isRoundOver(h.view)).toBe(true);
    win('Chi');
    expect([h.results, h.names, asked()]).toEqual([['Ly: An, Bình'], ['An', 'Bình', 'Chi'], []]);
  });

  test('an earlier row that is recorded later asks for the last holder’s', () => {
    const { h, fill, record, win, asked, agree } = party(['Ly x2']);
    fill('An');
    win('Bình');
    win('Chi');
    record('An');
    expect([h.results, asked()]).toEqual([['Ly: Bình, Chi'], ['contest An']]);
    agree();
    expect([h.results, asked()]).toEqual([['Ly: An, Bình'], []]);
    h.revert();
    h.send('keepHolder', { wins: [h.idOf('An')] });
    expect([h.results, asked()]).toEqual([['Ly: Bình, Chi'], []]);
  });

  test('a holder who is struck out frees the place, which is offered to the next and given to nobody unasked', () => {
    const { h, win, asked, agree, strike } = party(['Nồi']);
    for (const name of ['An', 'Bình', 'Chi']) win(name);
    strike('An');
    win('Dũng');
    expect([h.results, asked()]).toEqual([['Nồi: -'], ['offer Bình']]);
    h.send('withhold', { wins: [h.idOf('Bình')] });
    agree();
    expect([h.results, asked()]).toEqual([['Nồi: Chi'], []]);
  });

  test('a win that is restored or moved asks, and never makes a second holder', () => {
    const { h, win, asked, agree, strike } = party(['Ly', 'Nồi']);
    win('An');
    strike('An');
    win('Bình');
    h.send('restore', { id: h.idOf('An') });
    expect([h.results[0], asked()]).toEqual(['Ly: Bình', ['contest An']]);
    agree();
    h.send('newRound');
    win('Chi');
    h.send('correctWin', { wins: [h.idOf('Chi')], person: personCalled('Chi'), number: 1 });
    expect([h.results, asked()]).toEqual([['Ly: An', 'Nồi: -'], ['contest Chi']]);
    expect(h.send('give', { prize: 'prize-1', wins: [h.idOf('Chi')], from: [] })).toBe('noPlace');
  });

  test('one that is left over is played for in a new round, before the top prize', () => {
    const { h, win, strike } = party(['Ly x2', 'Nồi', 'Xe']);
    win('An');
    win('Bình');
    h.send('newRound');
    strike('Bình');
    expect(leftOver(h.view)).toMatchObject([{ name: 'Ly' }]);
    h.send('playAgainFor', { prize: 'prize-1' });
    expect([leftOver(h.view), h.send('playAgainFor', { prize: 'prize-1' })]).toEqual([[], 'stale']);
    for (const name of ['Chi', 'Dũng', 'An']) {
      win(name);
      h.send('newRound');
    }
    expect(h.results).toEqual(['Ly: An, Dũng', 'Nồi: Chi', 'Xe: An']);
  });

  test('a round that a rehearsal added is gone from the next evening', () => {
    const { h, win } = party(['Ly x2', 'Xe']);
    win('An');
    h.send('newRound');
    h.send('playAgainFor', { prize: 'prize-1' });
    h.send('newEvening');
    expect(h.view.evening.plan.programme).toEqual(programmeWith(['Ly x2', 'Xe']));
  });

  test('a round that is taken back asks about its prize, though a later round is for it too', () => {
    const { h, win, strike, asked } = party(['Ly', 'Xe']);
    win('An');
    h.send('newRound');
    strike('An');
    h.send('playAgainFor', { prize: 'prize-1' });
    h.send('takeBackRound', { number: 1 });
    win('Bình', 'Chi');
    expect([h.view.number, asked()]).toEqual([1, ['tie Bình Chi']]);
  });

  test('a given prize keeps its name and count until the host confirms', () => {
    const { h, win } = party(['Ly x2']);
    win('An');
    win('Bình');
    expect(h.plan({ prizes: ['Tách'] })).toBe('winners');
    h.plan({ prizes: [] });
    expect(h.results).toEqual(['Ly: An, Bình']);
    const withdraw = ['An', 'Bình'].map((name) => h.idOf(name));
    h.send('setProgramme', { programme: programmeWith(['Tách']), withdraw });
    expect([h.results, h.names]).toEqual([['Tách: An'], ['An', 'Bình']]);
  });

  test('Bingo 90 gives each of its three prizes once, and the main one for the full card alone', () => {
    const ticket = card('B1C3SGB6');
    const h = hostAfter('bingo90', []);
    const oneRow = { id: 'row', name: 'Kẹo', count: 1, photo: null };
    const [planned] = programmeWith(['Xe']).rounds;
    h.plan({ rounds: [{ ...NO_PRIZES, ...planned, oneRow }] });
    ['oneRow', 'twoRows', 'fullCard'].forEach((goal, row) => {
      h.call(ticket.rows[row]);
      h.record(ticket.code, goal, goal);
    });
    expect([h.results, h.view.goal]).toEqual([['Kẹo: oneRow', 'Xe: fullCard'], null]);
  });
});

describe('a tie', () => {
  const tokens = (h) => awardsOf(h.view.ledger)[0].winners.map(({ token }) => token);
  const ranked = (h) =>
    awardsOf(h.view.ledger)[0]
      .winners.toSorted((a, b) => b.token - a.token)
      .map(({ person }) => person.name);

  test.each([
    [['Ly'], ['Ly: -'], ['tie An Bình']],
    [['Ly x2'], ['Ly: An, Bình'], []],
    [[], [], []],
  ])('for %j asks only if it has more people than places', (prizes, results, questions) => {
    const { h, win, asked } = party(prizes);
    win('An', 'Bình');
    expect([h.results, asked()]).toEqual([results, questions]);
  });

  test('is none for two cards of one person', () => {
    const { h, rows, fill, record, asked } = party(['Ly x2']);
    fill('An', 'Bình');
    record('An');
    h.record(rows.Bình, 'kinh', 'An');
    expect([h.results, asked(), tallyOf(h.view.ledger)[0].count]).toEqual([['Ly: An, -'], [], 1]);
  });

  test('is shared, or adds places that go again with a change of mind', () => {
    const { h, win } = party(['Ly x2']);
    const award = win('An', 'Bình', 'Chi');
    h.send('settleTie', { award, way: 'each' });
    expect([h.results, h.view.ledger.prizes[0].added]).toEqual([['Ly: An, Bình, Chi'], 1]);
    h.send('settleTie', { award, way: 'share' });
    expect([h.results, h.view.ledger.prizes[0].places.length]).toEqual([
      ['Ly: An + Bình + Chi'],
      2,
    ]);
  });

  test('stays settled when one of its people claims with a second card', () => {
    const { h, rows, fill, record, asked } = party(['Ly']);
    fill('An', 'Bình', 'Chi');
    for (const name of ['An', 'Bình']) record(name);
    h.send('settleTie', { award: awardsOf(h.view.ledger)[0].id, way: 'draw' });
    const settled = h.results;
    h.record(rows.Chi, 'kinh', 'An');
    expect([h.results, asked()]).toEqual([settled, []]);
  });

  test('that shares several places frees one once it has fewer people than places', () => {
    const { h, win, strike } = party(['Ly x2']);
    h.send('settleTie', { award: win('An', 'Bình', 'Chi'), way: 'share' });
    strike('Chi');
    expect(h.results).toEqual(['Ly: An + Bình']);
    strike('Bình');
    expect(h.results).toEqual(['Ly: An, -']);
  });

  test.each(['takeBackRound', 'undo'])('loses the places that it added on %s', (type) => {
    const { h, win } = party(['Xe']);
    h.send('settleTie', { award: win('An', 'Bình'), way: 'each' });
    h.send(type, { number: 1, withdraw: ['An', 'Bình'].map((name) => h.idOf(name)) });
    expect(h.results).toEqual(['Xe: -']);
  });

  test('goes to the highest tokens, whose losers have a Kinh, no prize and no place in the tally', () => {
    const { h, win } = party(['Ly x2']);
    const award = win('An', 'Bình', 'Chi');
    expect(h.send('settleTie', { award, way: 'draw' })).toEqual([{ type: 'tieBreak', award }]);
    const holders = ranked(h).slice(0, 2).sort();
    expect([h.results, h.names.length]).toEqual([[`Ly: ${holders.join(', ')}`], 3]);
    expect(tallyOf(h.view.ledger).map(({ winner }) => winner.person.name)).toEqual(holders);
  });

  test('draws the same tokens after any change of mind', () => {
    const { h, win } = party(['Ly']);
    const award = win('An', 'Bình');
    h.send('settleTie', { award, way: 'draw' });
    const drawn = tokens(h);
    h.revert();
    h.send('newRound');
    for (const way of ['draw', 'share', 'draw']) h.send('settleTie', { award, way });
    expect(tokens(h)).toEqual(drawn);
  });

  test('lets a latecomer draw too, and is offered to the next if the highest has gone home', () => {
    const { h, fill, record, asked, agree, strike } = party(['Ly']);
    fill('An', 'Bình', 'Chi');
    for (const name of ['An', 'Bình']) record(name);
    const { id: award } = awardsOf(h.view.ledger)[0];
    h.send('settleTie', { award, way: 'draw' });
    const drawn = tokens(h);
    record('Chi');
    expect([h.results, asked()]).toEqual([['Ly: -'], ['tie An Bình Chi']]);
    h.send('settleTie', { award, way: 'draw' });
    expect([tokens(h).slice(0, 2), new Set(tokens(h)).size]).toEqual([drawn, 3]);
    const [highest, second] = ranked(h);
    strike(highest);
    expect(asked()).toEqual([`offer ${second}`]);
    agree();
    expect(h.results).toEqual([`Ly: ${second}`]);
  });
});

test('with one prize a person, a holder is pointed out and can be recorded without another', () => {
  const { h, win, fill, record } = party(['Ly', 'Nồi'], { onePrizeEach: true });
  h.send('settleTie', { award: win('An', 'Bình'), way: 'draw' });
  const { winners } = awardsOf(h.view.ledger)[0];
  for (const { person, prize } of winners) {
    expect(earlierPrizes(person, null, h.view)).toHaveLength(prize ? 1 : 0);
  }
  h.send('newRound');
  fill('An');
  record('An', { withhold: true });
  expect(isRoundOver(h.view)).toBe(false);
  win('Chi');
  expect(h.results[1]).toBe('Nồi: Chi');
});

test('a stage is told the holders, and no other name or card', () => {
  const { h, win, strike } = party(['Ly']);
  h.send('setPeople', { people: [personCalled('Vắng'), personCalled('An', 'Kho')] });
  win('Bình');
  strike('Bình');
  win('An');
  const shown = JSON.stringify(publicView(h.view));
  expect([shown.includes('Kho'), /Vắng|Bình/.test(shown)]).toEqual([true, false]);
});

test('a prize that was withheld from one person is offered to another who turns out to have the row', () => {
  const h = hostAfter('tantan', [1, 12, 23, 34, 45]);
  h.plan({ prizes: ['Ly'] });
  h.record(h.view.called, 'kinh', 'An', { withhold: true });
  h.send('strike', { ids: [h.idOf('An')] });
  h.record(h.view.called, 'kinh', 'Bình');
  expect(h.results).toEqual(['Ly: Bình']);
});
