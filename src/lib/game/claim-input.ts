import { parseCard, type Card } from './card.ts';
import type { CodeProblem } from './code.ts';
import { ascending, isNumber, ROW_SIZE } from './numbers.ts';
import type { RuleSet } from './rule-set.ts';
import {
  accept,
  foldLookAlikes,
  foldTyped,
  MAX_TYPED_LENGTH,
  refuse,
  type Parsed,
} from './typed-text.ts';
import { prizeForCount, type Claim } from './verdict.ts';

export type ClaimProblem =
  | CodeProblem
  | { readonly cause: 'emptyClaim' | 'noSet' }
  | { readonly cause: 'word' | 'outOfRange' | 'runTogether'; readonly text: string }
  | { readonly cause: 'repeated'; readonly number: number }
  | { readonly cause: 'count'; readonly given: number; readonly allowed: readonly number[] }
  | { readonly cause: 'noSuchSheet'; readonly sheet: number; readonly count: number };

type ParsedClaim = Parsed<Claim, ClaimProblem>;

/** "17", "#17", "tờ 17", "vé số 17", "sheet no. 17", "tờ 1.000". */
const SHEET =
  /^(?:(?:SO )?(?:TO|VE)|SHEET|TICKET)?[\s\p{P}]*(?:SO|THU|NO|NUMBER)?[\s\p{P}]*(1[.,]000|\d{1,4})[\s\p{P}]*$/u;
/** Words that people put around the numbers as they say them. */
const FILLERS = new Set(['VA', 'VOI', 'SO', 'CON', 'KINH', 'AND']);

/** The words between separators, keeping the spelling so that a message can quote it. */
const wordsOf = (typed: string): string[] =>
  typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter((word) => foldTyped(word) && !FILLERS.has(foldTyped(word)));

/** A word's digits, also where O or l slipped in for 0 or 1. */
function digitsOf(word: string): string | undefined {
  const digits = foldLookAlikes(foldTyped(word));
  return /\d/.test(word) && /^\d+$/.test(digits) ? digits : undefined;
}

/** The valid numbers in a claim that is still being typed. */
export const numbersTypedSoFar = (typed: string): number[] =>
  wordsOf(typed.slice(0, MAX_TYPED_LENGTH))
    .map((word) => Number(digitsOf(word)))
    .filter(isNumber);

/** A code among other words, as in "Tờ 7 T1C3 SGBK". It is printed in two halves. */
const cardAmong = (words: readonly string[]): ReturnType<typeof parseCard> | undefined =>
  words
    .flatMap((word, index) => [word, word + (words[index + 1] ?? '')])
    .map(parseCard)
    .find(({ ok }) => ok);

function parseSheet(sheet: number, sheets: readonly Card[] | null): ParsedClaim {
  if (!sheets) return refuse({ cause: 'noSet' });
  const card = sheets[sheet - 1];
  if (!card) return refuse({ cause: 'noSuchSheet', sheet, count: sheets.length });
  return accept({ card, sheet });
}

function parseNumbers(words: readonly string[], rules: RuleSet): ParsedClaim {
  const numbers: number[] = [];
  for (const text of words) {
    const digits = digitsOf(text);
    if (!digits) return refuse({ cause: 'word', text });
    // Two digits each, as in 0526395878, can be read in one way only.
    const inPairs = prizeForCount(rules, digits.length / 2);
    for (const part of inPairs ? (digits.match(/../g) ?? []) : [digits]) {
      const number = Number(part);
      if (number > 999) return refuse({ cause: 'runTogether', text });
      if (!isNumber(number)) return refuse({ cause: 'outOfRange', text: String(number) });
      if (numbers.includes(number)) return refuse({ cause: 'repeated', number });
      numbers.push(number);
    }
  }
  const prize = prizeForCount(rules, numbers.length);
  if (prize) return accept({ numbers: ascending(numbers), prize });
  const allowed = rules.prizes.map(({ rows }) => rows * ROW_SIZE);
  return refuse({ cause: 'count', given: numbers.length, allowed });
}

/** Reads a row's numbers, a card's code, or the number of one of the `sheets` in play. */
export function parseClaim(
  typed: string,
  rules: RuleSet,
  sheets: readonly Card[] | null,
): ParsedClaim {
  if (typed.length > MAX_TYPED_LENGTH) return refuse({ cause: 'tooLong' });

  const words = wordsOf(typed);
  const card = cardAmong(words) ?? parseCard(typed);
  if (card.ok) {
    const index = sheets?.findIndex(({ code }) => code === card.value.code) ?? -1;
    return accept({ card: card.value, sheet: index < 0 ? null : index + 1 });
  }

  const sheet = SHEET.exec(foldTyped(typed).replace(/[\s\p{P}]{2,}/gu, ' '))?.[1];
  if (sheet) return parseSheet(Number(sheet.replace(/\D/, '')), sheets);

  if (!words[0]) return refuse({ cause: 'emptyClaim' });
  // Words alone, as in "năm hai sáu", are numbers spelled out and not a mistyped code.
  const spelledOut = card.problem.cause === 'character' && !/\d/.test(typed);
  const meantAsCode =
    !spelledOut && !digitsOf(words[0]) && words.filter(digitsOf).length < ROW_SIZE - 1;
  return meantAsCode ? card : parseNumbers(words, rules);
}
