// Who must be told what, once a room has changed.
import type { GuestState } from '../../lib/protocol/guest.ts';
import type { Pushes } from '../../lib/protocol/messages.ts';
import { diff } from '../../lib/protocol/patch.ts';
import { ARRIVALS_SHOWN, type ScreenState } from '../../lib/protocol/screens.ts';
import { unheardShouts } from './claims.ts';
import type { Audience } from './records.ts';
import type { Core, Room } from './room.ts';
import { guestState, listedSeat, ownSeat, panelState, stageState } from './states.ts';

/** A group of a room's connections. Remotes are grouped by key, so a revoked one hears no more. */
export type Group = 'all' | 'guests' | 'stages' | 'hosts' | `remotes ${string}` | `seat ${string}`;

export type Push = {
  [Name in keyof Pushes]: { to: Group[]; name: Name; payload: Pushes[Name] };
}[keyof Pushes];

export const remotesGroup = (keyHash: string): Group => `remotes ${keyHash.slice(0, 16)}`;

const panelGroups = ({ head }: Core): Group[] =>
  head.remoteHash ? ['hosts', remotesGroup(head.remoteHash)] : ['hosts'];

function patches(room: Room, stored: Core): Push[] {
  const audiences: [Audience, Group[], (core: Core) => GuestState | ScreenState][] = [
    ['guests', ['guests'], guestState],
    ['stages', ['stages'], stageState],
    ['panel', panelGroups(room), panelState],
  ];
  return audiences.flatMap(([audience, to, stateOf]): Push[] => {
    const state = stateOf(room);
    const change = diff(stateOf(stored), state);
    const seq = room.head.seqs[audience] + (change ? 1 : 0);
    if (change) room.head = { ...room.head, seqs: { ...room.head.seqs, [audience]: seq } };
    else if (!room.retell.everything) return [];
    // The whole state is right for whoever missed the last patch, and old news to the others.
    const { called, ...set } = state;
    const payload = { seq, ...(change ?? { set, calls: [0, ...called] }) } as Pushes['patch'];
    return [{ to, name: 'patch', payload }];
  });
}

function seatPushes(room: Room): Push[] {
  const { changedSeats, retell } = room;
  const pushes = (retell.everything ? room.guests : changedSeats).map((seat): Push => ({
    to: [`seat ${seat.id}`],
    name: 'seat',
    payload: ownSeat(room, seat),
  }));
  const retold = [...retell.guests].flatMap((id) => room.seat(id) ?? []);
  const payload = [...new Set([...changedSeats, ...retold])].map((seat) => listedSeat(room, seat));
  if (payload.length) pushes.push({ to: panelGroups(room), name: 'guests', payload });
  return pushes;
}

function endings(room: Room, stored: Core): Push[] {
  const pushes = room.changedSeats
    .filter(({ removed }) => removed)
    .map(({ id }): Push => ({ to: [`seat ${id}`], name: 'ended', payload: 'removed' }));
  const { remoteHash } = stored.head;
  if (remoteHash && remoteHash !== room.head.remoteHash) {
    pushes.push({ to: [remotesGroup(remoteHash)], name: 'ended', payload: 'badKey' });
  }
  return pushes;
}

export const ROOM_ENDED: Push = { to: ['all'], name: 'ended', payload: 'noRoom' };

/** Brings the head's counts up to date, and gives what to push when the changes are stored. */
export function concludeChanges(room: Room): Push[] {
  const { stored } = room;
  if (room.closed) return [ROOM_ENDED];
  if (!stored) return [];
  if (room.changedSeats.length) {
    const { guests } = room;
    const arrivals = guests.slice(-ARRIVALS_SHOWN).map(({ name }) => name);
    room.head = { ...room.head, guests: guests.length, arrivals };
  }
  const changed = room.head !== stored.head || room.view !== stored.view;
  const pushes = [
    ...endings(room, stored),
    ...(changed || room.retell.everything ? patches(room, stored) : []),
    ...seatPushes(room),
  ];
  if (room.retell.shouts) {
    pushes.push({ to: ['hosts'], name: 'shouts', payload: unheardShouts(room) });
  }
  const { remoteHash } = room.head;
  for (const payload of room.retell.refusals) {
    if (remoteHash) pushes.push({ to: [remotesGroup(remoteHash)], name: 'refused', payload });
  }
  return pushes;
}
