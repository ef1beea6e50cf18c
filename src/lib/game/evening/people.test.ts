import { expect, test } from 'vitest';
import { card } from '../../../testing/helpers.ts';
import { hostAfter } from '../../../testing/host.ts';
import { namesakesOf } from '../claims/offers.ts';
import { tallyOf } from './awards.ts';
import { findPeople, peopleNamed, withLabels } from './people.ts';

const CARD = card('T1C3SGBK');
const listOf = (...names) =>
  names.map((text, id) => ({
    id: `p${id}`,
    name: text.split('/')[0],
    note: text.split('/')[1] ?? '',
  }));
const labels = (people) => people.map(({ label }) => label);
const tally = (h) =>
  tallyOf(h.view.ledger).map(({ winner, count }) => `${winner.person?.label} ${count}`);

/** A round in which every row of the card is full. */
function withList(...names) {
  const h = hostAfter('tantan', CARD.rows.flat());
  const people = listOf(...names);
  h.send('setPeople', { people });
  return { h, people, win: (row, person) => h.record(CARD.rows[row], 'kinh', '', { person }) };
}

test('typing finds people whatever the case and accents, whole names first', () => {
  const people = withLabels(listOf('Nguyễn Thị Lan/Kế toán', 'Lân', 'Lan', 'Đức', 'Alan'));
  expect(labels(findPeople(people, 'lan'))).toEqual(['Lân', 'Lan', 'Nguyễn Thị Lan']);
  expect(labels(findPeople(people, ' LAN ke  toan'))).toEqual(['Nguyễn Thị Lan']);
  expect(labels(findPeople(people, 'duc'))).toEqual(['Đức']);
});

test.each([
  ['lan', ['Lan']],
  ['Lân'.normalize('NFD'), ['Lân']],
  ['hoa', ['Hòa']],
  ['Họa', []],
  ['tu', ['Tư', 'Tú']],
])('the whole name %j means %j', (typed, found) => {
  const people = withLabels(listOf('Lan', 'Lân', 'Hòa', 'Tư', 'Tú'));
  expect(labels(peopleNamed(people, typed))).toEqual(found);
});

test('two of one name are told apart, by their notes or by a number', () => {
  const people = listOf('Lan', 'Lan (2)', 'lan', 'Lan/Kho', 'Lan (3)');
  expect(labels(withLabels(people))).toEqual(['Lan', 'Lan (2)', 'lan (3)', 'Lan', 'Lan (3) (2)']);
});

test('two people of one name have their own wins, until they are made one', () => {
  const { h, win } = withList();
  listOf('Lan', 'Lan').forEach((person, row) => win(row, person));
  expect(tally(h)).toEqual(['Lan 1', 'Lan (2) 1']);
  h.send('mergePeople', { from: 'p1', into: 'p0' });
  expect(tally(h)).toEqual(['Lan 2']);
  h.revert();
  expect(tally(h)).toHaveLength(2);
});

test('a new name shows on all of a person’s wins, and a winner outlives the list', () => {
  const { h, people, win } = withList('Lna/Kho', 'Vắng');
  for (const row of [0, 1]) win(row, people[0]);
  h.send('renamePerson', { person: { ...people[0], name: 'Lan' } });
  h.send('renamePerson', { person: { ...people[1], name: 'Nghỉ' } });
  h.send('setPeople', { people: [] });
  expect(h.view.ledger.wins.map(({ person }) => [person.name, person.note])).toEqual(
    Array(2).fill(['Lan', 'Kho']),
  );
  expect(JSON.stringify(h.game)).not.toMatch(/Vắng|Nghỉ/);
});

test.each([
  [['Nguyễn Lan/Kho', 'Tư'], 'nguyen lan', 'Nguyễn Lan'],
  [['Lan/Kho', 'Lan/Bếp'], 'lan', 'lan'],
])('with the list %j, the guest %j wins as %j', (list, name, label) => {
  const { h } = withList(...list);
  h.claim(name, CARD.code);
  expect(h.game.evening.decisions).toEqual([]);
  h.send('recordClaims', { ids: [name] });
  expect(h.names).toEqual([label]);
});

test('a guest with a paper winner’s name is another person, unless the host links them', () => {
  const { h, win } = withList();
  win(0, listOf('Lan')[0]);
  h.claim('Lan', CARD.code);
  const [claim] = h.view.claims;
  const [person] = namesakesOf(claim, h.view.ledger);
  h.send('recordClaims', { ids: ['Lan'] });
  expect(tally(h)).toEqual(['Lan 1', 'Lan (2) 1']);
  h.revert();
  h.send('linkSeat', { seat: claim.seat, person });
  h.send('recordClaims', { ids: ['Lan'] });
  expect(tally(h)).toEqual(['Lan 2']);
});

test('a renamed guest has the new name on their wins, unless the list names them', () => {
  for (const [list, name] of [
    [[], 'Út'],
    [['Lan'], 'Lan'],
  ]) {
    const { h } = withList(...list);
    h.claim('Lan', CARD.code);
    h.send('recordClaims', { ids: ['Lan'] });
    h.send('renameSeat', { seat: { id: 'seat Lan', name: 'Út' } });
    expect(h.names).toEqual([name]);
  }
});

test('someone on the list can be renamed again after their win has gone to another', () => {
  const { h, people, win } = withList('Lan', 'Hoa');
  const rename = (name) => h.send('renamePerson', { person: { ...people[0], name } });
  win(0, people[0]);
  rename('Lân');
  h.send('correctWin', { wins: [h.idOf('Lân')], person: people[1], number: 1 });
  rename('Lan Anh');
  expect(labels(h.view.ledger.people)).toEqual(['Lan Anh', 'Hoa']);
});
