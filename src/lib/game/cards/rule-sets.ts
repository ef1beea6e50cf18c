import { BINGO_90 } from './bingo90.ts';
import type { Goal, RuleSet, RuleSetId } from './rule-set.ts';
import { TAN_TAN } from './tan-tan.ts';

export const RULES: Readonly<Record<RuleSetId, RuleSet>> = { tantan: TAN_TAN, bingo90: BINGO_90 };
export const RULE_SETS: readonly RuleSet[] = Object.values(RULES);
export const GOALS: readonly Goal[] = RULE_SETS.flatMap((rules) => rules.goals);
