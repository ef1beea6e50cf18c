// What a room that calls by itself does with nobody at the controls.
import type { JudgedClaim } from '../../lib/game/claims/judge.ts';
import { earlierPrizes, hearingOf, wasStruckOut } from '../../lib/game/claims/offers.ts';
import { isRoundOver } from '../../lib/game/moment.ts';
import type { View } from '../../lib/game/view.ts';
import { act } from './master.ts';
import type { Plan } from './records.ts';
import type { Moment, Room } from './room.ts';

/** Added to the grace, from the first claim until its tie is recorded. */
const TIES_MS = 2000;
/** For the host to count a claim that the room may not: a late one, or a second goal. */
const DOUBT_MS = 10_000;
const CHEER_MS = 5000;
/** Later than this, nobody was there. All get time to come back, and nothing catches up. */
const MISSED_MS = 3000;
const RETURN_MS = 5000;

/** Those that are on time, and of which a host would have nothing to ask. */
function rightClaims(view: View): JudgedClaim[] {
  const onTime = hearingOf(view.claims).rightful.flat(2);
  return onTime.filter(
    (claim) =>
      !earlierPrizes(claim.person, claim.verdict.award, view).length && !wasStruckOut(claim, view),
  );
}

function nextTask({ view, head }: Room): [task: Plan['task'], waitMs: number] | undefined {
  if (view.claims.length) {
    const tiesMs = head.settings.options.graceSeconds * 1000 + TIES_MS;
    return rightClaims(view).length ? ['record', tiesMs] : ['dismiss', DOUBT_MS];
  }
  if (view.runner !== null) return ['draw', view.seconds * 1000];
  const resumes =
    view.pausedBy === 'claim' && !view.checking && !view.breakUntil && !isRoundOver(view);
  return resumes ? ['resume', view.spotlight.length ? CHEER_MS : 0] : undefined;
}

/** After any change. `from` is when the wait begins. */
export function plan(room: Room, from: number): void {
  const { view, head } = room;
  const [task, waitMs = 0] = nextTask(room) ?? [];
  const occasion = [task, view.round, view.step, waitMs].join();
  if (occasion === head.plan?.occasion || (!task && !head.plan)) return;
  room.update({ plan: task ? { task, occasion, at: from + waitMs } : null });
}

function carryOut(room: Room, task: Plan['task'], moment: Moment): void {
  const { round, step, claims } = room.view;
  const ids = (task === 'record' ? rightClaims(room.view) : claims).map(({ id }) => id);
  if (task === 'record' || task === 'dismiss') {
    const isRecorded =
      task === 'record' && !act(room, { type: 'recordClaims', round, ids }, moment);
    if (!isRecorded) act(room, { type: 'dismiss', round, ids }, moment);
  } else if (
    act(room, task === 'draw' ? { type: 'draw', round, step } : { type: 'start', round }, moment)
  ) {
    act(room, { type: 'pause', reason: null }, moment);
  }
}

/** Any process may ask at any time. The store takes one process's write, so each task is done once. */
export function callOn(room: Room, moment: Moment): void {
  const due = room.head.plan;
  if (!due || moment.now < due.at) return;
  if (moment.now - due.at > MISSED_MS) {
    return room.update({ plan: { ...due, at: moment.now + RETURN_MS } });
  }
  carryOut(room, due.task, moment);
  room.update({ plan: null });
  // From when it was due, so that the pace does not drift; but never a burst after a slow moment.
  plan(room, Math.max(due.at, moment.now - 250));
}
