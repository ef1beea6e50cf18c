import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { card } from '../../testing/helpers.ts';
import { TestHost } from '../../testing/host.ts';
import { Action } from './actions.ts';
import { apply } from './apply.ts';
import { can } from './can.ts';
import { RULES } from './cards/rule-sets.ts';
import { headlineOf } from './claims/judge.ts';
import { awardsOf } from './evening/awards.ts';
import { NO_PROGRAMME } from './evening/programme.ts';
import { roundWins } from './evening/goals.ts';
import { DECISIONS, Game, newGame } from './game.ts';
import { allDifferent, isNumber, NUMBERS } from './numbers.ts';
import { seededRandom } from './random.ts';
import { publicView, View, viewFor } from './view.ts';

const CARDS = ['T1C3SGBK', 'T000000Z', 'B1C3SGB6', 'BM7ZMSRQ', 'BJFT26P8'].map(card);

/** An action for this game, of a kind and with fields that `random` chooses. */
function someAction(game, random) {
  const one = (items) => items[random(items.length || 1)];
  const { id: round, step, called } = game.round;
  const { wins, struck } = game.evening;
  const held = one(CARDS.filter(({ rules }) => rules.id === game.round.rules || !random(8)));
  const rows = held.rows.slice(random(3)).slice(0, 1 + random(2));
  const holding = random(2) ? { code: held.code } : { numbers: rows.flat() };
  const [id, name] = [`id${random(1e9)}`, one(['', 'An', 'Bình', 'Chi'])];
  const withdraw = random(2) ? wins.map((win) => win.id) : [];
  const ids = game.claims.filter(() => random(4)).map((claim) => claim.id);
  const another = !random(2);
  const person = one([null, name || null]);
  const claim = { id, holding, name, person, asOf: called.length, sheet: null, doubt: null };
  const win = one(wins);
  const programme = {
    ...NO_PROGRAMME,
    goals: [`A${random(9)}`, `B${random(9)}`],
    sealed: !random(2),
  };
  const often = [
    { type: game.bag ? 'call' : 'draw', number: one(NUMBERS) },
    { type: 'record', id, holding, name, another, withdraw, goal: one(held.rules.goals).id },
    { type: game.desk ? 'endCheck' : one(['recordClaims', 'dismiss']), ids, another, withdraw },
  ];
  const rare = [
    { type: 'undo', withdraw },
    { type: 'correct', from: one(called) ?? 1, to: one([null, one(NUMBERS)]), withdraw },
    { type: 'check', claim },
    { type: 'claim', claims: [claim] },
    { type: 'useBag', bag: !random(3) },
    { type: 'openSeal' },
    { type: one(['start', 'pause', 'leave']), reason: null, window: 1 },
    { type: 'correctWin', id: win?.id ?? id, name, number: 1 + random(3), words: 'Sửa' },
    { type: 'strike', ids: [win?.id ?? id] },
    { type: 'restore', id: one(struck)?.win.id ?? id },
    { type: 'settleTie', award: win?.award ?? id, way: one(['share', 'each', 'draw']) },
    { type: one(['setRules', 'switchRules']), rules: one(['tantan', 'bingo90']) },
    { type: 'setProgramme', programme },
    { type: 'finale', finale: !random(2) },
    { type: 'revert', revision: game.undoable?.revision ?? 0 },
    {
      type: one(['newRound', 'newRound', 'takeBackRound', 'newEvening']),
      id: 1 + random(1e9),
      moveOn: !random(3),
      number: 1 + random(3),
      withdraw,
    },
  ];
  return v.parse(Action, { round, step, ...one(random(3) ? often : rare) });
}

/** Calls far enough for rows to be full. */
function wellUnderWay(game, world) {
  const h = new TestHost(game, world);
  h.send('cut', { cut: world.random(1000) });
  if (!game.bag) for (let turn = 0; turn < 75; turn++) h.send('draw');
  else for (const number of game.round.deck.slice(0, 65)) h.send('call', { number });
  return h.game;
}

function expectSound(game) {
  const view = viewFor(game);
  const { called, calledAt, evening } = view;
  expect(called.every(isNumber) && allDifferent(called) && calledAt.length === called.length).toBe(
    true,
  );
  expect(allDifferent(recorded(game).map((win) => win.id))).toBe(true);
  const wins = roundWins(view);
  for (const { goal, award, numbers, code } of wins) {
    expect(numbers.every((number) => called.includes(number))).toBe(true);
    const rivals = wins.filter((win) => win.goal === goal);
    if (goal !== 'kinh') expect(rivals.every((win) => win.award === award)).toBe(true);
    if (code)
      expect(rivals.filter((win) => win.award === award && win.code === code)).toHaveLength(1);
  }
  for (const { way, winners } of awardsOf(evening)) {
    expect(winners.filter(({ takesPrize }) => takesPrize)).toHaveLength(
      way === 'draw' ? 1 : winners.length,
    );
  }
  const { checked } = view;
  if (checked && headlineOf(checked.verdict) === 'onTime' && !checked.verdict.goal.repeats) {
    const given = wins.filter(({ goal }) => goal === checked.verdict.goal.id);
    expect(given.every(({ award }) => award === checked.verdict.award)).toBe(true);
  }
}

