import type { Browser, Page } from 'playwright-core';
import { clickEach, draws } from './clicks.ts';
import { openParty, PHONE } from './party.ts';
import { atMost, percentile, type Figure } from './report.ts';

/** The browser reports no event that is quicker than this. */
const QUICKEST_MS = 16;

/** The browser's own time from each click to the frame on screen, which INP is made of. */
async function toPaint(
  page: Page,
  length: number,
  click: () => Promise<unknown>,
): Promise<number[]> {
  const watch = await page.evaluateHandle((durationThreshold) => {
    const entries: PerformanceEntry[] = [];
    const observer = new PerformanceObserver((list) => entries.push(...list.getEntries()));
    observer.observe({ type: 'event', durationThreshold } as PerformanceObserverInit);
    return { entries, observer };
  }, QUICKEST_MS);
  await click();
  const seen = await watch.evaluate(({ entries, observer }) => {
    observer.disconnect();
    return entries.filter(({ name }) => name === 'click').map(({ duration }) => duration);
  });
  if (!seen.length) throw new Error('The browser timed no click');
  return Array.from({ length }, (_, index) => seen[index] ?? QUICKEST_MS);
}

/** The history changes in an animation frame, so a task queued then runs after it is painted. */
function timeNextHistory(): void {
  const history = document.querySelector('[aria-label="Thứ tự đã xổ"]');
  if (!history) throw new Error('There is no history');
  window.delay = new Promise((resolve) => {
    let clicked = NaN;
    addEventListener('click', ({ timeStamp }) => (clicked = timeStamp), { once: true });
    new MutationObserver((_, observer) => {
      observer.disconnect();
      setTimeout(() => resolve(performance.now() - clicked));
    }).observe(history, { childList: true });
  });
}

export async function measurePaint(browser: Browser, address: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const count of [0, 1000]) {
    const set = count ? { code: 'S1C3SGB9', count, pauseOnWin: true } : null;
    const page = await openParty(browser, address, PHONE, { loto_master_set: set });
    if (set) await page.getByText('tờ đang chờ').waitFor();
    // Four of each row's five: rows come to wait, and no popup gets in the way.
    const cells = await page.$$('[aria-label="Bảng của bạn"] button');
    const taps = cells.filter((_, index) => index % 5 < 4);
    const presses = await draws(page, 60);
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });

    const tapped = await toPaint(page, taps.length, () => clickEach(page, taps));
    let listed: number[] = [];
    const drawn = await toPaint(page, presses.length, async () => {
      listed = await clickEach(page, presses, timeNextHistory);
    });
    const suffix = `, p95, CPU ÷ 4${count ? `, ${count} sheets` : ''}, ms`;
    figures.push(
      atMost(`Tap to paint${suffix}`, percentile(tapped, 0.95), 50),
      atMost(`Draw to paint${suffix}`, percentile(drawn, 0.95), 50),
      atMost(`Draw to board and history${suffix}`, percentile(listed, 0.95), 100),
    );
    await page.close();
  }
  return figures;
}
