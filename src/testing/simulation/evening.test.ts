// An evening on a bad network, with the app's own links on every device. SIM_SEED and SIM_STEPS change it.
import { expect, test } from 'vitest';
import { hearingOf } from '#lib/game/claims/offers.ts';
import { awardId } from '#lib/game/evening/wins.ts';
import { isAhead } from '#lib/game/master.ts';
import { withTaps } from '#lib/room/guest/seat.ts';
import { rowsOn, send, SimulatedParty } from './party.ts';

const SEED = Number(process.env.SIM_SEED ?? 5);
const STEPS = Number(process.env.SIM_STEPS ?? 6000);
const STEPS_BETWEEN_CHECKS = 150;
const PHONES = 12;

/** The round as the hall hears it: from the room while that calls, and otherwise from the host. */
function heardIn({ servers, table }) {
  const { play } = servers;
  const roomCalls =
    play?.round.called && play.master.at === 'room' && play.master.term >= table.game.master.term;
  return roomCalls ? play.round : table.game.round;
}

/** A room that calls judges by its own draws, also while the host has later ones that it cannot know of. */
const hasTwoMasters = ({ servers: { play }, table }) =>
  play?.master.at === 'room' && isAhead(table.game, play);

async function startEvening() {
  const party = await SimulatedParty.start(SEED);
  const phones = Array.from({ length: PHONES }, (_, index) =>
    Object.assign(party.phone(), {
      name: `Khách ${index}`,
      wasSeated: false,
      markedIn: new Map(),
      rows: new Map(),
      claimed: new Set(),
    }),
  );
  const [stage, remote] = [party.stage(), await party.remote()];
  const counts = {
    rounds: 0,
    handOvers: 0,
    takeBacks: 0,
    takeOvers: 0,
    trueClaims: 0,
    marksKept: 0,
  };
  const pages = [...party.windows, stage, remote, ...phones];
  return {
    party,
    phones,
    stage,
    remote,
    pages,
    counts,
    holders: new Map(),
    trueClaims: [],
    heard: '',
  };
}

/** Every guest listens, also one whose phone is cut off, and claims each row as it fills. */
function listen(evening) {
  const { id, rules, called } = heardIn(evening.party);
  const isNews = evening.heard !== (evening.heard = [id, called].join());
  for (const phone of evening.phones) {
    const { cards, seated } = phone.role.own;
    phone.wasSeated ||= seated;
    for (const code of cards)
      evening.holders.set(code, new Set(evening.holders.get(code)).add(phone));
    if (!isNews) continue;
    const rows = phone.rows.get(String(cards)) ?? rowsOn(phone);
    phone.rows.set(String(cards), rows);
    const full = rows.filter((row) => row.every((number) => called.includes(number)));
    const filled = full.filter((row) => row.includes(called.at(-1)));
    if (!filled.length) continue;
    phone.role.claim();
    if (hasTwoMasters(evening.party)) continue;
    for (const row of filled) phone.claimed.add([id, row].join());
    // A card dealt in mid-round may come with a full row, and a tap may then count for that one.
    const isPlain = full.every((row) => phone.claimed.has([id, row].join()));
    if (rules === 'tantan' && isPlain) evening.trueClaims.push({ phone, id, called, cards });
  }
}

/** What may happen in a step, each with its weight. */
function happenings({ party, phones, remote, pages, counts, trueClaims }) {
  const { random, servers, tables, table } = party;
  const pick = (items) => items[random(items.length)];
  const anyTable = () => pick([...tables, ...tables, remote.role.table]);
  const onPhone = (act) => () => act(pick(phones));
  const admin = (name, body) => void pick([...party.windows, remote]).wire.ask(name, body);
  const idsOf = (claimants) => claimants.flat(2).map(({ id }) => id);

  function mark(phone) {
    if (!phone.role.own.seated) return;
    const { id, called } = heardIn(party);
    const number = pick([...called, 1]);
    if (called.length) phone.markedIn.set(number, Math.max(id, table.view.round));
    if (called.length)
      phone.role.change((own) => withTaps(own, [...own.taps, number], phone.wire.now()));
  }
  function cutOff({ device }) {
    device.silent = true;
    party.clock.after(random(25_000), () => (device.silent = false));
  }
  function undo() {
    trueClaims.length = 0;
    send(anyTable(), { type: 'undo', withdraw: table.view.evening.wins.map(({ id }) => id) });
  }
  function changeMaster() {
    const at = table.view.master.at === 'host' ? 'room' : 'host';
    if (at === 'room' && (random(2) || !party.windows[0].link.isInside)) return;
    counts[at === 'room' ? 'handOvers' : 'takeBacks']++;
    party.giveCalling(at, pick(tables));
  }
  function takeOver() {
    party.host.silent = true;
    party.clock.after(20_000, () => (party.host.silent = false));
    party.clock.after(13_000, () => {
      if (remote.link.connection.kind !== 'hostAway') return;
      // What the host has drawn while cut off is lost by this, and so are the claims to it.
      const known = remote.link.state.view.called.length;
      for (const claim of trueClaims) claim.isDropped ||= claim.called.length > known;
      void remote.wire.ask('takeOver', {}).then(({ ok }) => ok && counts.takeOvers++);
    });
  }
  function newRound() {
    if (table.view.called.length < 55) return;
    send(anyTable(), { type: 'setRules', rules: random(5) ? 'tantan' : 'bingo90' });
    send(anyTable(), { type: 'newRound', id: ++counts.rounds });
  }

  return [
    // The first draw is slow to come, so that guests have time to change cards.
    [300, () => (table.view.called.length || !random(10)) && send(anyTable(), { type: 'draw' })],
    [2, undo],
    [
      150,
      () =>
        send(anyTable(), {
          type: 'recordClaims',
          ids: idsOf(hearingOf(table.view.claims).rightful),
        }),
    ],
    [
      80,
      () => send(anyTable(), { type: 'dismiss', ids: idsOf(hearingOf(table.view.claims).late) }),
    ],
    [8, newRound],
    [5, changeMaster],
    [3, takeOver],
    [4, () => admin('configure', { lateEntry: !random(3), cardLimit: 1 + random(4) })],
    [
      6,
      () =>
        admin('admit', {
          seat: pick([...(party.windows[0].link.state?.seats ?? []), { id: '' }]).id,
        }),
    ],
    [15, onPhone(({ role, name }) => role.own.seated || role.join(name))],
    [
      40,
      onPhone(
        ({ role }) =>
          role.own.seated && role.changeCards(role.own.cards.slice(random(2)), 1 + random(4)),
      ),
    ],
    [15, onPhone(({ role }) => role.own.seated && role.claim())],
    [100, onPhone(mark)],
    [10, onPhone(({ role, wire }) => role.change((own) => withTaps(own, [], wire.now())))],
    [15, () => pick(pages).reload()],
    [15, () => pick(pages).wire.lose()],
    [20, () => cutOff(pick(pages))],
    [3, () => servers.running.size && servers.kill(pick([...servers.running]))],
    [1, () => servers.wipe()],
    [2, () => servers.takeSnapshot()],
    [1, () => servers.rollBack()],
    [60, () => servers.running.size < 2 && servers.start()],
    [140, () => undefined],
  ].flatMap(([weight, happen]) => Array.from({ length: weight }, () => happen));
}

