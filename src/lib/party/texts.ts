import type { Verdict } from '#lib/game/verdict.ts';
import type { Win } from '#lib/game/wins.ts';
import { m } from '#lib/paraglide/messages.js';

export const OUTCOME_NAMES: Readonly<Record<Verdict['outcome'], () => string>> = {
  onTime: m.verdict_on_time,
  late: m.verdict_late,
  incomplete: m.verdict_incomplete,
};

export function verdictDetail({ outcome, draw, missing }: Verdict): string {
  if (draw === null) return m.verdict_missing({ numbers: missing.join(', ') });
  return outcome === 'late' ? m.verdict_late_detail({ draw }) : m.verdict_on_time_detail({ draw });
}

/** Who won: by name if there is one, or else by what they held. */
export function winnerName({ name, sheet, code, numbers }: Win): string {
  const paper = sheet === null ? null : m.sheet_number({ sheet });
  if (name) return paper ? `${name} (${paper})` : name;
  return paper ?? code ?? numbers.join(' ');
}
