// What each audience may know of a room.
import type { Card } from '../../lib/game/cards/card.ts';
import { hasDeck, sharedOf } from '../../lib/game/game.ts';
import { remembered } from '../../lib/game/remembered.ts';
import { standingsOf } from '../../lib/game/round/standings.ts';
import { publicView } from '../../lib/game/view.ts';
import type { GuestState } from '../../lib/protocol/guest.ts';
import type { HostState, RemoteState, StageState } from '../../lib/protocol/screens.ts';
import { playable } from './dealing.ts';
import { guestState } from './guest-state.ts';
import { watchKeyOf } from './keys.ts';
import { picturesWanted } from './pictures.ts';
import { isHostAway } from './presence.ts';
import type { SeatRecord } from './records.ts';
import { savedSeat } from './restoring.ts';
import type { Room } from './room.ts';

export interface States {
  readonly guests: GuestState;
  readonly stages: StageState;
  readonly remotes: RemoteState;
  readonly hosts: HostState;
}

const savedSeats = remembered((seats: readonly SeatRecord[]) => seats.map(savedSeat));

// `standingsOf` is quick when it is given the same array again. A change of rules changes the seats.
const tables = new WeakMap<readonly SeatRecord[], { cards: Card[]; owners: string[] }>();

function seatsWaiting(room: Room): number {
  if (!room.view.called.length) return 0;
  let table = tables.get(room.seats);
  if (!table) {
    const cards = room.seats.flatMap((seat) => room.cardsOf(seat).map(playable));
    const owners = room.seats.flatMap((seat) => room.cardsOf(seat).map(() => seat.id));
    tables.set(room.seats, (table = { cards, owners }));
  }
  const { cards, owners } = table;
  const waiting = standingsOf(cards, room.view)[0]?.waiting ?? [];
  return new Set(waiting.map((sheet) => owners[sheet - 1])).size;
}

export function statesOf(room: Room): States {
  const { head, view, game } = room;
  const { settings, lobby } = head;
  const waiting = head.sheetsWaiting + seatsWaiting(room);
  const screen = {
    waiting,
    lobby,
    locked: settings.options.locked,
    breakEndsAt: head.breakEndsAt,
    picturesWanted: picturesWanted(room),
    hostAway: isHostAway(room),
    watchKey: watchKeyOf(head.hostHash),
  };
  const panel = { ...screen, settings, seats: savedSeats(room.seats) };
  return {
    guests: guestState(room, waiting),
    stages: { ...screen, view: publicView(view) },
    remotes: { ...panel, game: sharedOf(game) },
    hosts: { ...panel, game: hasDeck(game) ? game : null, hostAway: false },
  };
}
