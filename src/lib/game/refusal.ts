import * as v from 'valibot';
import { GameNumber, Id, list } from './fields.ts';

/** Why an action is not taken. */
export const Refusal = v.variant('cause', [
  v.object({ cause: v.literal('alreadyCalled'), number: GameNumber, draw: GameNumber }),
  /** These wins would go, or their prize would change. The action is taken once it lists them in `withdraw`. */
  v.object({ cause: v.literal('winners'), ids: list(Id, Infinity) }),
  v.object({
    cause: v.picklist([
      'stale',
      'claimOpen',
      'bag',
      'finished',
      'uncut',
      'nothingToDo',
      'rulesSettled',
      'incomplete',
      'goalGone',
      'noPlace',
      'tooLong',
      'tooMany',
      'invalid',
    ]),
  }),
]);
export type Refusal = v.InferOutput<typeof Refusal>;
