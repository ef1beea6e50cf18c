// One whole evening on a bad network, from its first guest to the closing of its room.
import { expect } from 'vitest';
import { at } from '#lib/game/numbers.ts';
import { someProgramme } from '../any-action.ts';
import {
  checkAgreement,
  checkClaims,
  checkPlaces,
  checkWinsSurvive,
  noteAnswers,
} from './checks.ts';
import { Hall } from './hall.ts';
import { happeningsIn } from './happenings.ts';
import { send } from './party.ts';

const STRETCHES = 4;
const STEPS_A_STRETCH = 150;
const REST_SECONDS = 45;

async function play(hall: Hall, happenings: readonly (() => unknown)[]): Promise<void> {
  const { party } = hall;
  party.servers.calm = false;
  for (let step = 0; step < STEPS_A_STRETCH; step++) {
    at(happenings, party.random(happenings.length))();
    hall.look();
    await party.pass(0.2);
    hall.look();
    noteAnswers(hall);
    checkPlaces(hall);
  }
}

/** The network mends. Nobody reloads. */
async function rest(hall: Hall, each: () => void): Promise<void> {
  const { party } = hall;
  party.servers.calm = true;
  for (let second = 0; second < REST_SECONDS; second++) {
    for (const { device } of hall.pages) device.silent = false;
    each();
    await party.rest(1);
    hall.look();
  }
  checkPlaces(hall);
  checkWinsSurvive(hall);
}

/** It throws at the first thing that does not hold. Gives how often each kind of thing happened. */
export async function playEvening(seed: number): Promise<Map<string, number>> {
  const hall = await Hall.open(seed);
  const { party, guests, stage, remote } = hall;
  const { table, servers } = party;
  const happenings = happeningsIn(hall);
  send(table, { type: 'setProgramme', programme: someProgramme(party.random) });
  send(table, { type: 'setPace', seconds: 1 });
  for (const { phone, name } of guests.slice(2)) phone.role.join(name);
  await party.pass(4);

  for (let stretch = 0; stretch < STRETCHES; stretch++) {
    await play(hall, happenings);
    await rest(
      hall,
      () => table.view.runner === null || send(table, { type: 'pause', reason: null }),
    );
    send(table, { type: 'finale', finale: true });
    await party.rest(1);
    checkAgreement(hall);
    checkClaims(hall);
  }

  // The host closes the room in whatever state the next stretch leaves it.
  await play(hall, happenings);
  if (party.host.silent && servers.game?.master.at === 'room') hall.count('closings cut off');
  party.close();
  await rest(hall, () => undefined);
  const phones = guests.filter(({ wasSeated }) => wasSeated).map(({ phone }) => phone);
  for (const { link } of [...party.windows, stage, remote, ...phones]) {
    expect(link.connection).toEqual({ kind: 'ended', reason: 'closed' });
  }

  hall.count('wins', hall.wins.size);
  for (const [what, times] of Object.entries({ ...party.network.faults, ...servers.faults })) {
    hall.count(what, times);
  }
  return hall.counts;
}
