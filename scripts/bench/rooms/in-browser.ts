// What a room costs the host's page, and a guest's first load.
import type { Browser } from 'playwright-core';
import { MAX_GUESTS } from '../../../src/lib/protocol/basics.ts';
import { startLoto } from '../../../src/server/testing/programs.ts';
import { BUDGETS, measureLoad } from '../first-load.ts';
import { timeDraws } from '../paint.ts';
import { openParty, PHONE } from '../party.ts';
import { atMost, type Figure } from '../report.ts';
import { Crowd } from './crowd.ts';

async function bytesToCard(browser: Browser, address: string): Promise<number> {
  const page = await browser.newPage({ viewport: PHONE, serviceWorkers: 'block' });
  const load = measureLoad(page);
  await page.goto(address);
  await page.getByLabel('Tên của bạn').fill('An');
  await page.getByRole('button', { name: 'Vào phòng' }).click();
  await page.getByLabel('Bảng của bạn').waitFor();
  const { codeBytes } = await load();
  await page.close();
  return codeBytes;
}

export async function measureRoomPages(browser: Browser): Promise<Figure[]> {
  const server = await startLoto();
  const crowd = new Crowd();
  try {
    const alone = await openParty(browser, server.url, PHONE);
    await alone.waitForTimeout(3000);
    const without = await timeDraws(alone);
    await alone.close();

    const host = await openParty(browser, server.url, PHONE);
    await host.getByRole('button', { name: 'Mở phòng' }).click();
    const code = (await host.getByLabel('Mã phòng').innerText()).trim();
    const bytes = await bytesToCard(browser, `${server.url}?room=${code}`);
    await crowd.join([server.url], code, MAX_GUESTS - 1);
    await host.getByText(`Người chơi · ${MAX_GUESTS}`).waitFor();
    await host.waitForTimeout(3000);
    const within = await timeDraws(host);
    await host.close();

    const measure = `The host's draw to paint with 1,000 guests: ${within} ms over ${without} with no room`;
    return [
      atMost(measure, within / without, 1.25),
      atMost('From a scan to a card in a room, gzip, bytes', bytes, BUDGETS.roomBytes),
    ];
  } finally {
    crowd.leave();
    await server.stop();
  }
}
