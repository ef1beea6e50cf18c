import type { Browser } from 'playwright-core';
import { clickEach, draws } from './clicks.ts';
import { openParty, PHONE } from './party.ts';
import { atMost, percentile, type Figure } from './report.ts';

/** Resolves when the clip is over, so that the next draw finds the voice free. */
function timeNextSound(): void {
  window.delay = new Promise((resolve) => {
    let clicked = 0;
    addEventListener('click', ({ timeStamp }) => (clicked = timeStamp), {
      capture: true,
      once: true,
    });
    HTMLAudioElement.prototype.play = function () {
      let delay = NaN;
      this.addEventListener('playing', () => (delay = performance.now() - clicked), { once: true });
      this.addEventListener('ended', () => resolve(delay), { once: true });
      return HTMLMediaElement.prototype.play.call(this);
    };
  });
}

export async function measureSound(browser: Browser, address: string): Promise<Figure[]> {
  const page = await openParty(browser, address, PHONE, { loto_master_card: null });
  const delays = await clickEach(page, await draws(page, 40), timeNextSound);
  await page.close();
  return [atMost('Draw to sound, cached, p95, ms', percentile(delays, 0.95), 100)];
}
