// What a room that calls by itself does with nobody at the controls.
import type { JudgedClaim } from '../../lib/game/claims/judge.ts';
import { earlierPrizes, hearingOf, wasStruckOut } from '../../lib/game/claims/offers.ts';
import { roundWins } from '../../lib/game/evening/goals.ts';
import { groupsBy } from '../../lib/game/grouped.ts';
import { isRoundOver } from '../../lib/game/moment.ts';
import type { View } from '../../lib/game/view.ts';
import { act } from './master.ts';
import type { Plan } from './records.ts';
import type { Moment, Room } from './room.ts';

/** Added to the grace, from the first claim until its tie is recorded. */
const TIES_MS = 2000;
/** For the host to count a claim that the room may not: a late one, or one that he struck out. */
const DOUBT_MS = 10_000;
const CHEER_MS = 5000;
/** Later than this, nobody was there. All get time to come back, and nothing catches up. */
const MISSED_MS = 3000;
const RETURN_MS = 5000;

/** Those that are on time, unless the host has struck that very win out. */
const rightClaims = (view: View): JudgedClaim[] =>
  hearingOf(view.claims)
    .rightful.flat(2)
    .filter((claim) => !wasStruckOut(claim, view));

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

/** Where a person may have one prize, a second Kinh gets none. The host can still give it one. */
function recordRightClaims(room: Room, moment: Moment): void {
  const { view } = room;
  const hasPrize = ({ person, verdict }: JudgedClaim): boolean =>
    earlierPrizes(person, verdict.award, view).length > 0;
  for (const [withhold, claims] of groupsBy(rightClaims(view), hasPrize)) {
    const [{ round }, ids] = [view, claims.map(({ id }) => id)];
    // An earlier row of Bingo 90 takes a goal with no prize from a later one.
    const withdraw = roundWins(room.view).map(({ id }) => id);
    const refusal = act(room, { type: 'recordClaims', round, ids, withhold, withdraw }, moment);
    if (refusal) act(room, { type: 'dismiss', round, ids }, moment);
  }
}

function carryOut(room: Room, task: Plan['task'], moment: Moment): void {
  const { round, step, claims } = room.view;
  if (task === 'record') return recordRightClaims(room, moment);
  const actions = {
    dismiss: { type: 'dismiss', round, ids: claims.map(({ id }) => id) },
    draw: { type: 'draw', round, step },
    resume: { type: 'start', round },
  } as const;
  if (act(room, actions[task], moment)) act(room, { type: 'pause', reason: null }, moment);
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
