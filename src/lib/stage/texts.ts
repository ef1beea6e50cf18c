import type { Award } from '#lib/game/evening/awards.ts';
import { m } from '#lib/paraglide/messages.js';
import { GOAL_LOOKS } from '#lib/ui/goal-texts.ts';

/** "Kinh", "Kinh trùng", "Một hàng" or "Một hàng · Kinh trùng". */
export function awardTitle({ goal, winners }: Award): string {
  const name = GOAL_LOOKS[goal].name();
  if (winners.length === 1) return name;
  return goal === 'kinh' ? m.tie() : `${name} · ${m.tie()}`;
}
