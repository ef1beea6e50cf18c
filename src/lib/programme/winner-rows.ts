/** The evening's winners in words, for a spreadsheet, a chat or paper. */
import { awardsOf, type Award, type Winner } from '#lib/game/evening/awards.ts';
import type { Evening } from '#lib/game/evening/evening.ts';
import { isolated } from '#lib/game/names.ts';
import { m } from '#lib/paraglide/messages.js';
import { prizeText, tieText, winnerName } from '#lib/ui/award-texts.ts';

export const COLUMN_NAMES = {
  round: m.column_round,
  prize: m.column_prize,
  time: m.column_time,
  name: m.column_name,
  held: m.column_held,
  numbers: m.column_numbers,
  draw: m.column_draw,
  tie: m.column_tie,
};
export type WinnerRow = Readonly<Record<keyof typeof COLUMN_NAMES, string>>;

/** "2027-02-06 20:15" by this device's clock: the one form that a spreadsheet reads in any country. */
export function localTime(time: number): string {
  const shifted = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  // Null for a time past any calendar, where `toISOString` would throw.
  return (shifted.toJSON() as string | null)?.slice(0, 16).replace('T', ' ') ?? '';
}

const heldText = ({ sheet, code }: Winner): string =>
  [sheet === null ? '' : m.sheet_number({ sheet }), code].filter(Boolean).join(' · ');

function tokenText({ token, takesPrize }: Winner): string {
  if (!token) return '';
  return takesPrize ? m.token_won({ number: token }) : m.token_drawn({ number: token });
}

/** One row a winner, in the order of play. */
export const winnerRows = (evening: Evening): WinnerRow[] =>
  awardsOf(evening).flatMap((award) =>
    award.winners.map((winner) => ({
      round: String(award.round),
      prize: prizeText(award),
      time: winner.time === null ? '' : localTime(winner.time),
      name: winner.name,
      held: heldText(winner),
      numbers: winner.numbers.join(' '),
      draw: String(winner.draw),
      tie: [tieText(award), tokenText(winner)].filter(Boolean).join(': '),
    })),
  );

function chatLine(award: Award): string {
  const names = award.winners.map((winner) =>
    winner.token ? `${winnerName(winner)} [${tokenText(winner)}]` : winnerName(winner),
  );
  const tie = tieText(award);
  const heading = `${m.round_number({ round: award.round })} · ${isolated(prizeText(award))}`;
  return `${heading} → ${names.join(', ')}${tie && ` – ${tie}`}`;
}

export function chatText(evening: Evening): string {
  const title = [isolated(evening.plan.programme.title), m.export_title()]
    .filter(Boolean)
    .join(' · ');
  return [`🎉 ${title}`, ...awardsOf(evening).map(chatLine)].join('\n');
}
