import { parseCard } from '#lib/game/card.ts';
import type { RuleSet } from '#lib/game/rule-set.ts';
import { RULE_SETS } from '#lib/game/rule-sets.ts';

export interface CardQuery {
  readonly card: ReturnType<typeof parseCard> | undefined;
  readonly rules: RuleSet | undefined;
}

export function readCardQuery(search: string): CardQuery {
  const query = new URLSearchParams(search);
  const typed = query.get('card');
  return {
    card: typed === null ? undefined : parseCard(typed),
    rules: RULE_SETS.find(({ id }) => id === query.get('rules')),
  };
}
