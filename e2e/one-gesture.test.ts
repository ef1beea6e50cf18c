import {
  button,
  CARD,
  crossed,
  dialog,
  myCard,
  open,
  OTHER_CARD,
  press,
  texts,
  THUMBS,
  TICKET,
} from './support/actions.ts';
import { doubleTap, quickTaps, spotOf } from './support/fingers.ts';
import { expect, test } from './support/test.ts';

test.use(THUMBS);

const ROW = CARD.rows[0];
const shown = (part) => () => expect(part).toBeVisible();

test('a double tap deals a first card with no cross', async ({ page }) => {
  await open(page);
  await doubleTap(button(page, 'Tạo bảng mới'), shown(myCard(page)));
  await expect(crossed(myCard(page))).toHaveCount(0);
});

test('a double tap wins once, and another closes the popup and leaves the row', async ({
  page,
}) => {
  await open(page, { cards: [CARD.code], taps: ROW.slice(1) });
  await doubleTap(button(page, 10), shown(dialog(page)));
  await doubleTap(button(page, 'Chơi tiếp'));
  await expect(dialog(page)).toHaveCount(0);
  await expect(crossed(myCard(page))).toHaveText(texts(ROW));
});

test('a double tap removes one card', async ({ page }) => {
  await open(page, { cards: [CARD.code, OTHER_CARD.code, TICKET.code] });
  await press(page, 'Thêm hoặc bớt bảng');
  await doubleTap(button(page, 'Bỏ bảng 2'));
  await expect(myCard(page)).toHaveCount(2);
});

test('a tap outside a dialog closes it, and presses nothing beneath', async ({ page }) => {
  await open(page, { cards: [CARD.code] });
  const cell = await spotOf(button(page, 10));
  for (const spots of [[cell], [cell, cell]]) {
    await press(page, 'Chơi nhiều bảng');
    await expect(dialog(page)).toBeVisible();
    await quickTaps(page, spots);
    await expect(dialog(page)).toHaveCount(0);
    await expect(crossed(myCard(page))).toHaveCount(0);
  }
});

test('quick taps on neighbouring numbers all count, and so do quick keys', async ({ page }) => {
  await open(page, { cards: [CARD.code] });
  const spots = [];
  for (const number of [43, 50, 46]) spots.push(await spotOf(button(page, number)));
  await quickTaps(page, spots);
  await expect(crossed(myCard(page))).toHaveText(['43', '50', '46']);
  await button(page, 'Hoàn tác').focus();
  for (let time = 0; time < 3; time++) await page.keyboard.press('Enter');
  await expect(crossed(myCard(page))).toHaveCount(0);
});

test('a double click with a mouse counts once, and still selects a typed word', async ({
  page,
}) => {
  await open(page, { cards: [CARD.code] });
  await button(page, 10).dblclick();
  await expect(crossed(myCard(page))).toHaveText(['10']);
  await press(page, 'Chơi nhiều bảng');
  const field = page.getByLabel('nhập mã');
  await field.fill('T000000Z');
  await field.dblclick({ position: { x: 30, y: 20 } });
  await page.keyboard.type('X');
  await expect(field).toHaveValue('X');
});
