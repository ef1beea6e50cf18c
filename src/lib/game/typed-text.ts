/** No code, claim or link of ours comes near this, so longer input is refused unread. */
export const MAX_TYPED_LENGTH = 300;

/** Upper case, without accents, full-width forms or invisible characters. */
export const foldTyped = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toUpperCase()
    .trim();

/** Reads the letters that look like 0 and 1 as those digits. Takes folded text. */
export const foldLookAlikes = (text: string): string =>
  text.replaceAll('O', '0').replace(/[IL]/g, '1');

export type Parsed<Value, Problem> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly problem: Problem };

export const accept = <Value>(value: Value): Parsed<Value, never> => ({ ok: true, value });
export const refuse = <const Problem>(problem: Problem): Parsed<never, Problem> => ({
  ok: false,
  problem,
});
