import * as v from 'valibot';
import { NUMBERS } from '#lib/game/numbers.ts';
import { soundItems, type Format } from '#lib/storage/format.ts';
import { FAMILIES, type OwnVerse } from './chants.ts';

/** A verse must fit the stage, and the list must fit storage. */
export const VERSE_LIMITS = { lines: 4, letters: 60, verses: 300 };

const Verse = v.object({
  key: v.picklist([...FAMILIES, ...NUMBERS.map(String)]),
  lines: v.pipe(
    v.array(v.pipe(v.string(), v.nonEmpty(), v.maxLength(VERSE_LIMITS.letters))),
    v.nonEmpty(),
    v.maxLength(VERSE_LIMITS.lines),
  ),
});

export const OWN_VERSES_FORMAT: Format<readonly OwnVerse[]> = {
  key: 'loto_verses',
  version: 1,
  initial: () => [],
  restore: (data, flaw) => soundItems(data, (item) => v.parse(Verse, item), flaw),
};
