import type { Problem, Reply } from '../../lib/protocol/basics.ts';

export const answer = <Value>(value: Value): Reply<Value> => ({ ok: true, value });

export const refusal = (problem: Problem): Reply<never> => ({ ok: false, problem });
