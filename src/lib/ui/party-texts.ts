import { m } from '#lib/paraglide/messages.js';

/**
 * What a guest's screen says in the same words as the host's. A text goes into the chunk that names
 * it first, so if the room's code named these itself, a host with no room would have to load that.
 */
export const PARTY_TEXTS = {
  latestNumber: m.latest_number,
  nameEmpty: m.name_empty,
  nameTooLong: m.name_too_long,
  prizesGone: m.prizes_gone,
  roundNumber: m.round_number,
  tie: m.tie,
  verdictIncomplete: m.verdict_incomplete,
  verdictLate: m.verdict_late,
  verdictMissing: m.verdict_missing,
  verdictOnTime: m.verdict_on_time,
};
