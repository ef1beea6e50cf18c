// What is stored of a room. These shapes are the store's format: see `FORMAT` before changing one.
import type { Grid } from '../../lib/game/cards/grid.ts';
import type { RuleSetId } from '../../lib/game/cards/rule-set.ts';
import type { PhoneClaim } from '../../lib/game/claims/claims.ts';
import type { SavedSeat, Settings } from '../../lib/protocol/backup.ts';
import type { Lead } from '../../lib/protocol/basics.ts';
import type { ClaimNews, Lobby, OwnWin } from '../../lib/protocol/guest.ts';

/** Those who are told the same state. */
export type Audience = 'guests' | 'stages' | 'remotes' | 'hosts';

/** What a room that calls by itself does next, and when. */
export interface Plan {
  readonly task: 'draw' | 'record' | 'dismiss' | 'resume';
  /** What it was planned for. A plan lasts as long as this stays the same. */
  readonly occasion: string;
  readonly at: number;
}

export interface DrawTimes extends Pick<Head, 'calledFrom' | 'calledAt'> {
  readonly round: number;
  readonly called: readonly number[];
}

/** All of a room but its game and its seats. Times are the server's. */
export interface Head {
  readonly format: number;
  readonly hostHash: string;
  readonly settings: Settings;
  readonly seqs: Readonly<Record<Audience, number>>;
  /** The host's own name for the stored game. */
  readonly stamp: number | null;
  /** How far the server's clock is ahead of the host's. A game's own times are by the host's. */
  readonly lead: Lead;
  /** Each called number was drawn between these two times. */
  readonly calledFrom: readonly number[];
  readonly calledAt: readonly number[];
  /** The same for the round before, to which a join can go back. */
  readonly roundBefore?: DrawTimes;
  readonly breakEndsAt: number | null;
  /** The game has every draw that the host made before this. */
  readonly knownAt: number;
  /** The host's connection that takes a remote's actions, and when any last answered. */
  readonly host: { readonly window: number; readonly seenAt: number; readonly away: boolean };
  readonly plan: Plan | null;
  readonly sheetsWaiting: number;
  /** As last told, which in a large room is only now and then. */
  readonly lobby: Lobby;
  readonly lobbyAt: number;
  readonly usedAt: number;
}

/** With its grid, so that loading a room deals no card again. */
export interface HeldCard {
  readonly code: string;
  readonly grid: Grid;
}

export interface KeptClaim extends ClaimNews {
  /** It was tapped between these times, and in this round as far as the phone knew. */
  readonly at: number;
  readonly until: number;
  readonly round: number;
  /** When it came. It is this that the host must vouch for. */
  readonly keptAt: number;
  /** A complete claim as the master is told it, under an id that no guest can choose. */
  readonly open: PhoneClaim | null;
  /** The award that it is for. */
  readonly subject: string | null;
}

export interface SeatRecord extends Omit<SavedSeat, 'hands'> {
  readonly revision: number;
  readonly hands: Readonly<Partial<Record<RuleSetId, readonly HeldCard[]>>>;
  /** Both are of the present round. */
  readonly claims: readonly KeptClaim[];
  readonly wins: readonly OwnWin[];
}
