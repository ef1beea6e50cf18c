import type { Holder } from '#lib/game/evening/awards.ts';
import type { Evening } from '#lib/game/evening/evening.ts';
import { ledgerOf } from '#lib/game/evening/ledger.ts';
import { isolated } from '#lib/game/names.ts';
import { m } from '#lib/paraglide/messages.js';
import { winnerName } from '#lib/ui/award-texts.ts';
import { dateOf } from './dates.ts';
import { prizeListsOf, shareText, type PrizeList } from './prize-lists.ts';

function holderText(holder: Holder): string {
  const share = shareText(holder);
  return holder.winners.map(winnerName).join(' + ') + (share && ` – ${share}`);
}

const lineOf = ({ round, name, holders }: PrizeList): string =>
  `${m.round_number({ round })} · ${isolated(name)} → ${holders.map(holderText).join(', ')}`;

/** A line for each prize that somebody holds, by round. */
export function chatText(evening: Evening): string {
  const title = [isolated(evening.plan.programme.title), m.export_title(), dateOf(evening)];
  const given = prizeListsOf(ledgerOf(evening))
    .filter(({ holders }) => holders.length)
    .sort((a, b) => a.round - b.round);
  return [`🎉 ${title.filter(Boolean).join(' · ')}`, ...given.map(lineOf)].join('\n');
}
