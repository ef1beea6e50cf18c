// One process's rooms, whatever carries the messages.
import { refuse, succeed } from '../../lib/game/result.ts';
import { ROOM_LIFE_MS } from '../../lib/protocol/basics.ts';
import type { Answers, RequestOf } from '../../lib/protocol/messages.ts';
import type { Answer } from './answer.ts';
import { applyChange, maySend, type Change } from './changes.ts';
import type { Group, Push } from './groups.ts';
import { ownSeat } from './guest-state.ts';
import { Hall } from './hall.ts';
import { newRoom } from './hosting.ts';
import type { Copy, Work } from './keeper.ts';
import { codesFor, hashOf, identityOf } from './keys.ts';
import { stopCalling } from './master.ts';
import type { Connection, ServiceOptions } from './ports.ts';
import { noteHostGone } from './presence.ts';
import type { Request } from './requests.ts';
import { entryFor, groupsOf, lapseOf, roleFor, type Entrance, type Role } from './roles.ts';
import type { Moment, Room } from './room.ts';

/** Mere use is written down at most this often. */
const USE_STEP_MS = 60_000;

interface Attendance {
  readonly code: string;
  readonly epoch: string;
  readonly role: Role;
}

interface Visitor {
  attendance?: Attendance;
  /** One connection takes one seat. */
  seatKey?: string;
}

/** By epoch, so that a later room with the same code is not overheard. */
const channelOf = (epoch: string, group: Group): string => `${epoch} ${group}`;

function noteUse(room: Room, { kind }: Role, { now }: Moment): void {
  if (kind !== 'stages' && now - room.head.usedAt >= USE_STEP_MS) room.update({ usedAt: now });
}

export class RoomService {
  readonly #options: ServiceOptions;
  readonly #halls = new Map<string, Hall>();
  readonly #visitors = new Map<Connection, Visitor>();

  constructor(options: ServiceOptions) {
    this.#options = options;
  }

  connect(connection: Connection): void {
    this.#visitors.set(connection, {});
  }

  /** Seats belong to keys, so a connection that ends, however late, takes nothing with it. */
  disconnect(connection: Connection): void {
    this.#leave(connection);
    this.#visitors.delete(connection);
  }

  roleOf(connection: Connection): Role['kind'] | undefined {
    return this.#visitors.get(connection)?.attendance?.role.kind;
  }

