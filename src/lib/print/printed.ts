/** How far each set has been printed from this browser, so that more can follow on. */
import * as v from 'valibot';
import { SheetsOut } from '#lib/game/game.ts';
import { soundItems, type Format } from '#lib/storage/format.ts';

const SETS_REMEMBERED = 20;

/** Sheets 1 to `count` may be in people's hands. */
const Printed = v.omit(SheetsOut, ['pauseOnWin']);
export type Printed = v.InferOutput<typeof Printed>;

/** The set printed last is first. */
export const PRINTED_FORMAT: Format<readonly Printed[]> = {
  key: 'loto_printed',
  version: 1,
  initial: () => [],
  restore: (data, flaw) => soundItems(data, (item) => v.parse(Printed, item), flaw),
};

export const lastSheetOut = (all: readonly Printed[], code: string): number =>
  Math.max(0, ...all.filter((set) => set.code === code).map(({ count }) => count));

export const withPrinted = (all: readonly Printed[], { code, count }: Printed): Printed[] =>
  [
    { code, count: Math.max(count, lastSheetOut(all, code)) },
    ...all.filter((set) => set.code !== code),
  ].slice(0, SETS_REMEMBERED);
