import { readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import lighthouse, { type Result } from 'lighthouse';
import { chromium } from 'playwright-core';
import { CHROMIUM } from '../chromium.ts';
import { atLeast, atMost, percentile, type Figure } from './report.ts';

const RUNS = 5;
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];

async function audit(address: string): Promise<Result> {
  const profile = await mkdtemp(join(tmpdir(), 'loto-lighthouse-'));
  const args = [...CHROMIUM.args, '--remote-debugging-port=0'];
  const browser = await chromium.launchPersistentContext(profile, {
    ...CHROMIUM,
    args,
    viewport: null,
  });
  try {
    const port = parseInt(readFileSync(join(profile, 'DevToolsActivePort'), 'utf8'));
    // A browser that has only just started is busy with itself, which would be blamed on the page.
    await browser.pages()[0]?.waitForTimeout(3000);
    const run = await lighthouse(address, { port, onlyCategories: CATEGORIES });
    if (!run) throw new Error('Lighthouse gave no result');
    return run.lhr;
  } finally {
    await browser.close();
    await rm(profile, { recursive: true, force: true });
  }
}

export async function measureLighthouse(address: string): Promise<Figure[]> {
  const results: Result[] = [];
  for (let run = 0; run < RUNS; run++) results.push(await audit(address));
  const median = (read: (result: Result) => number | null | undefined): number =>
    percentile(
      results.map((result) => read(result) ?? NaN),
      0.5,
    );
  const speed = median(({ environment }) => environment.benchmarkIndex);
  console.log(`Lighthouse rates this machine's speed at ${speed}`);
  const metric = (id: string): number => median(({ audits }) => audits[id]?.numericValue);
  return [
    ...CATEGORIES.map((id) =>
      atLeast(`Lighthouse ${id}`, 100 * median(({ categories }) => categories[id]?.score), 100),
    ),
    atMost('LCP, ms', metric('largest-contentful-paint'), 1200),
    atMost('CLS', metric('cumulative-layout-shift'), 0),
  ];
}
