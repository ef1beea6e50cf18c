// Keeping the room in step with a new game, whichever master made it.
import type { View } from '../../lib/game/view.ts';
import { holdsClaim, rehearClaims, reviewSeats } from './claims.ts';
import { settleHands, switchHands } from './dealing.ts';
import type { Moment, Room } from './room.ts';

function drawTimes({ head, view }: Room, former: View, now: number): number[] {
  return view.calledAt.map((time, index) => {
    const isKnown = view.round === former.round && former.calledAt[index] === time;
    return (
      (isKnown ? head.calledAt[index] : undefined) ??
      Math.max(0, Math.min(now, time + head.clockLead))
    );
  });
}

export function followView(room: Room, former: View, moment: Moment): void {
  const { view } = room;
  if (view.calledAt !== former.calledAt) {
    room.update({ calledAt: drawTimes(room, former, moment.now) });
    const firstNew = room.head.calledAt.find(
      (_, index) => view.calledAt[index] !== former.calledAt[index],
    );
    if (firstNew !== undefined) rehearClaims(room, firstNew);
  }
  if (view.breakUntil !== former.breakUntil) {
    room.update({ breakEndsAt: view.breakUntil && view.breakUntil + room.head.clockLead });
  }
  if (view.rules !== former.rules) switchHands(room, former.rules, moment);
  if (view.round !== former.round || !view.called.length) settleHands(room, moment);
  // A plain draw changes no seat.
  const parts = ['round', 'claims', 'settled', 'ledger', 'spotlight'] as const;
  const isDecided = parts.some((part) => view[part] !== former[part]);
  reviewSeats(room, isDecided ? room.guests : room.guests.filter(holdsClaim));
}
