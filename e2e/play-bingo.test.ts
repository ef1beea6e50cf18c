import {
  BINGO_SET,
  CARD,
  checkClaim,
  crossed,
  dialog,
  draw,
  history,
  hostCard,
  inSettings,
  myCard,
  openHost,
  press,
  recordWin,
  result,
  secondTab,
  tap,
  TICKET,
} from './support/actions.ts';
import { LAN_HOST } from '../scripts/chromium.ts';
import { expect, test } from './support/test.ts';

test('changing the rule set destroys neither the card nor the round', async ({ page }) => {
  await openHost(page, { cards: [CARD.code], taps: [10], called: [10] });
  await inSettings(page, (settings) => settings.getByRole('radio', { name: 'Bingo 90' }).check());
  await expect(crossed(myCard(page))).toHaveText(['10']);
  await expect(await history(page)).toHaveText(['10']);
  await press(page, 'Tạo bảng mới');
  await press(page, 'Đồng ý');
  await expect(myCard(page).getByRole('button')).toHaveCount(15);
  await press(page, 'Lấy bảng cho quản trò');
  await expect(hostCard(page).getByRole('button')).toHaveCount(15);
});

test('a ticket from a link waits with Hò and wins three prizes in order', async ({ page }) => {
  await page.goto(`./?card=${TICKET.code}`);
  for (const [row, prize] of [
    [2, 'Một hàng'],
    [0, 'Hai hàng'],
    [1, 'Toàn bộ'],
  ]) {
    const numbers = TICKET.rows[row];
    await tap(page, numbers.slice(0, 4));
    await expect(page.getByText(`Hò! Chờ ${numbers[4]}`)).toBeVisible();
    await tap(page, numbers.slice(4));
    await expect(dialog(page)).toContainText(new RegExp(`Kinh!\\s*${prize}`));
    await press(page, 'Chơi tiếp');
  }
});

test('the host plays for each prize in turn, and the stage shows which', async ({ page }) => {
  const all = TICKET.rows.flat();
  await openHost(page, { settings: { rules: 'bingo90' }, called: all.slice(0, 5), next: all });
  const stage = await secondTab(page, 'stage/');
  await expect(page.getByText('Đang tranh: Một hàng')).toBeVisible();
  await recordWin(page, TICKET.code, 'An', 'Ghi nhận thắng: Một hàng');
  await press(page, 'Đóng');
  await expect(stage.getByText('Đang tranh: Hai hàng')).toBeVisible();

  await draw(page, 5);
  await checkClaim(page, TICKET.code);
  await expect(result(page)).toContainText(
    /Kinh đúng\s*Hai hàng.*Một hàng: Hô trễ.*Toàn bộ: Chưa đủ số/s,
  );
  await checkClaim(page, all.join(' '));
  await expect(result(page)).toContainText(/Chưa đủ số\s*Toàn bộ/);
  await recordWin(page, all.slice(0, 10).join(' '), 'Bình');
  await press(page, 'Đóng');
  await expect(page.getByText('Đang tranh: Toàn bộ')).toBeVisible();
  await expect(page.getByLabel('Người thắng hôm nay')).toContainText(
    /Một hàng ở lượt 5.*An.*Hai hàng ở lượt 10.*Bình/s,
  );
});

test('a printed set is followed prize by prize', async ({ page }) => {
  await page.goto(`print/?set=${BINGO_SET}&count=12`);
  await press(page, 'Theo dõi bộ này khi xổ');
  const row = await page
    .getByLabel('Tờ 7', { exact: true })
    .locator('tr')
    .first()
    .locator('td:not(.blank)')
    .allTextContents();
  await openHost(page, { settings: { rules: 'bingo90' }, called: row.map(Number) });
  await expect(page.getByLabel('Bộ tờ đang chơi')).toContainText(
    /Một hàng:.*lượt 5:\s*Tờ 7.*Hai hàng:\s*0 tờ đang chờ/s,
  );
});

test('a prize that was awarded earlier cannot be won again', async ({ page }) => {
  await openHost(page, {
    settings: { rules: 'bingo90' },
    called: [...TICKET.rows[0], ...CARD.rows[1]],
  });
  await recordWin(page, TICKET.rows[0].join(' '), 'An');
  await checkClaim(page, CARD.rows[1].join(' '));
  await expect(result(page)).toContainText('đã trao ở lượt 5');
  await expect(result(page).getByRole('button')).toHaveCount(0);
});

test('a ticket is judged for its own prizes while the setting is Tân Tân', async ({ page }) => {
  await openHost(page, { called: [...TICKET.rows[0], 1] });
  await checkClaim(page, TICKET.code);
  await expect(result(page)).toContainText(/^\W*Hô trễ\s*Một hàng/);
});

test('the stage’s QR code gives guests tickets, not Tân Tân cards', async ({ page, site }) => {
  const shared = site.url.replace('127.0.0.1', LAN_HOST);
  await page.goto(`${shared}?rules=bingo90`);
  await press(page, 'Tạo bảng mới');
  await expect(myCard(page).getByRole('button')).toHaveCount(15);
  await page.goto(`${shared}stage/`);
  await expect(page.getByRole('img', { name: `${shared}?rules=bingo90` })).toBeVisible();
});
