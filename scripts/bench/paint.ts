import type { Browser, Page } from 'playwright-core';
import { clickEach, draws, type Target } from './clicks.ts';
import { LAPTOP, openParty, PHONE } from './party.ts';
import { atMost, percentile, type Figure } from './report.ts';

/** The browser reports no event that is quicker than this. */
const QUICKEST_MS = 16;
const CLICKS = 40;
const ONE_BUTTON = `<button style="font-size: 3em" onclick="this.textContent++">0</button>`;

/**
 * With the CPU slowed 4×, the p95 of the browser's own time from a click to the frame on screen. That
 * is what INP is made of, and it comes to the nearest 8 ms.
 */
export async function timeToPaint(page: Page, targets: readonly Target[]): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const watch = await page.evaluateHandle((durationThreshold) => {
    const entries: PerformanceEntry[] = [];
    const observer = new PerformanceObserver((list) => entries.push(...list.getEntries()));
    observer.observe({ type: 'event', durationThreshold } as PerformanceObserverInit);
    return { entries, observer };
  }, QUICKEST_MS);
  const counted = (): Promise<number> =>
    page.evaluate(() => performance.eventCounts.get('click') ?? 0);
  const before = await counted();
  await clickEach(page, targets);
  // A click is counted only once its frame is on screen.
  await page.waitForTimeout(1000);
  // Otherwise a click that the browser never timed would pass for a quick one.
  const timed = (await counted()) - before;
  if (timed !== targets.length) throw new Error('The browser did not time each click');
  const seen = await watch.evaluate(({ entries, observer }) => {
    observer.disconnect();
    return entries.filter(({ name }) => name === 'click').map(({ duration }) => duration);
  });
  return percentile(
    targets.map((_, index) => seen[index] ?? QUICKEST_MS),
    0.95,
  );
}

async function expectCount(page: Page, selector: string, count: number): Promise<void> {
  if ((await page.$$(selector)).length !== count) throw new Error('A click missed its mark');
}

/** The number, the board and the history are in one frame, so this times them all. */
export async function timeDraws(page: Page): Promise<number> {
  const time = await timeToPaint(page, await draws(page, CLICKS));
  await page.getByText(`Đã xổ ${CLICKS}/90`).first().waitFor();
  return time;
}

async function timeBaseline(browser: Browser): Promise<number> {
  const page = await browser.newPage({ viewport: PHONE });
  await page.goto(`data:text/html,${ONE_BUTTON}`);
  const buttons = await page.$$('button');
  const time = await timeToPaint(page, Array<Target[]>(CLICKS).fill(buttons).flat());
  await page.close();
  return time;
}

async function timeTaps(page: Page): Promise<number> {
  // Four of each row's five: rows come to wait, and no popup gets in the way.
  const cells = await page.$$('[aria-label="Bảng của bạn"] button');
  const taps = cells.filter((_, index) => index % 5 < 4);
  const time = await timeToPaint(page, taps);
  await expectCount(page, '[aria-label="Bảng của bạn"] [aria-pressed=true]', taps.length);
  return time;
}

async function timeBag(page: Page): Promise<number> {
  const time = await timeToPaint(page, (await page.$$('[data-bag] button')).slice(0, CLICKS));
  await expectCount(page, '[aria-label="Thứ tự đã xổ"] li', CLICKS);
  return time;
}

const CASES = [
  { what: 'A tap', time: timeTaps, viewport: PHONE, path: '', realBag: false },
  {
    what: 'A draw with board and history',
    time: timeDraws,
    viewport: PHONE,
    path: '',
    realBag: false,
  },
  { what: 'A bag tap', time: timeBag, viewport: PHONE, path: '', realBag: true },
  {
    what: 'A draw on the stage',
    time: timeDraws,
    viewport: LAPTOP,
    path: 'stage/',
    realBag: false,
  },
];

export async function measurePaint(browser: Browser, address: string): Promise<Figure[]> {
  const baseline = await timeBaseline(browser);
  const figures: Figure[] = [];
  for (const count of [0, 1000]) {
    for (const { what, time, viewport, path, realBag } of CASES) {
      const page = await openParty(browser, address, viewport, {
        loto_settings: { masterMode: true, realBag },
        loto_master_set: count ? { code: 'S1C3SGB9', count, pauseOnWin: true } : null,
      });
      if (path) await page.goto(address + path);
      // Until the sheets are dealt and the voice is stored.
      await page.waitForTimeout(3000);
      // A resting stage takes its first input only to bring the buttons back.
      await page.keyboard.press('Shift');
      const milliseconds = await time(page);
      await page.close();
      const measure = `${what}, ${count} sheets: ${milliseconds} ms over one button's ${baseline}`;
      figures.push(atMost(measure, milliseconds / baseline, 3));
    }
  }
  return figures;
}
