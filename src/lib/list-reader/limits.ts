export const MAX_PEOPLE = 2000;
export const MAX_NOTE_LENGTH = 60;
export const MAX_ROUNDS = 100;
export const MAX_PRIZE_LENGTH = 60;
export const MAX_PRIZE_COUNT = 100;
