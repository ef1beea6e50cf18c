// What the picture of the results says, before any of it has a size or a position.
import { tallyOf, type Holder } from '#lib/game/evening/awards.ts';
import type { Evening } from '#lib/game/evening/evening.ts';
import { ledgerOf, type Ledger, type Win } from '#lib/game/evening/ledger.ts';
import { groupedBy } from '#lib/game/grouped.ts';
import { isolated } from '#lib/game/names.ts';
import { m } from '#lib/paraglide/messages.js';
import { namedIn } from '#lib/ui/award-texts.ts';
import { nameText } from '#lib/ui/winner-texts.ts';
import { dateOf } from '../dates.ts';
import { prizeListsOf, shareText, type PrizeList } from '../prize-lists.ts';

export interface Entry {
  readonly name: string;
  readonly note: string;
}

/** A prize with its holders, or a rank of the tally. */
export interface Section {
  readonly heading: string;
  /** A picture's id. */
  readonly photo: string | null;
  readonly entries: readonly Entry[];
}

export interface Poster {
  readonly title: string;
  readonly subtitle: string;
  readonly logo: string | null;
  /** The top prize first. */
  readonly sections: readonly Section[];
  /** The places that were not given, or ''. */
  readonly footnote: string;
}

const MAX_PRIZES_IN_FOOTNOTE = 6;

const entryOf = (win: Win, remark = ''): Entry => ({
  name: nameText(namedIn(win)),
  note: [isolated(win.person?.note ?? ''), remark].filter(Boolean).join(' · '),
});

const entriesOf = (holder: Holder): Entry[] =>
  holder.winners.map((winner) => entryOf(winner, shareText(holder)));

const topFirst = (ledger: Ledger): PrizeList[] => [...prizeListsOf(ledger)].reverse();

const prizeSections = (ledger: Ledger): Section[] =>
  topFirst(ledger)
    .filter(({ holders }) => holders.length)
    .map(({ name, prize, holders }) => ({
      heading: name,
      photo: prize?.photo ?? null,
      entries: holders.flatMap(entriesOf),
    }));

const tallySections = (ledger: Ledger): Section[] =>
  groupedBy(tallyOf(ledger), ({ place }) => place).map((scores) => ({
    heading: m.picture_rank({ place: scores[0].place, count: scores[0].count }),
    photo: null,
    entries: scores.map(({ winner }) => entryOf(winner)),
  }));

function notGivenText(ledger: Ledger): string {
  const open = topFirst(ledger).filter(({ free }) => free);
  if (!open.length) return '';
  const named = open.map(({ name, free }) => isolated(name) + (free > 1 ? ` ×${free}` : ''));
  const count = open.reduce((sum, { free }) => sum + free, 0);
  const what =
    open.length > MAX_PRIZES_IN_FOOTNOTE ? m.picture_prizes({ count }) : named.join(' · ');
  return `${m.not_given()}: ${what}`;
}

export function posterOf(evening: Evening): Poster {
  const ledger = ledgerOf(evening);
  const { title, logo } = evening.plan.programme;
  const hasPrizes = ledger.prizes.length > 0;
  const subject = hasPrizes ? m.export_title() : m.tally();
  return {
    title: title || m.app_name(),
    subtitle: [subject, dateOf(evening)].filter(Boolean).join(' · '),
    logo,
    sections: hasPrizes ? prizeSections(ledger) : tallySections(ledger),
    footnote: hasPrizes ? notGivenText(ledger) : '',
  };
}
