import type { Browser, Page } from 'playwright-core';
import { clickEach, draws } from './clicks.ts';
import { openParty, PHONE } from './party.ts';
import { atMost, percentile, type Figure } from './report.ts';

/** The browser reports no event that is quicker than this. */
const QUICKEST_MS = 16;

/** The browser's own time from each click to the frame on screen, which INP is made of, to the nearest 8 ms. */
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
  const counted = (): Promise<number> =>
    page.evaluate(() => performance.eventCounts.get('click') ?? 0);
  const before = await counted();
  await click();
  // Otherwise a click that the browser never timed would pass for a quick one.
  if ((await counted()) - before !== length) throw new Error('The browser did not time each click');
  const seen = await watch.evaluate(({ entries, observer }) => {
    observer.disconnect();
    return entries.filter(({ name }) => name === 'click').map(({ duration }) => duration);
  });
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

const inPlay = (count: number): Record<string, unknown> => ({
  loto_master_set: count ? { code: 'S1C3SGB9', count, pauseOnWin: true } : null,
});

async function slowDown(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
}

const figure = (what: string, times: number[], limit: number): Figure =>
  atMost(`${what}, p95, CPU ÷ 4, ms`, percentile(times, 0.95), limit);

async function measureParty(browser: Browser, address: string, count: number): Promise<Figure[]> {
  const page = await openParty(browser, address, PHONE, inPlay(count));
  if (count) await page.getByText('tờ đang chờ').waitFor();
  // Four of each row's five: rows come to wait, and no popup gets in the way.
  const cells = await page.$$('[aria-label="Bảng của bạn"] button');
  const taps = cells.filter((_, index) => index % 5 < 4);
  const presses = await draws(page, 60);
  await slowDown(page);

  const tapped = await toPaint(page, taps.length, () => clickEach(page, taps));
  let listed: number[] = [];
  const drawn = await toPaint(page, presses.length, async () => {
    listed = await clickEach(page, presses, timeNextHistory);
  });
  const crossed = await page.$$('[aria-label="Bảng của bạn"] [aria-pressed=true]');
  if (crossed.length !== taps.length) throw new Error('A tap missed its cell');
  await page.close();
  const sheets = count ? `, ${count} sheets` : '';
  return [
    figure(`Tap to paint${sheets}`, tapped, 50),
    figure(`Draw to paint${sheets}`, drawn, 50),
    figure(`Draw to board and history${sheets}`, listed, 100),
  ];
}

async function measureBag(browser: Browser, address: string): Promise<Figure> {
  const loto_settings = { masterMode: true, realBag: true };
  const page = await openParty(browser, address, PHONE, { ...inPlay(1000), loto_settings });
  await page.getByText('tờ đang chờ').waitFor();
  const tokens = (await page.$$('[data-bag] button')).slice(0, 40);
  await slowDown(page);
  const times = await toPaint(page, tokens.length, () => clickEach(page, tokens, timeNextHistory));
  await page.close();
  return figure('Real-bag tap to paint, 1000 sheets', times, 50);
}

export async function measurePaint(browser: Browser, address: string): Promise<Figure[]> {
  return [
    ...(await measureParty(browser, address, 0)),
    ...(await measureParty(browser, address, 1000)),
    await measureBag(browser, address),
  ];
}
