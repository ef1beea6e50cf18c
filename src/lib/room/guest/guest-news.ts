// The words of a guest's screen.
import { isolated } from '#lib/game/names.ts';
import { m } from '#lib/paraglide/messages.js';
import type { Award, ClaimNews, GuestState, Names, OwnWin } from '#lib/protocol/guest.ts';
import { GOAL_LOOKS } from '#lib/ui/goal-texts.ts';
import { nameWithNote } from '#lib/ui/winner-texts.ts';
import type { GuestLink } from './guest-link.svelte.ts';
import { awaitsAnswer } from './seat.ts';

export interface GuestNews {
  readonly text: string;
  readonly tone: 'good' | 'busy' | 'bad';
}

export function namesText({ names, count }: Names): string {
  const more = count - names.length;
  return names.map(isolated).join(', ') + (more > 0 ? ` +${more}` : '');
}

/** "Kinh", "Kinh trùng" or "Hai hàng". */
export const kindText = ({ goal, count }: Pick<Award, 'goal' | 'count'>): string =>
  count > 1 && goal === 'kinh' ? m.tie() : GOAL_LOOKS[goal].name();

export function awardText(award: Award): string {
  const holders = award.winners.filter(({ holds }) => holds);
  const names = (holders.length ? holders : award.winners).map(nameWithNote);
  const count = holders.length ? names.length : award.count;
  return `${kindText(award)}: ${namesText({ names, count })}`;
}

export const ownWinText = (win: OwnWin): string =>
  `${win.holds ? m.guest_won() : m.guest_outdrawn()} ${isolated(win.prize) || (win.goal === 'kinh' ? '🎉' : kindText(win))}`;

/** "Ván 2/5 · Hai hàng · Giải Nhì: nồi chiên". */
export function roundText({ number, roundsPlanned, prize, goal }: GuestState): string {
  const round = roundsPlanned >= number ? `${number}/${roundsPlanned}` : number;
  const playedFor = goal === 'kinh' ? '' : goal ? GOAL_LOOKS[goal].name() : m.prizes_gone();
  return [m.round_number({ round }), playedFor, isolated(prize?.name ?? '')]
    .filter(Boolean)
    .join(' · ');
}

const REFUSED = {
  gone: m.guest_prize_gone,
  dismissed: m.guest_dismissed,
  over: m.guest_round_over,
};

function refusedNews({ status, missing }: ClaimNews): GuestNews | undefined {
  if (status === 'held' || status === 'pending' || status === 'won') return undefined;
  const lacks = `${m.verdict_incomplete()}. ${m.verdict_missing({ numbers: missing.join(', ') })}`;
  return { text: status === 'incomplete' ? lacks : REFUSED[status](), tone: 'bad' };
}

/** While a claim is on its way or before the master. `code` is the card to read out if need be. */
function claimNews({ link, own, seat }: GuestLink, code: string): GuestNews | undefined {
  const pending = seat?.claims.findLast(({ status }) => status === 'pending');
  if (pending) {
    const verdict = pending.late ? m.verdict_late() : m.verdict_on_time();
    return {
      text: `${verdict}! ${link.state?.roomCalls ? m.guest_ties() : m.guest_pending()}`,
      tone: 'busy',
    };
  }
  if (!awaitsAnswer(own)) return undefined;
  const { kind } = link.connection;
  const text =
    kind === 'live'
      ? m.guest_sending()
      : kind === 'hostAway'
        ? m.guest_held()
        : m.guest_unsent({ code });
  return { text, tone: 'busy' };
}

function connectionNews({ link }: GuestLink): GuestNews | undefined {
  const { connection } = link;
  if (connection.kind === 'live' || connection.kind === 'connecting') return undefined;
  if (connection.kind === 'outdated') return { text: m.guest_outdated(), tone: 'bad' };
  // A room that the server has lost is back as soon as its host is.
  const isAway = connection.kind === 'hostAway' || connection.kind === 'outside';
  return isAway
    ? { text: m.guest_host_away(), tone: 'busy' }
    : { text: m.guest_offline(), tone: 'bad' };
}

function roomNews({ link, seat }: GuestLink): GuestNews | undefined {
  const { state } = link;
  if (!state) return undefined;
  if (state.claiming.count)
    return { text: m.guest_claiming({ names: namesText(state.claiming) }), tone: 'busy' };
  const win = seat?.wins.find(({ id }) => id === state.cheered);
  if (win) return { text: ownWinText(win), tone: 'good' };
  const award = state.awards.find(({ id }) => id === state.cheered);
  if (award) return { text: `🎉 ${awardText(award)}`, tone: 'good' };
  return state.checking ? { text: m.guest_checking(), tone: 'busy' } : undefined;
}

/** The one thing that matters most just now. A refused claim is said until the next draw at most. */
export function newsOf(
  guest: GuestLink,
  code: string,
  isRefusalFresh: boolean,
): GuestNews | undefined {
  const latest = guest.seat?.claims.at(-1);
  const refused =
    latest?.drawn === guest.link.state?.called.length && latest ? refusedNews(latest) : undefined;
  return (
    claimNews(guest, code) ??
    (isRefusalFresh ? refused : undefined) ??
    connectionNews(guest) ??
    roomNews(guest) ??
    refused
  );
}
