import type { PrizeId } from '#lib/game/rule-set.ts';
import { m } from '#lib/paraglide/messages.js';

interface PrizeLook {
  readonly name: () => string;
  readonly emoji: string;
  readonly hue: number;
}

export const PRIZE_LOOKS: Readonly<Record<PrizeId, PrizeLook>> = {
  kinh: { name: m.prize_kinh, emoji: '🎉', hue: 20 },
  oneRow: { name: m.prize_one_row, emoji: '✨', hue: 240 },
  twoRows: { name: m.prize_two_rows, emoji: '🎊 ✨ 🎊', hue: 310 },
  fullCard: { name: m.prize_full_card, emoji: '🎉 🥳 🎉', hue: 20 },
};
