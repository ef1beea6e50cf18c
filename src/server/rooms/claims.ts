// Keeping a guest's claim until it can be judged, and then until the master has dealt with it.
import type { Action } from '../../lib/game/actions.ts';
import { isStillFilled, MAX_CLAIMS, type PhoneClaim } from '../../lib/game/claims/claims.ts';
import { outcomeOf } from '../../lib/game/claims/judge.ts';
import { linkOf } from '../../lib/game/evening/seats.ts';
import { groupedBy } from '../../lib/game/grouped.ts';
import { remembered } from '../../lib/game/remembered.ts';
import type { View } from '../../lib/game/view.ts';
import { deltaBetween } from '../../lib/protocol/delta.ts';
import { CLAIMS_KEPT } from '../../lib/protocol/guest.ts';
import type { RequestOf } from '../../lib/protocol/messages.ts';
import { ownWins } from './awards.ts';
import { besideItsTap, isTap, judged } from './judging.ts';
import type { KeptClaim, SeatRecord } from './records.ts';
import type { Moment, Room } from './room.ts';

/** The latest ones, and before them the first claim to each row. */
const MAX_KEPT = 2 * CLAIMS_KEPT;

const openIds = remembered(({ claims }: View) => new Set(claims.map(({ id }) => id)));

/** Undefined for a claim that the master has yet to hear. */
function statusIn(view: View, claim: PhoneClaim): KeptClaim['status'] | undefined {
  const outcome = openIds(view).has(claim.id) ? 'pending' : outcomeOf(view, claim.id);
  if (!outcome && !isStillFilled(claim, view.called)) return 'dismissed';
  return outcome === 'incomplete' ? 'dismissed' : outcome;
}

/** A held tap becomes a claim for each row that it was on time for. */
function reviewed(room: Room, seat: SeatRecord, kept: KeptClaim): KeptClaim[] {
  const { view, head } = room;
  const isDue = kept.status === 'held' && (room.calls || kept.keptAt <= head.knownAt);
  return (isDue ? judged(room, seat, kept) : [kept]).map((claim) => {
    const status = claim.open ? (statusIn(view, claim.open) ?? 'pending') : claim.status;
    return status === claim.status ? claim : { ...claim, status, drawn: view.called.length };
  });
}

/** Brings seats' claims and wins into line with the view, and forgets those of other rounds. */
export function reviewSeats(room: Room, seats: readonly SeatRecord[]): void {
  const { view } = room;
  for (const seat of seats) {
    const wins = ownWins(room, seat);
    let claims: KeptClaim[] = [];
    for (const kept of seat.claims) {
      if (kept.status !== 'held' && kept.round !== view.round) continue;
      claims = [...claims, ...reviewed(room, { ...seat, claims, wins }, kept)];
    }
    if (deltaBetween([seat.claims, seat.wins], [claims, wins])) room.put({ ...seat, claims, wins });
  }
}

export const holdsClaim = ({ claims }: SeatRecord): boolean =>
  claims.some(({ status }) => status === 'held');

const UNJUDGED = {
  status: 'held',
  late: false,
  missing: [],
  drawn: 0,
  open: null,
  subject: null,
} as const;

/**
 * A room that calls judges by its own draws, though a host who is cut off may be calling too. When it
 * learns of his draws, each tap is heard again, and keeps what it has gained.
 */
export function rehearClaims(room: Room): void {
  for (const seat of room.guests) {
    const claims = seat.claims.flatMap((claim) => {
      if (!isTap(claim)) return claim;
      const isFirst = seat.claims.find(({ subject }) => subject === claim.subject) === claim;
      return [...(claim.open && isFirst ? [besideItsTap(claim)] : []), { ...claim, ...UNJUDGED }];
    });
    if (claims.length) room.put({ ...seat, claims });
  }
}

export function keepClaim(
  room: Room,
  seat: SeatRecord,
  { id, round, at, slack = 0 }: RequestOf<'claim'>,
  { now }: Moment,
): void {
  if (seat.claims.some((claim) => claim.id === id)) return;
  const held: KeptClaim = {
    ...UNJUDGED,
    id,
    round,
    at: Math.min(at, now),
    until: Math.min(at + slack, now),
    keptAt: now,
  };
  const all = [...seat.claims, held];
  // The first that is held may be the only one on time, and the first of a subject is the claim.
  const isFirst = ({ subject, status }: KeptClaim, place: number): boolean =>
    status === 'held'
      ? all.findIndex((other) => other.status === status) === place
      : subject !== null && all.findIndex((other) => other.subject === subject) === place;
  const latest = all.filter(isTap).slice(-CLAIMS_KEPT);
  const claims = all.filter((one, place) => latest.includes(one) || isFirst(one, place));
  room.put({ ...seat, claims: claims.slice(-MAX_KEPT) });
}

/** Whether the seat has another name than the ledger knows it by. */
export const isRenamed = ({ view }: Room, { id, name }: SeatRecord): boolean =>
  name !== (linkOf(view.ledger, id)?.name ?? name);

/** The actions that tell the master what the seats know: new claims, new names, and who is out. */
export function errandsFor(room: Room): Action[] {
  const { view } = room;
  const unheard = room.guests.flatMap(({ id, name, claims }) =>
    claims.flatMap(({ open }) =>
      open && !statusIn(view, open) ? { ...open, seat: { id, name } } : [],
    ),
  );
  const claims = groupedBy(unheard, ({ id }) => id).map(([first]) => first);
  const outdated = view.claims.flatMap(({ seat: known }) => {
    const seat = room.seat(known?.id ?? '');
    return seat && seat.name !== known?.name ? seat : [];
  });
  const renamed = view.ledger.seats.length
    ? room.guests.filter((seat) => isRenamed(room, seat))
    : [];
  const amendments = [...new Set([...outdated, ...renamed])].map(({ id, name, removed }): Action =>
    removed ? { type: 'removeSeat', seat: id } : { type: 'renameSeat', seat: { id, name } },
  );
  if (!claims.length) return amendments;
  return [...amendments, { type: 'claim', round: view.round, claims: claims.slice(0, MAX_CLAIMS) }];
}
