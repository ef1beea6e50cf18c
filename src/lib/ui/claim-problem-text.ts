import type { ClaimProblem } from '#lib/game/claim-input.ts';
import { LAST_NUMBER, ROW_SIZE } from '#lib/game/numbers.ts';
import { m } from '#lib/paraglide/messages.js';
import { codeProblemText } from './code-problem-text.ts';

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
