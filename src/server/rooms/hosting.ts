// Opening a room, taking the host's game, and the host's settings.
import * as v from 'valibot';
import { hasDeck, SharedGame, sharedOf } from '../../lib/game/game.ts';
import { lacks } from '../../lib/game/join-games.ts';
import { isAhead } from '../../lib/game/master.ts';
import { refuse, succeed } from '../../lib/game/result.ts';
import type { Settings } from '../../lib/protocol/backup.ts';
import { MAX_SLACK_MS } from '../../lib/protocol/basics.ts';
import { DEFAULT_OPTIONS, type Options } from '../../lib/protocol/options.ts';
import { withDelta } from '../../lib/protocol/delta.ts';
import type { Answers, RequestOf } from '../../lib/protocol/messages.ts';
import { FORMAT } from '../store/store.ts';
import type { Answer } from './answer.ts';
import { errandsFor, rehearClaims } from './claims.ts';
import { settleHands } from './dealing.ts';
import { followView } from './following.ts';
import { hashOf } from './keys.ts';
import { stopCalling } from './master.ts';
import { noteHost } from './presence.ts';
import type { Head } from './records.ts';
import { restore } from './restoring.ts';
import { Room, type Moment } from './room.ts';

/** In characters of JSON, for each part of a game. Deltas could otherwise grow one without end. */
const MAX_PART = 5_000_000;

export const newHead = (hostHash: string, now: number): Head => ({
  format: FORMAT,
  hostHash,
  settings: { editedAt: 0, options: DEFAULT_OPTIONS, remoteHash: null },
  seqs: { guests: 0, stages: 0, remotes: 0, hosts: 0 },
  stamp: null,
  lead: { least: 0, most: 0 },
  calledFrom: [],
  calledAt: [],
  breakEndsAt: null,
  knownAt: 0,
  host: { window: 0, seenAt: now, away: false },
  plan: null,
  sheetsWaiting: 0,
  lobby: { names: [], count: 0 },
  lobbyAt: 0,
  usedAt: now,
});

export function newRoom({ key, game, clock, lost }: RequestOf<'open'>, moment: Moment): Room {
  const room = new Room({ head: newHead(hashOf(key), moment.now), game, pictures: new Map() });
  if (lost) restore(room, lost.backup, moment);
  const most = moment.now - clock;
  room.update({ lead: { least: most - MAX_SLACK_MS, most } });
  followView(room, { ...room.view, round: -1, calledAt: [], breakUntil: null }, moment);
  // Only the host's first publishing tells how early the draws can have been.
  room.update({ calledFrom: [] });
  return room;
}

/** Only the parts that changed are read, so a draw costs the same however long the evening. */
function patchedGame(former: SharedGame, delta: unknown): Answer<SharedGame> {
  const patched = v.safeParse(v.looseObject({}), withDelta(former, delta));
  if (!patched.success) return refuse('invalid');
  const game: Record<string, unknown> = { ...former };
  for (const [name, schema] of Object.entries(SharedGame.entries)) {
    const given = patched.output[name];
    if (given === game[name]) continue;
    const part = v.safeParse(schema, given, { abortEarly: true });
    if (!part.success) return refuse('invalid');
    if (JSON.stringify(part.output).length > MAX_PART) return refuse('tooLarge');
    game[name] = part.output;
  }
  return succeed(game as SharedGame);
}

/**
 * The room's record only grows. A game that lacks anything of it is answered with the room's own,
 * which the host joins before he publishes again.
 */
export function publish(
  room: Room,
  window: number,
  { base, delta, stamp, term, revision, waiting, lead, seen }: RequestOf<'publish'>,
  moment: Moment,
): Answer<Answers['publish']> {
  const { game: stored, view: former, head } = room;
  const isOld = isAhead(stored, { master: { ...stored.master, term }, revision });
  const isNews = !isOld && stamp !== head.stamp;
  if (isNews) {
    if (base !== null && base !== head.stamp) return refuse('stale');
    const game = patchedGame(sharedOf(stored), delta);
    if (!game.ok) return game;
    const isTakenBack = game.value.master.term > stored.master.term;
    if (room.calls && !isTakenBack) return refuse('forbidden');
    if (lacks(game.value, stored))
      return succeed({ errands: [], theirs: stopCalling(room, moment) });
    room.game = game.value;
    if (hasDeck(stored)) rehearClaims(room);
  }
  if (!room.calls) noteHost(room, window, isNews, moment);
  // With a base, this window has only been slower than another of the same browser.
  if (isOld) return succeed({ errands: [], theirs: base === null ? stored : null });
  const knownAt = Math.max(head.knownAt, Math.min(seen, moment.now));
  room.update({ stamp, knownAt, lead, sheetsWaiting: waiting, plan: null });
  followView(room, former, moment);
  return succeed({ errands: errandsFor(room), theirs: null });
}

function editSettings(room: Room, changes: Partial<Settings>, { now }: Moment): void {
  const { settings } = room.head;
  const editedAt = Math.max(now, settings.editedAt + 1);
  room.update({ settings: { ...settings, ...changes, editedAt } });
}

export function configure(room: Room, request: RequestOf<'configure'>, moment: Moment): void {
  const given = Object.entries(request).filter(([, value]) => value !== undefined);
  const options: Options = { ...room.head.settings.options, ...Object.fromEntries(given) };
  editSettings(room, { options }, moment);
  settleHands(room, moment);
}

export function setRemoteKey(room: Room, { key }: RequestOf<'remoteKey'>, moment: Moment): void {
  editSettings(room, { remoteHash: key && hashOf(key) }, moment);
}