/** The network mends, and the calling stops. Nobody is given a nudge. */
async function comeToRest(evening) {
  const { party, pages } = evening;
  party.servers.calm = true;
  for (const { device } of pages) device.silent = false;
  for (let second = 0; second < 50; second++) {
    send(party.table, { type: 'pause', reason: null });
    await party.rest(1);
    listen(evening);
  }
  party.servers.calm = false;
}

function checkAgreement({ party, stage, remote, phones, holders, counts }) {
  const { round, rules, called, goal, evening, master } = party.table.view;
  const seated = phones.filter(({ wasSeated }) => wasSeated);
  for (const { link } of [...party.windows, stage, remote, ...seated]) {
    expect(link.connection).toEqual({ kind: 'live' });
  }
  expect(remote.link.state.view).toEqual(party.table.view);
  expect(stage.link.state.view).toMatchObject({ round, called, master });
  expect(stage.link.state.view.evening.wins).toHaveLength(evening.wins.length);

  for (const { link, role, name, markedIn } of seated) {
    expect(link.state).toMatchObject({
      round,
      rules,
      called,
      goal,
      roomCalls: master.at === 'room',
    });
    const listed = party.windows[0].link.state.seats.filter((seat) => seat.name === name);
    expect(listed.map(({ hands }) => hands[rules] ?? [])).toEqual([role.own.cards]);
    expect(role.own.claims.filter(({ judged }) => !judged)).toEqual([]);
    expect(role.own.taps.filter((number) => markedIn.get(number) < round)).toEqual([]);
    counts.marksKept += role.own.taps.length;
  }
  expect([...holders.values()].filter(({ size }) => size > 1)).toEqual([]);
  expect(party.servers.errors).toEqual([]);
}

/** Each has won or is open and on time, unless its round, numbers or cards are no longer the game's. */
function checkClaims({ party, trueClaims, counts }) {
  const { round, called, claims, evening } = party.table.view;
  const standing = [
    ...evening.wins.map(({ name, award }) => `${name} ${award}`),
    ...hearingOf(claims)
      .rightful.flat(2)
      .map(({ name, verdict }) => `${name} ${verdict.award}`),
  ];
  for (const claim of trueClaims.splice(0)) {
    const holds =
      !claim.isDropped && claim.called.every((number, place) => called[place] === number);
    if (claim.id !== round || !holds || String(claim.cards) !== String(claim.phone.role.own.cards))
      continue;
    expect(standing).toContain(
      `${claim.phone.name} ${awardId(round, 'kinh', claim.called.at(-1))}`,
    );
    counts.trueClaims++;
  }
}

test(`after ${STEPS} steps of a bad network, every device has one game, and no true claim is lost`, async ({
  annotate,
}) => {
  const evening = await startEvening();
  const { party, pages } = evening;
  const choices = happenings(evening);
  party.servers.calm = false;
  for (let step = 1; step <= STEPS; step++) {
    choices[party.random(choices.length)]();
    listen(evening);
    await party.pass(0.2);
    listen(evening);
    if (hasTwoMasters(party)) evening.trueClaims.length = 0;
    if (step % STEPS_BETWEEN_CHECKS && step < STEPS) continue;
    await comeToRest(evening);
    checkAgreement(evening);
    checkClaims(evening);
  }

  party.servers.calm = true;
  party.servers.killAll();
  party.close();
  await party.rest();
  expect(new Set(pages.map(({ link }) => link.connection.reason))).toEqual(new Set(['closed']));

  // An evening in which nothing happened would pass too.
  const counts = { ...party.network.faults, ...party.servers.faults, ...evening.counts };
  await annotate(JSON.stringify(counts));
  for (const [name, count] of Object.entries(counts)) expect(count, name).toBeGreaterThan(0);
}, 900_000);
