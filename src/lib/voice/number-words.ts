import PHRASES from './phrases.json';

const WORDS: Readonly<Record<string, string>> = PHRASES;

/** A number as the caller says it: 21 is "hai mươi mốt". */
export const numberWords = (number: number): string => WORDS[number] ?? '';
