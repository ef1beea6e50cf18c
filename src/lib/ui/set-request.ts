import { parseCode, type Code } from '#lib/game/code.ts';
import { MAX_SHEETS, parseSheetCount } from '#lib/game/set.ts';
import { m } from '#lib/paraglide/messages.js';
import { codeProblemText } from './code-problem-text.ts';

interface Sheets {
  readonly code: Code;
  readonly count: number;
}

export interface SetRequest {
  /** Present when both fields are right. */
  readonly set?: Sheets;
  readonly codeProblem: string;
  readonly countProblem: string;
}

const COUNT_PROBLEMS = { countNotWhole: m.count_not_whole, countOutOfRange: m.count_out_of_range };

/** Reads the two fields that name a run of sheets, for printing or for play. */
export function readSetRequest(typedCode: string, typedCount: string): SetRequest {
  const code = parseCode(typedCode, 'set');
  const count = parseSheetCount(typedCount);
  return {
    set: code.ok && count.ok ? { code: code.value, count: count.value } : undefined,
    codeProblem: code.ok ? '' : codeProblemText(code.problem),
    countProblem: count.ok ? '' : COUNT_PROBLEMS[count.problem.cause]({ limit: MAX_SHEETS }),
  };
}
