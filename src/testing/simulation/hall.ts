// The people at a simulated party: what the guests hear and claim, and what must come of it.
import { parseCard, type Card } from '#lib/game/cards/card.ts';
import type { Goal } from '#lib/game/cards/rule-set.ts';
import type { Evening } from '#lib/game/evening/evening.ts';
import { ledgerOf } from '#lib/game/evening/ledger.ts';
import { hasDeck, type Game } from '#lib/game/game.ts';
import { range } from '#lib/game/numbers.ts';
import type { RemoteLink } from '#lib/room/admin/remote-link.svelte.ts';
import type { WatchLink } from '#lib/room/watch-link.svelte.ts';
import { valueOf } from '../helpers.ts';
import { SimulatedParty, type Page, type Phone } from './party.ts';

const PHONES = 6;

/** A tap on "Hô Kinh!" at the very number that filled a row. */
export interface Tap {
  readonly guest: Guest;
  readonly card: Card;
  readonly goal: Goal;
  readonly round: number;
  /** What the guest had heard. */
  readonly called: readonly number[];
  readonly hadTwoMasters: boolean;
  /** When its number was drawn, by the game's clock, and whether any copy of that draw is left. */
  readonly drawnAt: number;
  isDrawLost: boolean;
  readonly deck: string;
  /** The ids of the phone's taps, and the latest word on them while their round and numbers stood. */
  readonly ids: readonly string[];
  lastWord?: string;
}

export interface Guest {
  readonly phone: Phone;
  readonly name: string;
  /** Someone in the hall hears the host call. Someone far away hears the room. */
  readonly isInHall: boolean;
  wasSeated: boolean;
  heard: Pick<Game['round'], 'id' | 'called' | 'step'>;
  /** The round that the phone showed when each number was last marked. */
  readonly markedIn: Map<number, number | null>;
}

const cards = new Map<string, Card>();
function cardOf(code: string): Card {
  const card = cards.get(code) ?? valueOf(parseCard(code));
  cards.set(code, card);
  return card;
}

/** What the last of these numbers has filled on the card. */
function goalFilled({ rows, rules }: Card, called: readonly number[]): Goal | undefined {
  const full = rows.filter((row) => row.every((number) => called.includes(number)));
  if (!full.some((row) => row.includes(called.at(-1) ?? 0))) return undefined;
  return rules.goals.find((goal) => goal.repeats || goal.rows === full.length);
}

export class Hall {
  readonly party: SimulatedParty;
  readonly guests: readonly Guest[];
  readonly stage: Page<WatchLink>;
  readonly remote: Page<RemoteLink>;
  /** How often each kind of thing has happened. */
  readonly counts = new Map<string, number>();
  /** The taps that are yet to be checked. */
  readonly taps: Tap[] = [];
  /** Every win of which a copy survives, with its evening's id. */
  readonly wins = new Map<string, string>();
  /** Who has held each card. */
  readonly holders = new Map<string, Set<Guest>>();
  /** The evenings whose places have been looked at, and those that are yet to be. */
  readonly unchecked: Evening[] = [];
  readonly #seen = new WeakSet<Evening>();
  readonly #heard = new Map<number, Set<number>>();

  private constructor(party: SimulatedParty, remote: Page<RemoteLink>) {
    this.party = party;
    this.remote = remote;
    this.stage = party.stage();
    this.guests = range(PHONES).map((index) => ({
      phone: party.phone(),
      name: `Khách ${index}`,
      isInHall: index % 2 === 0,
      wasSeated: false,
      heard: { id: 0, called: [], step: 0 },
      markedIn: new Map(),
    }));
  }

  static async open(seed: number): Promise<Hall> {
    const party = await SimulatedParty.start(seed, seed % 3 ? 'tantan' : 'bingo90');
    return new Hall(party, await party.remote());
  }

  get pages(): Pick<Phone, 'device' | 'wire' | 'reload'>[] {
    const { party, stage, remote, guests } = this;
    return [...party.windows, stage, remote, ...guests.map(({ phone }) => phone)];
  }

