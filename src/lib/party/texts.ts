import type { ClaimProblem } from '#lib/game/claim-input.ts';
import { LAST_NUMBER, ROW_SIZE } from '#lib/game/numbers.ts';
import type { Verdict } from '#lib/game/verdict.ts';
import type { Win } from '#lib/game/wins.ts';
import { m } from '#lib/paraglide/messages.js';
import { codeProblemText } from '#lib/ui/code-problem-text.ts';

export function claimProblemText(problem: ClaimProblem): string {
  switch (problem.cause) {
    case 'emptyClaim':
      return m.claim_empty();
    case 'noSet':
      return m.claim_no_set();
    case 'word':
      return m.claim_word(problem);
    case 'outOfRange':
      return m.claim_out_of_range({ text: problem.text, last: LAST_NUMBER });
    case 'runTogether':
      return m.claim_run_together(problem);
    case 'repeated':
      return m.claim_repeated(problem);
    case 'count':
      return problem.allowed.length > 1
        ? m.claim_count_rows({ given: problem.given, allowed: problem.allowed.join(' / ') })
        : m.claim_count({ given: problem.given, size: ROW_SIZE });
    case 'noSuchSheet':
      return m.claim_no_such_sheet(problem);
    default:
      return codeProblemText(problem);
  }
}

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
