import type { Goal } from '#lib/game/cards/rule-set.ts';
import { winnersOf, type Seat, type Solo } from '#lib/game/solo.ts';
import { m } from '#lib/paraglide/messages.js';

export const SEAT_NAMES: Readonly<Record<Seat, () => string>> = {
  person: m.solo_you,
  cat: m.solo_cat,
  buffalo: m.solo_buffalo,
  rooster: m.solo_rooster,
};

export const namesOf = (seats: readonly Seat[]): string =>
  seats.map((seat) => SEAT_NAMES[seat]()).join(', ');

export const winnerNames = (solo: Solo, goal: Goal): string => namesOf(winnersOf(solo, goal));