  /** All the evenings in the host's browser. */
  get kept(): Evening[] {
    const { table, filed } = this.party;
    return [table.game.evening, ...table.game.ended, ...filed.values()];
  }

  /** Every number that anyone has called in a round. */
  heardIn(round: number): Set<number> {
    const numbers = this.#heard.get(round) ?? new Set();
    this.#heard.set(round, numbers);
    return numbers;
  }

  count(what: string, times = 1): void {
    this.counts.set(what, (this.counts.get(what) ?? 0) + times);
  }

  /** After anything that may have changed a game. */
  look(): void {
    const { servers, table } = this.party;
    const stored = servers.game;
    for (const evening of [...this.kept, ...(stored ? [stored.evening, ...stored.ended] : [])]) {
      if (this.#seen.has(evening)) continue;
      this.#seen.add(evening);
      this.unchecked.push(evening);
      for (const { id } of ledgerOf(evening).wins) this.wins.set(id, evening.id);
    }
    const room = stored && hasDeck(stored) ? stored : undefined;
    const host = table.game.master.at === 'host' ? table.game : undefined;
    for (const guest of this.guests) {
      const caller = guest.isInHall ? (host ?? room) : (room ?? host);
      this.#listen(guest, caller?.round, !!room && !!host);
    }
  }

  /** After the room's disk has lost something: a win or a draw that only it had has no copy left. */
  forgetLost(): void {
    const stored = this.party.servers.game;
    const left = [...this.kept, ...(stored ? [stored.evening, ...stored.ended] : [])];
    const ids = new Set(
      left.flatMap(({ decisions }) =>
        decisions.flatMap((one) => (one.type === 'record' ? one.win.id : [])),
      ),
    );
    for (const id of this.wins.keys()) if (!ids.has(id)) this.wins.delete(id);
    const times = [this.party.table.game, stored].flatMap((game) => game?.round.calledAt ?? []);
    for (const tap of this.taps) tap.isDrawLost ||= !times.includes(tap.drawnAt);
  }

  /** Every guest listens, also one whose phone is cut off, and claims each row as it fills. */
  #listen(guest: Guest, round: Game['round'] | undefined, hadTwoMasters: boolean): void {
    const { own } = guest.phone.role;
    guest.wasSeated ||= own.seated;
    for (const code of own.cards)
      this.holders.set(code, new Set(this.holders.get(code)).add(guest));
    if (!round) return;
    const { id, called } = round;
    for (const number of called) this.heardIn(id).add(number);
    const before = id === guest.heard.id ? guest.heard.called : [];
    // Between two looks, a number can be taken back and called again.
    const isCalledAgain = String(before) === String(called) && round.step === guest.heard.step + 2;
    const known = isCalledAgain ? before.slice(0, -1) : before;
    const parted = called.findIndex((number, index) => number !== known[index]);
    guest.heard = round;
    if (parted < 0) return;
    for (let draw = parted + 1; draw <= called.length; draw++) {
      const [heard, drawnAt = 0] = [called.slice(0, draw), round.calledAt[draw - 1]];
      const ids: string[] = [];
      const taps = own.cards.map(cardOf).flatMap((card): Tap | never[] => {
        const goal = card.rules.id === round.rules && goalFilled(card, heard);
        return goal
          ? {
              guest,
              card,
              goal,
              round: id,
              called: heard,
              hadTwoMasters,
              drawnAt,
              isDrawLost: false,
              ids,
              deck: String(round.deck),
            }
          : [];
      });
      range(new Set(taps.map(({ goal }) => goal)).size).forEach(() => {
        guest.phone.role.claim();
        ids.push(guest.phone.role.own.claims.at(-1)?.id ?? '');
      });
      // Someone who catches up on several numbers is late for all but the last.
      if (draw === called.length) this.taps.push(...taps);
    }
  }
}
