import * as v from 'valibot';
import { parseCode } from '#lib/game/code.ts';
import { PRIZES } from '#lib/game/rule-sets.ts';
import { MAX_SHEETS } from '#lib/game/set.ts';
import { countRound, EMPTY_EVENING, type Evening } from '#lib/game/wins.ts';
import { soundItems, type Format } from '#lib/storage/format.ts';
import { GameNumber } from '#lib/storage/stored-card.ts';

const SheetNumber = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_SHEETS));

const Win = v.object({
  roundId: v.number(),
  prize: v.picklist(PRIZES.map(({ id }) => id)),
  draw: GameNumber,
  numbers: v.array(GameNumber),
  name: v.string(),
  code: v.nullable(v.string()),
  sheet: v.nullable(SheetNumber),
});

export const EVENING_FORMAT: Format<Evening> = {
  key: 'loto_master_wins',
  version: 1,
  initial: () => EMPTY_EVENING,
  restore(data, flaw) {
    const parts = v.parse(v.looseObject({}), data);
    const rounds = soundItems(parts.rounds, (id) => v.parse(v.number(), id), flaw);
    const wins = soundItems(parts.wins, (win) => v.parse(Win, win), flaw);
    const ids = [...rounds, ...wins.map(({ roundId }) => roundId)];
    return ids.reduce(countRound, { rounds: [], wins });
  },
};

const SheetsOut = v.object({
  code: v.pipe(
    v.string(),
    v.check((code) => parseCode(code, 'set').ok),
  ),
  count: SheetNumber,
  pauseOnWin: v.boolean(),
});

/** Sheets 1 to `count` of a set are in the room. */
export type SheetsOut = v.InferOutput<typeof SheetsOut>;

export const SET_FORMAT: Format<SheetsOut | null> = {
  key: 'loto_master_set',
  version: 1,
  initial: () => null,
  restore: (data) => v.parse(v.nullable(SheetsOut), data),
};
