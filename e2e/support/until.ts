import { setTimeout as pause } from 'node:timers/promises';

export const PATIENCE_MS = 40_000;

/** For browsers that Playwright cannot drive, where waiting is asking until the answer comes. */
export async function until(attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(50);
    }
  }
}
