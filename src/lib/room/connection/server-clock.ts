import type { Lead } from '#lib/protocol/basics.ts';

/**
 * Narrows how far the server's clock is ahead of this device's, by an answer that told the server's
 * time. If the two do not fit, one of the clocks has been set, and only the new answer counts.
 */
export function narrowed(known: Lead | undefined, told: number, sent: number, heard: number): Lead {
  const lead = { least: told - heard, most: told - sent };
  const least = Math.max(lead.least, known?.least ?? -Infinity);
  const most = Math.min(lead.most, known?.most ?? Infinity);
  return least <= most ? { least, most } : lead;
}
