import { readFileSync } from 'node:fs';
import {
  button,
  CARD,
  crossed,
  draw,
  hero,
  history,
  hostCard,
  myCard,
  notices,
  openHost,
  press,
  secondTab,
  store,
  tap,
  texts,
} from './support/actions.ts';
import { expect, test } from './support/test.ts';

const saves = (version) =>
  JSON.parse(readFileSync(`src/testing/saves/format-${version}.json`, 'utf8'));
const asTexts = (records) =>
  Object.fromEntries(Object.entries(records).map(([key, value]) => [key, JSON.stringify(value)]));
const storage = (page) => page.evaluate(() => ({ ...localStorage }));

test('closing the page right after a tap and a draw loses neither', async ({ page }) => {
  await openHost(page, { cards: [CARD.code] });
  await tap(page, [10]);
  await press(page, 'Xổ số');
  await page.close();
  const again = await secondTab(page);
  await expect(crossed(myCard(again))).toHaveText(['10']);
  await expect(await history(again)).toHaveText(['1']);
});

test('format 0 opens whole, is played on, and nothing is written by loading', async ({ page }) => {
  const earlier = saves(0);
  const items = { ...asTexts(earlier), other_site: 'theirs' };
  await store(page, items);
  await page.goto('./');
  await expect(await history(page)).toHaveText(texts(earlier.loto_master.called));
  await expect(crossed(myCard(page))).toHaveCount(14);
  await expect(crossed(hostCard(page))).toHaveCount(
    earlier.loto_master_card_crossed.flat().filter(Boolean).length,
  );
  await expect(page.locator('html')).toHaveClass(/dark/);
  await expect(myCard(page).locator('td.blank').first()).toHaveCSS(
    'background-color',
    'rgb(0, 176, 80)',
  );
  expect(await storage(page)).toEqual(items);

  await draw(page);
  await tap(page, [60]);
  await page.reload();
  await expect(hero(page)).toHaveText('60');
  await expect(crossed(myCard(page))).toHaveCount(15);
  expect((await storage(page)).other_site).toBe('theirs');
});

test('format 1 opens whole', async ({ page }) => {
  await store(page, asTexts(saves(1)));
  await page.goto('./');
  await expect(page.getByLabel('Your card')).toHaveCount(3);
  await expect(crossed(page.getByLabel('Your card 1'))).toHaveText(['7', '49']);
  await expect(page.getByLabel('Number just drawn')).toHaveText('90');
  await expect(page.getByLabel('Host’s card')).toContainText('T000000Z');
  await expect(page.getByLabel('Tonight’s winners')).toContainText(/Round 2.*Cô Ba/s);
  await expect(page.getByLabel('Set in play')).toContainText('1–30');
});

test('two tabs follow each other and neither rolls the other back', async ({ page }) => {
  await openHost(page, { cards: [CARD.code] });
  const tab = await secondTab(page);
  for (const [turn, number] of [10, 43, 12, 20].entries()) {
    const [actor, watcher] = turn % 2 ? [tab, page] : [page, tab];
    await draw(actor);
    await tap(actor, [number]);
    await expect(await history(watcher)).toHaveCount(turn + 1);
    await expect(crossed(myCard(watcher))).toHaveCount(turn + 1);
  }
});

test('taps made in two tabs at the same moment are all kept', async ({ page }) => {
  await openHost(page, { cards: [CARD.code] });
  const tab = await secondTab(page);
  await expect(myCard(tab)).toBeVisible();
  const tapAll = (each, column) =>
    myCard(each).evaluate(async (sheet, index) => {
      for (const row of sheet.querySelectorAll('tr')) {
        row.querySelectorAll('button')[index].click();
        await new Promise(requestAnimationFrame);
      }
    }, column);
  await Promise.all([tapAll(page, 0), tapAll(tab, 1)]);
  for (const each of [page, tab]) await expect(crossed(myCard(each))).toHaveCount(18);
});

test('a damaged record is set aside, and the sound ones play on', async ({ page }) => {
  await store(page, { ...asTexts(saves(0)), loto_master: '{"called":[1,1' });
  await page.goto('./');
  await expect(notices(page)).toContainText('bị hỏng');
  await expect(crossed(myCard(page))).toHaveCount(14);
  await draw(page);
  await expect(await history(page)).toHaveCount(1);
  expect((await storage(page)).loto_master_damaged_1).toBe('{"called":[1,1');
});

test('a newer version’s record is left untouched', async ({ page }) => {
  const items = { loto_cards: '{"version":2,"data":"future"}' };
  await store(page, items);
  await page.goto('./');
  await expect(notices(page)).toContainText('phiên bản mới hơn');
  await press(page, 'Tạo bảng mới');
  await expect(myCard(page)).toBeVisible();
  expect(await storage(page)).toEqual(items);
});

const BROKEN_STORAGE = {
  'đang chặn': () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('', 'SecurityError');
      },
    }),
  'đã đầy': () => {
    for (let size = 2 ** 23, key = 0; size >= 1;) {
      try {
        localStorage.setItem(String(key++), 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};

for (const [said, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`the game goes on in memory and says "${said}"`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await page.goto('./');
    await press(page, 'Tôi làm quản trò');
    await draw(page, 2);
    await press(page, 'Tạo bảng mới');
    await expect(notices(page)).toContainText(said);
    await myCard(page).getByRole('button').first().click();
    await page.getByRole('link', { name: 'Cách chơi' }).click();
    await page.getByRole('link', { name: 'Vào chơi' }).click();
    await expect(await history(page)).toHaveCount(2);
    await expect(crossed(myCard(page))).toHaveCount(1);
    await expect(button(page, 'Ẩn thông báo')).toHaveCount(1);
  });
}
