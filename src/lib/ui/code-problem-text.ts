import { CODE_LENGTH, type CodeProblem } from '#lib/game/code.ts';
import { MAX_TYPED_LENGTH } from '#lib/game/typed-text.ts';
import { m } from '#lib/paraglide/messages.js';

export function codeProblemText(problem: CodeProblem): string {
  switch (problem.cause) {
    case 'emptyCode':
      return m.code_empty();
    case 'tooLong':
      return m.typed_too_long({ limit: MAX_TYPED_LENGTH });
    case 'character':
      return m.code_character(problem);
    case 'length':
      return m.code_length({ length: problem.length, expected: CODE_LENGTH });
    case 'checksum':
      return m.code_checksum();
    case 'letter':
      return m.code_letter(problem);
    case 'otherKind':
      return problem.found === 'set' ? m.code_is_set() : m.code_is_card();
  }
}
