// What a room does unasked: after each batch of requests, and as time passes.
import { deltaBetween } from '../../lib/protocol/delta.ts';
import type { Lobby } from '../../lib/protocol/guest.ts';
import { errandsFor, holdsClaim, isRenamed, reviewSeats } from './claims.ts';
import { act } from './master.ts';
import { nudgeHost, watchHost } from './presence.ts';
import type { SeatRecord } from './records.ts';
import type { Moment, Room } from './room.ts';
import { callOn, plan } from './self-calling.ts';

const LOBBY_NAMES = 30;
/** Each telling reaches every guest, so a room of 1,000 is told who has come every 4 s at most. */
const LOBBY_MS_A_GUEST = 4;

const lobbyOf = ({ guests }: Room): Lobby => ({
  names: guests.slice(-LOBBY_NAMES).map(({ name }) => name),
  count: guests.length,
});

/** Undefined if the lobby is as last told. */
function lobbyDue(room: Room): number | undefined {
  const { lobby, lobbyAt } = room.head;
  return deltaBetween(lobby, lobbyOf(room)) && lobbyAt + lobby.count * LOBBY_MS_A_GUEST;
}

/** Whether these changed seats may have news for the host's game. */
const isForHost = (room: Room, seats: readonly SeatRecord[]): boolean =>
  room.view.claims.length > 0 || seats.some((seat) => holdsClaim(seat) || isRenamed(room, seat));

/** The claims of a whole batch reach the master together. */
export function upkeep(room: Room, moment: Moment): void {
  const seats = room.changedSeats.filter(({ removed }) => !removed);
  if (seats.length) reviewSeats(room, seats);
  const isChanged = room.changedSeats.length > 0 || room.game !== room.stored?.game;
  if (room.calls && isChanged) {
    for (const errand of errandsFor(room)) act(room, errand, moment);
    plan(room, moment.now);
  } else if (room.changedSeats.length && isForHost(room, seats)) {
    nudgeHost(room, moment);
  }
  if (moment.now >= (lobbyDue(room) ?? Infinity)) {
    room.update({ lobby: lobbyOf(room), lobbyAt: moment.now });
  }
}

export function passTime(room: Room, moment: Moment): void {
  if (room.calls) callOn(room, moment);
  else watchHost(room, moment);
}

/** When `passTime` next has something to do that must be punctual. */
export const nextDue = (room: Room): number =>
  Math.min(room.head.plan?.at ?? Infinity, lobbyDue(room) ?? Infinity);
