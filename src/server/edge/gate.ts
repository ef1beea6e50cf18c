import { RateLimiterMemory } from 'rate-limiter-flexible';
import { refuse } from '../../lib/game/result.ts';
import type { Answer } from '../rooms/answer.ts';
import type { Connection } from '../rooms/ports.ts';
import { parseRequest, type Request } from '../rooms/requests.ts';
import type { RoomService } from '../rooms/service.ts';
import { Guesses } from './guesses.ts';
import type { Limits } from './limits.ts';

const LARGE: readonly unknown[] = ['open', 'publish', 'handOver', 'restore', 'act', 'keepPicture'];
const HOUR_SECONDS = 3600;

export interface Peer extends Connection {
  readonly id: string;
  readonly address: string;
  /** Ends the connection. */
  drop(): void;
}

function sizeOf(payload: unknown): number {
  try {
    return JSON.stringify(payload ?? null).length;
  } catch {
    // Nested deeper than the stack.
    return Infinity;
  }
}

/** The points that are spent with these, whether or not there were so many. */
const spend = (limiter: RateLimiterMemory, key: string, points = 1): Promise<number> =>
  limiter.penalty(key, points).then(({ consumedPoints }) => consumedPoints);

/** Dealing cards costs more than the request's size. */
const surchargeFor = ({ name, body }: Request): number => (name === 'cards' ? body.count - 1 : 0);

/** Lets through to the rooms only what fits its schema and keeps within the limits. */
export class Gate {
  readonly #service: RoomService;
  readonly #limits: Limits;
  readonly #points: RateLimiterMemory;
  readonly #openings: RateLimiterMemory;
  /** Which rooms each address has been in lately. */
  readonly #visits = new RateLimiterMemory({ points: 1, duration: 12 * HOUR_SECONDS });
  readonly #connectionGuesses: Guesses;
  readonly #addressGuesses: Guesses;
  readonly #turns = new WeakMap<Peer, Promise<void>>();

  constructor(service: RoomService, limits: Limits, now: () => number) {
    this.#service = service;
    this.#limits = limits;
    this.#points = new RateLimiterMemory({ points: 1, duration: limits.pointSeconds });
    this.#openings = new RateLimiterMemory({ points: 1, duration: HOUR_SECONDS });
    this.#connectionGuesses = new Guesses(limits.connectionGuesses, now);
    this.#addressGuesses = new Guesses(limits.addressGuesses, now);
  }

  /** A refusal for size, rate or shape comes at once. A connection's other requests run in order. */
  async request(peer: Peer, name: unknown, payload: unknown): Promise<Answer<unknown>> {
    const { largeMessage, smallMessage, pointSize, frame } = this.#limits;
    const size = Math.min(sizeOf(payload), frame);
    const fits = size <= (LARGE.includes(name) ? largeMessage : smallMessage);
    const request = fits ? parseRequest(name, payload) : undefined;
    const cost = 1 + Math.floor(size / pointSize) + (request ? surchargeFor(request) : 0);
    const affords = await this.#affords(peer, 'requests', cost);
    if (!fits) return refuse('tooLarge');
    if (!affords) return refuse('tooFast');
    if (!request) return refuse('invalid');
    const turn = Promise.resolve(this.#turns.get(peer)).then(() => this.#takeTurn(peer, request));
    this.#turns.set(
      peer,
      turn.then(() => undefined),
    );
    return turn;
  }

  /** Large answers count too, or a small request could be made to cost the server much. */
  async #takeTurn(peer: Peer, request: Request): Promise<Answer<unknown>> {
    const { roomsAnHour, pointSize, reactions } = this.#limits;
    if (
      request.name === 'react' &&
      (await spend(this.#points, `reactions ${peer.id}`)) > reactions
    ) {
      return refuse('tooFast');
    }
    if (!(await this.#affords(peer, 'answers', 0))) return refuse('tooFast');
    if (request.name === 'open' && (await spend(this.#openings, peer.address)) > roomsAnHour) {
      return refuse('tooManyTries');
    }
    const answer = await ('room' in request.body
      ? this.#lookUp(peer, request, request.body.room)
      : this.#service.request(peer, request));
    await this.#affords(peer, 'answers', Math.floor(sizeOf(answer) / pointSize));
    return answer;
  }

  async #affords(peer: Peer, account: 'requests' | 'answers', cost: number): Promise<boolean> {
    const { connectionPoints, panelPoints, addressPoints, floodFactor } = this.#limits;
    const role = this.#service.roleOf(peer);
    const isPanel = role === 'hosts' || role === 'remotes';
    const allowance = isPanel ? panelPoints : connectionPoints;
    const spent = await spend(this.#points, `${account} ${peer.id}`, cost);
    if (spent > allowance * floodFactor) peer.drop();
    // What a connection is refused is not held against the others on its address.
    const shared = spent > allowance ? 0 : cost;
    const spentByAll = await spend(this.#points, `${account} ${isPanel} ${peer.address}`, shared);
    return spent <= allowance && spentByAll <= addressPoints;
  }

  /**
   * Past the limit of wrong codes, a right one looks like a wrong one. But a right key still opens
   * its room, and so does a code that the address has found before: a guest who guesses away cannot
   * lock out the party.
   */
  async #lookUp(peer: Peer, request: Request, code: string): Promise<Answer<unknown>> {
    const isVisited = (await this.#visits.get(`${peer.address} ${code}`)) !== null;
    const mayGuess =
      isVisited ||
      (this.#connectionGuesses.allows(peer.id, code) &&
        this.#addressGuesses.allows(peer.address, code));
    if (!mayGuess && !('key' in request.body && request.name !== 'watch'))
      return refuse('tooManyTries');
    const answer = await this.#service.request(
      peer,
      !mayGuess && request.name === 'join'
        ? { name: 'join', body: { ...request.body, name: undefined } }
        : request,
    );
    const refusal = answer.ok ? undefined : answer.refusal;
    const isMissing = refusal === 'noRoom' || refusal === 'closed';
    if (!mayGuess && (isMissing || refusal === 'badKey' || refusal === 'noSeat'))
      return refuse('tooManyTries');
    if (!isVisited && !isMissing && refusal !== 'unavailable') {
      this.#connectionGuesses.forgive(peer.id, code);
      this.#addressGuesses.forgive(peer.address, code);
      await spend(this.#visits, `${peer.address} ${code}`);
    }
    return answer;
  }
}
