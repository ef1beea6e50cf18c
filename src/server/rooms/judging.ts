// What one tap on "Hô Kinh!" comes to, by the times of the draws.
import type { OpenClaim } from '../../lib/game/claims/claims.ts';
import { outcomeOf, verdictsOn, type Ruling } from '../../lib/game/claims/judge.ts';
import { winsOfRound } from '../../lib/game/evening/awards.ts';
import { range } from '../../lib/game/numbers.ts';
import { isOnCardOf } from './awards.ts';
import { playable } from './dealing.ts';
import { hashOf } from './keys.ts';
import type { KeptClaim, SeatRecord } from './records.ts';
import type { Room } from './room.ts';

/** How often a guest may make one claim that is dismissed, since each time stops the calling. */
const TRIES = 3;

interface Candidate {
  readonly code: string;
  readonly asOf: number;
  readonly ruling: Ruling;
  readonly subject: string;
}

/**
 * The counts of draws as of which a tap can be on time, the likeliest first: those out at the tap,
 * fewer within the grace, and then more, since after an outage a draw's time may be told too late.
 */
function countsFor({ head, view }: Room, at: number): number[] {
  const outBy = (time: number): number => head.calledAt.filter((drawn) => drawn <= time).length;
  const out = outBy(at);
  const least = outBy(at - head.settings.options.graceSeconds * 1000 - 1);
  const counts = range(view.called.length + 1);
  return [...counts.slice(least, out + 1).reverse(), ...counts.slice(out + 1)];
}

function candidatesAsOf(room: Room, seat: SeatRecord, asOf: number): Candidate[] {
  const play = { ...room.view, called: room.view.called.slice(0, asOf) };
  return room.cardsOf(seat).flatMap((held) =>
    verdictsOn({ card: playable(held), sheet: null }, play)
      .slice(0, 1)
      .map((ruling) => {
        // With the draw's time, so that a number which was taken back and came again is claimed anew.
        const subject = [ruling.award, room.view.calledAt[(ruling.draw ?? 0) - 1]].join();
        return { code: held.code, asOf, ruling, subject };
      }),
  );
}

/** Whatever the draw's time, which changes when the host's draws take the place of the room's. */
const awaits = ({ status, subject }: KeptClaim, { award }: Ruling): boolean =>
  status === 'pending' && !!subject?.startsWith(`${award},`);

/** Picks the seat's best claim: on time before late, new before repeated. */
function bestCandidate(room: Room, seat: SeatRecord, at: number): Candidate | undefined {
  const counts = countsFor(room, at);
  const all = counts.flatMap((asOf) => candidatesAsOf(room, seat, asOf));
  // Two cards that fill on one number make one claim. A store may have lost claims that the game has.
  const awards = [
    ...seat.wins.map(({ id }) => id),
    ...room.view.claims.flatMap((claim) => (claim.seat?.id === seat.id ? claim.verdict.award : [])),
  ];
  const isNew = ({ subject, ruling }: Candidate): boolean =>
    ruling.standing !== 'won' &&
    !awards.includes(ruling.award) &&
    !seat.claims.some((claim) => claim.subject === subject || awaits(claim, ruling));
  const live = all.filter(({ ruling }) => !['incomplete', 'gone'].includes(ruling.standing));
  const onTime = live.filter(({ ruling }) => ruling.outcome === 'onTime');
  const latest = all.filter(({ asOf }) => asOf === room.view.called.length);
  return (
    onTime.find(isNew) ??
    onTime[0] ??
    live.find(isNew) ??
    live[0] ??
    latest.sort((a, b) => a.ruling.missing.length - b.ruling.missing.length)[0]
  );
}

/** Only for a room that knows every draw made before the tap. */
export function judged(room: Room, seat: SeatRecord, held: KeptClaim): KeptClaim {
  const { view, head } = room;
  const claim = { ...held, round: view.round, drawn: view.called.length };
  // A phone that was cut off has not heard of a new round, which its guest is playing by ear.
  const isThisRound = held.round === view.round || held.at >= (head.calledAt[0] ?? Infinity);
  const best = isThisRound ? bestCandidate(room, seat, held.at) : undefined;
  if (!best) {
    const hasWon = winsOfRound(view.ledger, held.round).some((win) => isOnCardOf(room, seat, win));
    return { ...claim, status: hasWon ? 'won' : 'over' };
  }
  const { code, asOf, ruling, subject } = best;
  const { standing, missing, outcome } = ruling;
  if (standing === 'incomplete' || standing === 'gone')
    return { ...claim, status: standing, missing };

  // A claim that was dismissed by mistake is made again as it was, under its next id.
  const ids = range(TRIES).map((tries) =>
    hashOf(`${seat.keyHash} ${subject}${' again'.repeat(tries)}`).slice(0, 20),
  );
  const earlier = seat.claims.find((other) => other.subject === subject);
  const tried = [earlier?.open?.id ?? ids[0] ?? '', ...ids.slice(1)];
  const open: OpenClaim = {
    holding: { code },
    asOf,
    seat: { id: seat.id, name: seat.name },
    sheet: null,
    doubt: seat.lateIn === view.round ? 'joinedLate' : null,
    ...earlier?.open,
    id: tried.find((id) => outcomeOf(view, id) !== 'dismissed') ?? tried[0] ?? '',
  };
  const late = standing !== 'won' && (earlier?.late ?? outcome === 'late');
  return { ...claim, status: 'pending', late, open, subject };
}
