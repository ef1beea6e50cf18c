// What a guest's phone is told. It stands apart so that a phone loads no more than this.
import * as v from 'valibot';
import { Count, GameNumber, Id, list, Numbers, PrizeId, RulesId, text } from '../game/fields.ts';
import { Words } from '../game/fields.ts';
import { Options } from './basics.ts';

/** A long tie is cut to this many names, and a round's awards to this many of the latest. */
export const NAMES_SHOWN = 12;

const Names = v.object({ names: list(Words, NAMES_SHOWN), count: Count });

/** The same for all guests of a room, and unchanged by anyone's joining. */
export const GuestState = v.object({
  round: Count,
  /** The round's place in the evening, from 1, and how many the programme plans. */
  roundNumber: Count,
  roundsPlanned: Count,
  rules: RulesId,
  called: Numbers,
  prize: v.nullable(PrizeId),
  title: Words,
  /** This round's prize in the programme's words. */
  prizeWords: Words,
  /** Changes with the logo, and is 0 for none. The picture comes by the `logo` request. */
  logoTag: Count,
  /** Seats and printed sheets that are one number short of the prize in play. */
  waiting: Count,
  /** Who is being heard. While the host checks paper, the count is above the names'. */
  claiming: Names,
  /** This round's awards, earliest first. A winner with no name is ''. */
  awards: list(v.object({ prize: PrizeId, draw: GameNumber, ...Names.entries }), NAMES_SHOWN),
  ...v.pick(Options, ['cardLimit', 'allowHints', 'allowAutoMark']).entries,
});
export type GuestState = v.InferOutput<typeof GuestState>;

export const ClaimResult = v.object({
  id: Id,
  round: Count,
  card: text(8),
  /**
   * The server answers `incomplete` and `gone` (the prize is taken) by itself, and keeps neither.
   * Any other is `pending` until the host's view has it settled, as `won` or `dismissed`. A card
   * that claims the same row again gets the earlier claim's result.
   */
  status: v.picklist(['incomplete', 'gone', 'pending', 'won', 'dismissed']),
  late: v.boolean(),
  missing: Numbers,
});
export type ClaimResult = v.InferOutput<typeof ClaimResult>;

/** One guest's own seat, always sent whole. */
export const Seat = v.object({
  /** Rises with every change, so that the newer of two can be told. */
  revision: Count,
  name: Words,
  /** Codes. None while the guest watches. They stay from round to round, unless the rules change. */
  cards: list(text(8), 4),
  /** Counts the changes of cards. */
  deal: Count,
  /** This round's claims that the server keeps. */
  claims: list(ClaimResult, 64),
});
export type Seat = v.InferOutput<typeof Seat>;
