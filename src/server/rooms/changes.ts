// Who may send each request that changes a room, and what it does.
import { refuse, succeed } from '../../lib/game/result.ts';
import { ACT_MS } from '../../lib/protocol/basics.ts';
import type { Answers, RequestName, RequestOf } from '../../lib/protocol/messages.ts';
import type { Answer } from './answer.ts';
import { keepClaim } from './claims.ts';
import { remotesOf } from './groups.ts';
import { configure, publish, setRemoteKey } from './hosting.ts';
import { act, handOver, takeFromHost } from './master.ts';
import { keepPicture } from './pictures.ts';
import { isHostAway } from './presence.ts';
import type { Request } from './requests.ts';
import { restore } from './restoring.ts';
import type { Entrance, Role } from './roles.ts';
import type { Moment, Room } from './room.ts';
import { admit, changeCards, remove, rename } from './seats.ts';

export type Change = Request<
  Exclude<RequestName, Entrance['name'] | 'open' | 'close' | 'peek' | 'probe' | 'picture' | 'react'>
>;

const SENDERS: Record<Change['name'], readonly Role['kind'][]> = {
  cards: ['guests'],
  claim: ['guests'],
  publish: ['hosts'],
  handOver: ['hosts'],
  restore: ['hosts'],
  remoteKey: ['hosts'],
  acted: ['hosts'],
  configure: ['hosts', 'remotes'],
  admit: ['hosts', 'remotes'],
  remove: ['hosts', 'remotes'],
  rename: ['hosts', 'remotes'],
  keepPicture: ['hosts', 'remotes'],
  act: ['hosts', 'remotes'],
  takeOver: ['remotes'],
};

export const maySend = ({ kind }: Role, { name }: Change): boolean => SENDERS[name].includes(kind);

function toMaster(
  room: Room,
  role: Role,
  body: RequestOf<'act'>,
  moment: Moment,
): Answer<Answers['act']> {
  if (room.calls || role.kind === 'hosts') return succeed(act(room, body.action, moment));
  if (isHostAway(room)) return refuse('hostAway');
  const payload = { ...body, until: moment.now + ACT_MS };
  room.pushes.push({ to: `host ${room.head.host.window}`, name: 'act', payload });
  return succeed('passedOn');
}

/** A guest's change is answered with the seat, once that is stored. */
export function applyChange(
  room: Room,
  role: Role,
  { name, body }: Change,
  moment: Moment,
): Answer<unknown> {
  switch (name) {
    case 'cards':
    case 'claim': {
      const seat = role.kind === 'guests' && room.seat(role.seat);
      if (!seat) return refuse('noSeat');
      if (name === 'cards') return changeCards(room, seat, body, moment);
      keepClaim(room, seat, body, moment);
      break;
    }
    case 'publish':
      return role.kind === 'hosts' ? publish(room, role.window, body, moment) : refuse('forbidden');
    case 'handOver':
      return handOver(room, body, moment);
    case 'takeOver':
      return takeFromHost(room, moment);
    case 'act':
      return toMaster(room, role, body, moment);
    case 'acted':
      room.pushes.push({ to: remotesOf(room.head), name: 'acted', payload: body });
      break;
    case 'restore':
      restore(room, body, moment);
      break;
    case 'remoteKey':
      setRemoteKey(room, body, moment);
      break;
    case 'configure':
      configure(room, body, moment);
      break;
    case 'keepPicture':
      keepPicture(room, body.picture);
      break;
    case 'admit':
      return admit(room, body, moment);
    case 'remove':
      return remove(room, body, moment);
    case 'rename':
      return rename(room, body, moment);
  }
  return succeed(null);
}
