import type { Browser, Locator, Page } from 'playwright-core';
import { openParty, PHONE } from './party.ts';
import { atMost, percentile, type Figure } from './report.ts';

/** Longer than the guard against double taps, and than the animations. */
const BETWEEN_TAPS_MS = 350;

declare global {
  interface Window {
    /** Resolves with the time from the next click to what it should bring about. */
    delay: Promise<number>;
  }
}

/** A task queued from an animation frame runs once the page has painted that frame. */
function timeNextPaint(): void {
  window.delay = new Promise((resolve) => {
    const afterFrame = ({ timeStamp }: Event): void => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - timeStamp);
      requestAnimationFrame(() => port2.postMessage(null));
    };
    addEventListener('click', afterFrame, { capture: true, once: true });
  });
}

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

/** Clicks by coordinates, so that no locator script runs in the page while it is being timed. */
async function p95(page: Page, targets: readonly Locator[], arm: () => void): Promise<number> {
  const delays: number[] = [];
  for (const target of targets) {
    await target.hover();
    await page.evaluate(arm);
    await page.mouse.down();
    await page.waitForTimeout(BETWEEN_TAPS_MS / 5);
    await page.mouse.up();
    delays.push(await page.evaluate(() => window.delay));
    await page.waitForTimeout(BETWEEN_TAPS_MS);
  }
  return percentile(delays, 0.95);
}

const draws = (page: Page, count: number): Locator[] =>
  Array<Locator>(count).fill(page.getByRole('button', { name: 'Xổ số' }));

export async function measurePaint(browser: Browser, address: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const count of [0, 1000]) {
    const set = count ? { code: 'S1C3SGB9', count, pauseOnWin: true } : null;
    const page = await openParty(browser, address, PHONE, { loto_master_set: set });
    if (set) await page.getByText('tờ đang chờ').waitFor();
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });

    // Four of each row's five: rows come to wait, and no popup gets in the way.
    const cells = await page.getByLabel('Bảng của bạn').getByRole('button').all();
    const taps = cells.filter((_, index) => index % 5 < 4);
    const suffix = `, p95, CPU ÷ 4${count ? `, ${count} sheets` : ''}, ms`;
    figures.push(
      atMost(`Tap to paint${suffix}`, await p95(page, taps, timeNextPaint), 50),
      atMost(`Draw to paint${suffix}`, await p95(page, draws(page, 60), timeNextPaint), 50),
    );
    await page.close();
  }
  return figures;
}

export async function measureSound(browser: Browser, address: string): Promise<Figure[]> {
  const page = await openParty(browser, address, PHONE, { loto_master_card: null });
  const delay = await p95(page, draws(page, 40), timeNextSound);
  await page.close();
  return [atMost('Draw to sound, cached, p95, ms', delay, 100)];
}
