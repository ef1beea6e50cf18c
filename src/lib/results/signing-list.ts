// What the list to sign says: a line for each holder, and how many of each prize were given.
import type { Ledger } from '#lib/game/evening/ledger.ts';
import { m } from '#lib/paraglide/messages.js';
import { prizeListsOf, shareText } from './prize-lists.ts';
import { heldText } from './winner-rows.ts';

export interface SigningLine {
  /** '' for a holder whom nobody named. */
  readonly name: string;
  /** The sheet or card. */
  readonly held: string;
  readonly note: string;
  readonly prize: string;
  /** Its round, and whether it is shared. */
  readonly remark: string;
}

export interface PrizeTotal {
  readonly name: string;
  readonly given: number;
}

export const signingLines = (ledger: Ledger): SigningLine[] =>
  prizeListsOf(ledger).flatMap(({ name, holders }) =>
    holders.flatMap((holder) =>
      holder.winners.map((winner) => ({
        name: winner.person?.label ?? '',
        held: heldText(winner),
        note: winner.person?.note ?? '',
        prize: name,
        remark: [m.round_number({ round: winner.round }), shareText(holder)]
          .filter(Boolean)
          .join(' · '),
      })),
    ),
  );

/** Things, not people: a shared place counts once. Rounds with prizes of one name are added up. */
export function prizeTotals(ledger: Ledger): PrizeTotal[] {
  const totals = new Map<string, number>();
  for (const { prize, name, free } of prizeListsOf(ledger)) {
    const given = prize ? prize.places.length - free : 0;
    if (given) totals.set(name, (totals.get(name) ?? 0) + given);
  }
  return [...totals].map(([name, given]) => ({ name, given }));
}

/** More totals than these would not fit on one page with the signatures. */
const MAX_LINES = 32;
const LETTERS_IN_A_LINE = 34;

/** About how tall the totals and the signatures are, in em, and rather more than less. */
export function footHeight(totals: readonly PrizeTotal[]): number {
  const longest = Math.max(0, ...totals.map(({ name }) => name.length));
  const lines = Math.ceil(totals.length / 2) * Math.ceil(longest / LETTERS_IN_A_LINE);
  return 15 + 1.6 * Math.min(MAX_LINES, lines);
}