const recorded = ({ evening }) => [...evening.wins, ...evening.struck.map(({ win }) => win)];

/** A win changes only by a correction of it, and stops counting only where the host has asked for that. */
function expectWinsKept(before, after, action) {
  const tonight = after.evening.id === before.evening.id;
  const { wins, struck } = tonight ? after.evening : (after.ended.at(-1) ?? after.evening);
  for (const win of before.evening.wins) {
    const standing = wins.find(({ id }) => id === win.id);
    const kept = standing ?? struck.find((one) => one.win.id === win.id)?.win;
    if (!standing)
      expect(action.type === 'strike' ? action.ids : action.withdraw).toContain(win.id);
    if (!kept) expect(['undo', 'correct']).toContain(action.type);
    else if (action.type === 'correctWin') {
      if (before.evening.wins.find(({ id }) => id === action.id).award !== win.award)
        expect(kept).toEqual(win);
    } else if (kept !== win) {
      // Recording a winner's numbers again, under a name, says who he is.
      expect([action.type, after.settled.map((claim) => claim.win)]).toEqual([
        expect.stringMatching(/^record/),
        expect.arrayContaining([win.id]),
      ]);
      const { name, person, code, sheet } = win;
      expect({ ...kept, name, person, code, sheet }).toEqual(win);
    }
  }
}

/** But for a secret that has been shown, which stays in the record. */
function expectUndoable(before, after, action, world) {
  const h = new TestHost(after, world);
  if (DECISIONS.includes(action.type)) h.revert();
  else if (after.round.called.length === before.round.called.length + 1 && !after.verse)
    h.send('undo');
  else return;
  expect({ ...h.game.evening, seals: [] }).toEqual({ ...before.evening, seals: [] });
  expect({ ...h.game.round, step: 0 }).toEqual({ ...before.round, step: 0 });
  expect(h.game.evening.seals.length).toBeGreaterThanOrEqual(before.evening.seals.length);
}

/** From anywhere, the round can be played on until each of its goals has a winner, and the next can begin. */
function expectWayOn(game, world) {
  const h = new TestHost(game, { ...world, verse: () => null });
  h.send('endCheck');
  h.send('dismiss', { ids: game.claims.map(({ id }) => id) });
  h.send('useBag', { bag: false });
  h.send('cut', { cut: 1 });
  while (h.view.called.length < 90) expect(h.send('draw')).toBeInstanceOf(Array);
  const { code } = CARDS.find(({ rules }) => rules === RULES[h.view.rules]);
  do expect(h.view.goal ? h.record(code, h.view.goal, 'Cuối') : []).toBeInstanceOf(Array);
  while (h.view.goal && h.view.goal !== 'kinh');
  expect([h.send('newRound'), h.view.called]).toEqual([expect.any(Array), []]);
}

test('no evening of actions, repeated and stale ones among them, breaks a rule', async () => {
  const seen = new Map();
  const note = (what) => seen.set(what, (seen.get(what) ?? 0) + 1);
  await fc.assert(
    fc.property(fc.nat(), fc.constantFrom('tantan', 'bingo90'), (seed, rules) => {
      const random = seededRandom(seed);
      const verse = (number) => (random(8) ? null : { number, lines: [], clip: '', window: 1 });
      const world = { window: 1, time: 0, random, ownCard: CARDS[0], sheets: () => [], verse };
      const sent = [];
      let game = newGame(rules, random);
      for (let turn = 0; turn < 300; turn++) {
        if (!game.round.called.length && random(2)) game = wellUnderWay(game, world);
        const repeated = sent.length && !random(6) && sent[random(sent.length)];
        // A new round's id is random, and so is never used twice.
        const action =
          repeated && !repeated.type.startsWith('new') ? repeated : someAction(game, random);
        sent.push(action);
        const outcome = apply(game, action, world);
        expect(can(viewFor(game), action)).toEqual(outcome.refusal);
        if (!outcome.ok || outcome.value.game === game) continue;
        const { game: next } = outcome.value;
        const again = apply(next, action, world);
        if (again.ok) expect(again.value.events).toEqual([]);

        if (action.type !== 'revert') expectWinsKept(game, next, action);
        expectUndoable(game, next, action, world);
        expectSound(next);
        note(action.type);
        if (next.evening.struck.some(({ replacedBy }) => replacedBy)) note('replaced');
        game = next;
        if (!random(40)) expectWayOn(game, world);
      }
      expect(v.parse(Game, JSON.parse(JSON.stringify(game)))).toEqual(game);

      // A view is the same whatever the deck, so it can give none of it away.
      const deck = [...game.round.deck].reverse();
      expect(viewFor({ ...game, round: { ...game.round, deck } })).toEqual(viewFor(game));
      expect(v.parse(View, viewFor(game))).toEqual(viewFor(game));
      expect(JSON.stringify(publicView(viewFor(game)))).not.toMatch(/"[TB]\w{7}"/);
    }),
    { numRuns: 30, endOnFailure: true },
  );
  for (const what of [...DECISIONS, 'replaced', 'revert', 'undo', 'correct', 'openSeal']) {
    expect(seen.get(what), what).toBeGreaterThan(3);
  }
});