  /** It never rejects. */
  request(connection: Connection, request: Request): Promise<Answer<unknown>> {
    return this.#answer(connection, request).catch((error: unknown) => {
      this.#report(error);
      return refuse('unavailable');
    });
  }

  /** Lets go of the rooms that nobody here is in, and of those whose life has ended. */
  async sweep(): Promise<void> {
    for (const [code, hall] of this.#halls) if (hall.isEmpty) this.#halls.delete(code);
    await this.#options.store.sweep().catch(this.#report);
  }

  /** Before a stop, and when the store may have lost its latest writes. All must enter again. */
  forgetRooms(): void {
    for (const hall of this.#halls.values()) hall.stop();
    this.#halls.clear();
    for (const visitor of this.#visitors.values()) visitor.attendance = undefined;
  }

  readonly #report = (error: unknown): void =>
    // The message alone: a store's error may carry the command, and with it names.
    this.#options.log.error({ error: String(error).slice(0, 200) }, 'request failed');

  readonly #deliver = (epoch: string, { to, name, payload }: Push): void => {
    const { post } = this.#options;
    const channel = channelOf(epoch, to);
    post.send(channel, name, payload);
    if (name !== 'out') return;
    post.silence(channel, [channel, channelOf(epoch, 'all'), channelOf(epoch, 'guests')]);
  };

  #hall(code: string): Hall {
    const hall =
      this.#halls.get(code) ??
      new Hall(code, { ...this.#options, deliver: this.#deliver, report: this.#report });
    this.#halls.set(code, hall);
    return hall;
  }

  #leave(connection: Connection): void {
    const visitor = this.#visitors.get(connection);
    if (!visitor?.attendance) return;
    const { attendance } = visitor;
    const { code, role } = attendance;
    visitor.attendance = undefined;
    this.#halls.get(code)?.leave(connection);
    if (role.kind !== 'hosts') return;
    void this.#changeWithin(attendance, (room, moment) =>
      succeed(noteHostGone(room, role.window, moment)),
    );
  }

  #changeWithin<Value>(
    { code, epoch, role }: Attendance,
    work: Work<Value>,
  ): Promise<Answer<Value>> {
    return this.#hall(code).change((room, moment, present) => {
      if (present !== epoch) return refuse('noRoom');
      return lapseOf(room, role) ?? work(room, moment, epoch);
    });
  }

  #read<Value>(
    { epoch, role }: Attendance,
    copy: Copy | undefined,
    read: (copy: Copy) => Answer<Value>,
  ): Answer<Value> {
    if (copy?.version.epoch !== epoch) return refuse('noRoom');
    return lapseOf(copy.room, role) ?? read(copy);
  }

  #lookWithin<Value>(attendance: Attendance, read: (copy: Copy) => Value): Promise<Answer<Value>> {
    return this.#hall(attendance.code).keeper.look((copy) =>
      this.#read(attendance, copy, () => succeed(read(copy))),
    );
  }

  async #answer(connection: Connection, request: Request): Promise<Answer<unknown>> {
    switch (request.name) {
      case 'open':
        return this.#open(request.body);
      case 'close':
        return this.#close(request.body);
      case 'peek':
        return this.#peek(request.body);
      case 'host':
      case 'remote':
      case 'watch':
      case 'join':
        return this.#enter(connection, request);
    }
    const attendance = this.#visitors.get(connection)?.attendance;
    if (!attendance) return refuse('forbidden');
    if (request.name === 'probe') return this.#probe(attendance);
    if (request.name === 'react') return this.#react(attendance, request.body);
    if (request.name !== 'picture') return this.#change(attendance, request);
    return this.#lookWithin(attendance, ({ room, states }) => {
      const { id } = request.body;
      const isOpen = attendance.role.kind !== 'guests' || id === states.guests.logo;
      return (isOpen && room.pictures.get(id)) || null;
    });
  }

  /** A room that was closed is told from one that was lost, which its guests should wait for. */
  async #unlessClosed<Value>(
    answer: Answer<Value>,
    code: string,
    identity?: string,
  ): Promise<Answer<Value>> {
    if (answer.ok || answer.refusal !== 'noRoom') return answer;
    const closed = await this.#options.store.closedAs(code);
    return closed && closed === (identity ?? closed) ? refuse('closed') : answer;
  }

  async #peek({ room: code }: RequestOf<'peek'>): Promise<Answer<Answers['peek']>> {
    const answer = await this.#hall(code).keeper.look(({ states }) => {
      const { locked } = states.stages;
      return succeed({ locked, title: locked ? '' : states.guests.title });
    });
    return this.#unlessClosed(answer, code);
  }

  async #open(body: RequestOf<'open'>): Promise<Answer<Answers['open']>> {
    const { store, maxRooms, log, secret, now } = this.#options;
    const { lost } = body;
    const keyHash = hashOf(body.key);
    const codes = codesFor(keyHash, secret).filter((code) => code === (lost?.room ?? code));
    if (lost && now() - lost.seenAt >= ROOM_LIFE_MS) return refuse('closed');
    const isFull = (await store.count()) >= maxRooms;
    for (const code of codes) {
      if ((await store.closedAs(code)) === identityOf(keyHash)) return refuse('closed');
      const answer = await this.#hall(code).change(
        ({ head }, _, epoch) => (head.hostHash === keyHash ? succeed(epoch) : refuse('badKey')),
        isFull ? undefined : (moment) => newRoom(body, moment),
      );
      if (answer.ok) {
        log.info({ room: answer.value }, lost ? 'room restored' : 'room opened');
        return succeed({ room: code });
      }
      if (answer.refusal === 'noRoom') return refuse('serverFull');
      if (answer.refusal !== 'badKey') return answer;
    }
    return refuse(lost ? 'badKey' : 'serverFull');
  }

  async #close(body: RequestOf<'close'>): Promise<Answer<Answers['close']>> {
    const { store, log, secret } = this.#options;
    const { room: code, key, joined } = body;
    const keyHash = hashOf(key);
    const answer = await this.#hall(code).change((room, moment, epoch) => {
      if (room.head.hostHash !== keyHash) return refuse('badKey');
      room.closed = joined === room.game.revision;
      return succeed({ epoch, game: room.closed ? null : stopCalling(room, moment) });
    });
    if (answer.ok && answer.value.game) return succeed(answer.value.game);
    if (answer.ok) log.info({ room: answer.value.epoch }, 'room closed');
    else if (answer.refusal !== 'noRoom' || !codesFor(keyHash, secret).includes(code))
      return answer;
    else await store.noteClosed(code, identityOf(keyHash), ROOM_LIFE_MS);
    return succeed(null);
  }

  async #enter(connection: Connection, entrance: Entrance): Promise<Answer<unknown>> {
    const { name, body } = entrance;
    const code = body.room;
    const visitor = this.#visitors.get(connection);
    const seatKey = name === 'join' ? body.key : undefined;
    if (!visitor || (seatKey && seatKey !== (visitor.seatKey ?? seatKey)))
      return refuse('forbidden');
    const entered = await this.#hall(code).change((room, moment, epoch) => {
      const role = roleFor(room, entrance, moment);
      if (!role.ok) return role;
      noteUse(room, role.value, moment);
      const channels = groupsOf(room, role.value).map((group) => channelOf(epoch, group));
      return succeed({ attendance: { code, epoch, role: role.value }, channels });
    });
    const identity = 'identity' in body ? body.identity : undefined;
    if (!entered.ok) return this.#unlessClosed(entered, code, identity);
    const { attendance, channels } = entered.value;
    if (this.#visitors.has(connection)) {
      this.#leave(connection);
      Object.assign(visitor, { attendance }, seatKey && { seatKey });
      connection.listenTo(channels);
      this.#hall(code).arrive(connection);
    }
    // Only now that it listens, so that no change falls between the state and the first push.
    return this.#lookWithin(attendance, (copy) =>
      entryFor(copy, attendance.role, this.#options.now()),
    );
  }

  /** From memory, which the hall's clock keeps fresh. */
  #probe(attendance: Attendance): Answer<Answers['probe']> {
    const { code, role } = attendance;
    return this.#read(attendance, this.#hall(code).keeper.copy, ({ room }) => {
      const seat = role.kind === 'guests' ? room.seat(role.seat)?.revision : undefined;
      return succeed({ seq: room.head.seqs[role.kind], seat, now: this.#options.now() });
    });
  }

  #react(attendance: Attendance, { reaction }: RequestOf<'react'>): Answer<null> {
    const { code, epoch, role } = attendance;
    const hall = this.#hall(code);
    return this.#read(attendance, hall.keeper.copy, ({ room }) => {
      const seat = role.kind === 'guests' && room.seat(role.seat);
      if (!seat || !room.head.settings.options.allowReactions) return refuse('forbidden');
      hall.react(epoch, reaction, seat.name, room.guests.length);
      return succeed(null);
    });
  }

  async #change(attendance: Attendance, change: Change): Promise<Answer<unknown>> {
    const { role } = attendance;
    if (!maySend(role, change)) return refuse('forbidden');
    const answer = await this.#changeWithin(attendance, (room, moment) => {
      noteUse(room, role, moment);
      return applyChange(room, role, change, moment);
    });
    if (!answer.ok || role.kind !== 'guests') return answer;
    return this.#lookWithin(attendance, ({ room }) => {
      const seat = room.seat(role.seat);
      return seat && ownSeat(room, seat);
    });
  }
}
