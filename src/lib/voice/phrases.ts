import PHRASES from './phrases.json';

const WORDS: Readonly<Record<string, string>> = PHRASES;

/** What a clip says. A number is its own clip: 21 is "hai mươi mốt". */
export const wordsOf = (clip: string | number): string => WORDS[clip] ?? '';
