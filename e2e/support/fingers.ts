// Touches that land where they are aimed, with none of Playwright's waiting for the control.
import type { Locator, Page } from '@playwright/test';

export interface Spot {
  x: number;
  y: number;
}

export async function spotOf(control: Locator): Promise<Spot> {
  // A trial scrolls to the control, and waits until it is still and nothing covers it.
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Taps each spot in turn, with what the last tap did on the screen before the next. The page's
 * animation clock is stopped meanwhile, so that these are quick taps however busy the machine is.
 */
export async function quickTaps(page: Page, spots: readonly Spot[], between?: () => Promise<void>) {
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  for (const [turn, { x, y }] of spots.entries()) {
    if (turn) await between?.();
    await page.touchscreen.tap(x, y);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await session.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await session.detach();
}

/** As a thumb does it: the second half lands a little off the first. */
export const doubleTapAt = (page: Page, spot: Spot, between?: () => Promise<void>) =>
  quickTaps(page, [spot, { x: spot.x + 6, y: spot.y - 8 }], between);

export const doubleTap = async (control: Locator, between?: () => Promise<void>) =>
  doubleTapAt(control.page(), await spotOf(control), between);
