import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { anySeed, valueOf } from '../../testing/helpers.ts';
import { apply } from './apply.ts';
import { completedAt } from './claims/verdict.ts';
import { range } from './numbers.ts';
import { seededRandom } from './random.ts';
import { drawOrder } from './round/draw-order.ts';
import {
  awaitedBy,
  cardAt,
  dealSolo,
  machineClaims,
  MACHINES,
  outcomeOf,
  overlooked,
  personClaims,
  scoreOf,
  SEATS,
  winnersOf,
  withMark,
} from './solo.ts';

const WORLD = { window: 1, time: 0, random: seededRandom(0), ownCards: [], verse: () => null };
const anyRules = fc.constantFrom('tantan', 'bingo90');

const send = (solo, actions) =>
  actions.reduce((now, one) => ({ ...now, game: valueOf(apply(now.game, one, WORLD)).game }), solo);

function draw(solo) {
  const { id: round, step } = solo.game.round;
  return send(solo, [{ type: 'draw', round, step }]);
}

const crossing = (solo, numbers) => numbers.reduce((now, one) => withMark(now, one, true), solo);
const attentive = (solo) => crossing(solo, overlooked(solo, 0));

function playOut(first, person = attentive) {
  let solo = first;
  while (!outcomeOf(solo)) {
    solo = person(draw(solo));
    solo = send(solo, personClaims(solo));
    solo = send(solo, machineClaims(solo));
  }
  return solo;
}

/** The draw at which a seat has so many full rows, worked out from the deck alone. */
const fillsAt = (solo, seat, rows) =>
  cardAt(solo, seat)
    .rows.map((row) => completedAt(row, drawOrder(solo.game.round.deck)))
    .sort((a, b) => a - b)[rows - 1];

function earliest(solo, seats, { rows }) {
  const first = Math.min(...seats.map((seat) => fillsAt(solo, seat, rows)));
  return seats.filter((seat) => fillsAt(solo, seat, rows) === first);
}

test.each([
  ['who misses nothing', attentive, SEATS],
  ['who crosses everything beforehand', (solo) => crossing(solo, solo.cards[0].rows.flat()), SEATS],
  ['who crosses nothing', (solo) => solo, MACHINES],
])('with a person %s, each prize goes to all who fill first', async (_, person, seats) => {
  await fc.assert(
    fc.property(anyRules, anySeed, (rules, seed) => {
      const solo = playOut(dealSolo(rules, seededRandom(seed)), person);
      for (const goal of solo.cards[0].rules.goals) {
        expect(winnersOf(solo, goal)).toEqual(earliest(solo, seats, goal));
      }
    }),
    { numRuns: 60 },
  );
});

test('a machine shows as waiting exactly when one number would win it the round', async () => {
  await fc.assert(
    fc.property(anySeed, (seed) => {
      let solo = dealSolo('tantan', seededRandom(seed));
      while (!machineClaims(solo).length) {
        const before = solo;
        solo = draw(solo);
        const number = solo.game.round.called.at(-1);
        expect(machineClaims(solo).map(({ person }) => person.id)).toEqual(
          MACHINES.filter((seat) => awaitedBy(before, seat).includes(number)),
        );
      }
    }),
    { numRuns: 20 },
  );
});

test('a row that is crossed late still wins, unless a machine has claimed', () => {
  const dealt = range(50).map((seed) => dealSolo('tantan', seededRandom(seed)));
  let solo = dealt.find((one) => earliest(one, SEATS, { rows: 1 }).join() === 'person');
  while (!machineClaims(solo).length) solo = draw(solo);
  const crossed = crossing(
    solo,
    [
      solo.cards[0].rows.find(
        (row) =>
          completedAt(row, drawOrder(solo.game.round.called)) < solo.game.round.called.length,
      ),
    ].flat(),
  );
  expect(outcomeOf(send(crossed, personClaims(crossed)))).toBe('won');
  const beaten = attentive(send(solo, machineClaims(solo)));
  expect([personClaims(beaten), outcomeOf(beaten)]).toEqual([[], 'lost']);
});

test('the person wins about one round in four, and only finished rounds are counted', () => {
  const random = seededRandom(7);
  let solo = dealSolo('tantan', random);
  for (let round = 0; round < 200; round++) solo = dealSolo('tantan', random, playOut(solo));
  const { won, lost } = scoreOf(dealSolo('tantan', random, draw(solo)));
  expect(won + lost).toBe(200);
  expect(won).toBeGreaterThan(35);
  expect(won).toBeLessThan(72);
});
