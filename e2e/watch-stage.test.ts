import { LAN_HOST } from '../scripts/chromium.ts';
import {
  board,
  button,
  CARD,
  checkClaim,
  dialog,
  draw,
  freezeTime,
  hero,
  history,
  openHost,
  press,
  recordWin,
  secondTab,
} from './support/actions.ts';
import { canvasOf, readQr } from './support/pictures.ts';
import { expect, test } from './support/test.ts';

test('the stage follows the host: draws, the claim being checked, and the winner', async ({
  page,
}) => {
  await openHost(page, { called: [2, 3], next: [...CARD.rows[0], 77] });
  const stage = await secondTab(page, 'stage/');
  await expect(hero(stage)).toHaveText('3');
  await draw(page, 5);
  await expect(hero(stage)).toHaveText('81');
  await expect(stage.getByLabel('Năm số gần nhất').locator('li')).toHaveText(
    CARD.rows[0].map(String),
  );
  await expect(stage.getByText('Đã xổ 7/90')).toBeVisible();
  await expect(
    stage.locator('[data-tone=called], [data-tone=latest]').filter({ hasText: '77' }),
  ).toHaveCount(0);

  const claim = stage.getByLabel('Đang dò số');
  await checkClaim(page, '2 43 50 70 88');
  await expect(claim).toContainText(/Chưa đủ số.*88/s);
  // A draw now would turn a good Kinh into a late one.
  await stage.keyboard.press('PageDown');
  await recordWin(page, CARD.code, 'Cô Ba');
  await expect(claim).toContainText('Kinh đúng');
  await expect(stage.getByText('Kinh: Cô Ba')).toBeVisible();
  await page.goto('about:blank');
  await expect(claim).toHaveCount(0);
});

test('while the stage checks a claim the host cannot draw, even from a bag, and is told why', async ({
  page,
}) => {
  await openHost(page, { called: [2, 3], settings: { realBag: true } });
  const stage = await secondTab(page, 'stage/');
  await expect(hero(stage)).toHaveText('3');
  const reason = page.getByText('Đợi cửa sổ khác dò số xong');
  const fromBag = (number) => press(board(page), number);

  await stage.keyboard.press('k');
  await expect(reason).toHaveCount(2);
  await fromBag(50);
  // Twice in one task, before the stage can answer that it is still there.
  await button(board(page), 51).evaluate((token: HTMLElement) => [token.click(), token.click()]);
  await press(page, 'Xổ số');
  await press(stage, 'Đóng');
  await expect(reason).toHaveCount(0);
  await fromBag(60);
  await expect(await history(page)).toHaveText(['2', '3', '60']);
});

test('a window that died while checking a claim does not hold the round up', async ({ page }) => {
  await openHost(page, { next: [7] });
  await page.evaluate(() => {
    const show = { running: false, chant: null, claim: { verdict: null, sheet: null, code: null } };
    new BroadcastChannel(`loto:${location.href}`).postMessage({ type: 'show', from: 1, show });
  });
  const reason = page.getByText('Đợi cửa sổ khác dò số xong');
  await expect(reason).toBeVisible();
  await draw(page);
  await expect(reason).toHaveCount(0);
  await draw(page);
  await expect(await history(page)).toHaveText(['7']);
});

test('the stage runs the round from a keyboard or a clicker', async ({ page }) => {
  await openHost(page, {}, 'stage/');
  const host = await secondTab(page);
  for (const key of ['Space', 'PageDown', 'ArrowRight', 'PageUp']) await page.keyboard.press(key);
  await expect(await history(host)).toHaveText(['1', '2']);
  await page.keyboard.press('k');
  await expect(page.getByLabel('Các số, mã bảng')).toHaveValue('');
  await page.keyboard.type('1 2 n');
  await expect(dialog(page)).toHaveCount(1);
  await press(page, 'Đóng');
  await page.keyboard.press('n');
  await press(page, 'Đồng ý');
  await expect(await history(host)).toHaveCount(0);
  await page.keyboard.press('a');
  await expect(button(page, 'Dừng')).toBeVisible();
  await page.bringToFront();
  await page.keyboard.press('f');
  await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(true);
});

test('guests get a QR code, or the host a hint when the address is loopback', async ({
  page,
  site,
}) => {
  await page.goto('stage/');
  await expect(page.getByText('chỉ mở được trên máy này')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Mã QR' })).toHaveCount(0);
  const shared = site.url.replace('127.0.0.1', LAN_HOST);
  await page.goto(`${shared}stage/`);
  expect(readQr(await canvasOf(await page.getByRole('img', { name: 'Mã QR' }).screenshot()))).toBe(
    shared,
  );
});

for (const [width, height] of [
  [1280, 720],
  [1024, 768],
  [3840, 2160],
]) {
  test(`the stage fills ${width}×${height} without scrolling`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openHost(page, { called: [1, 2, 3, 4, 88] }, 'stage/');
    for (const part of [hero(page), board(page), button(page, 'Xổ số')])
      await expect(part).toBeInViewport({ ratio: 1 });
    expect((await hero(page).boundingBox()).width).toBeGreaterThan(width / 4);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  });
}

test('a long list of winners does not cover the verse', async ({ page }) => {
  const names = ['Nguyễn Thị Minh Khai', 'Trần Văn Hoàng Long', 'Lê Thị Hồng Gấm'];
  const wins = names.map((name) => ({
    roundId: 1,
    prize: 'kinh',
    draw: 5,
    numbers: CARD.rows[0],
    name,
    code: null,
    sheet: null,
  }));
  const records = { loto_master_wins: { rounds: [1], wins } };
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.install();
  await openHost(page, { called: CARD.rows[0], settings: { chants: true }, records }, 'stage/');
  await freezeTime(page);
  await draw(page);
  const verse = await page.locator('[data-chant]').boundingBox();
  expect(verse.y + verse.height).toBeLessThanOrEqual(
    (await page.getByText('Kinh trùng:').boundingBox()).y,
  );
});
