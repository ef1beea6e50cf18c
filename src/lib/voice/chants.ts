import { at } from '#lib/game/numbers.ts';
import type { Random } from '#lib/game/random.ts';
import VERSES from './chants.json';

type Family = keyof typeof VERSES;

/** A couplet whose last syllable rhymes with the number that follows it. */
export interface Chant {
  readonly clip: string;
  readonly lines: readonly string[];
}

/** By a number's last digit, which decides its last syllable. */
const FAMILIES: readonly Family[] = [
  'muoi',
  'mot',
  'hai',
  'ba',
  'bon',
  'nam',
  'sau',
  'bay',
  'tam',
  'chin',
];

export function chantsFor(number: number): Chant[] {
  const family = at(FAMILIES, number % 10);
  return VERSES[family].map((lines, index) => ({ clip: `chant-${family}-${index + 1}`, lines }));
}

/** Goes through a family's verses before any comes again, and never gives one twice running. */
export function pickChant(number: number, sung: readonly string[], random: Random): Chant {
  const chants = chantsFor(number);
  const lastSung = ({ clip }: Chant): number => sung.lastIndexOf(clip);
  const oldest = Math.min(...chants.map(lastSung));
  const choices = chants.filter((chant) => lastSung(chant) === oldest);
  return at(choices, random(choices.length));
}
