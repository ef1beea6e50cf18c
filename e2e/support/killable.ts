import { chromium } from '@playwright/test';
import { CHROMIUM } from '../../scripts/chromium.ts';

/** Chromium on a profile that lasts, which can be ended as a flat battery would end it. */
export async function startChromium(profile: string, address: string) {
  const context = await chromium.launchPersistentContext(profile, {
    ...CHROMIUM,
    serviceWorkers: 'block',
  });
  const session = await context.browser().newBrowserCDPSession();
  const page = await context.newPage();
  await page.goto(address);
  return {
    page,
    async kill() {
      const { processInfo } = await session.send('SystemInfo.getProcessInfo');
      const { id } = processInfo.find(({ type }) => type === 'browser');
      const closed = context.waitForEvent('close');
      // Its whole process group, or the storage process would save what it holds on its way out.
      process.kill(process.platform === 'win32' ? id : -id, 'SIGKILL');
      await closed;
    },
  };
}
