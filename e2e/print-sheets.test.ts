import { BINGO_SET, button, CARD, freezeTime, myCard, press, SET } from './support/actions.ts';
import { colouredShare, printToPdf, readQr } from './support/pictures.ts';
import { expect, test } from './support/test.ts';

const sheets = (page) => page.locator('article');
const sheet = (page, number) => page.getByLabel(`Tờ ${number}`, { exact: true });
const codeOf = (page, number) => sheet(page, number).locator('[data-code]').textContent();

async function deal(page, query) {
  await page.goto(`print/?${query}`);
  await expect(button(page, 'In ngay')).toBeEnabled();
}

test('a new set is named in the address, and more sheets leave the first as they were', async ({
  page,
}) => {
  await deal(page, 'count=3');
  await expect(page).toHaveURL(/\?set=S\w{7}&count=3/);
  const third = await codeOf(page, 3);
  await page.getByLabel('Số tờ').fill('50');
  await page.keyboard.press('Enter');
  await expect(sheets(page)).toHaveCount(50);
  await page.reload();
  await expect(sheets(page)).toHaveCount(50);
  expect(await codeOf(page, 3)).toBe(third);
  const colours = await sheets(page).evaluateAll((all) =>
    all.map((one) => one.style.getPropertyValue('--sheet')),
  );
  expect(new Set(colours).size).toBe(8);
  await press(page, 'Bộ khác');
  await expect(sheet(page, 3)).not.toContainText(third);
});

test('a wrong count or code gets a message, and no sheets', async ({ page }) => {
  for (const [query, said] of [
    ['count=0', 'Chỉ được từ 1 đến 1000'],
    ['count=99999999', 'Chỉ được từ 1 đến 1000'],
    ['count=2.5', 'số nguyên'],
    ['set=S1C3SG9B', 'đảo chỗ'],
    [`set=${CARD.code}`, 'không phải mã bộ'],
  ]) {
    await page.goto(`print/?${query}`);
    await expect(page.getByRole('alert').getByText(said)).toBeVisible();
    await expect(sheets(page)).toHaveCount(0);
    await expect(button(page, 'In ngay')).toBeDisabled();
  }
});

test('the browser’s own print command gets every sheet, even in mid-deal', async ({ page }) => {
  await page.clock.install();
  await freezeTime(page);
  await page.goto(`print/?set=${SET}&count=50&per=4`);
  await expect(page.getByText('Đang xếp tờ')).toBeVisible();
  expect(await printToPdf(page)).toHaveLength(13);
});

for (const [set, per, count, each, firstQr] of [
  [SET, 1, 3, 1, [0.5, 0.8, 1, 1]],
  [SET, 2, 5, 2, [0.25, 0.7, 0.5, 1]],
  [SET, 4, 9, 4, [0.25, 0.35, 0.5, 0.52]],
  [BINGO_SET, 1, 13, 6, [0.8, 0, 1, 0.18]],
  [BINGO_SET, 2, 24, 12, [0.35, 0, 0.51, 0.18]],
  [BINGO_SET, 4, 25, 24, [0.38, 0, 0.51, 0.107]],
] as const) {
  test(`${count} sheets of ${set}, ${per} to a page, print whole, in colour, with a working QR code`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await deal(page, `set=${set}&count=${count}&per=${per}`);
    const pages = await printToPdf(page);
    expect(pages).toHaveLength(Math.ceil(count / each));
    expect(pages[0].millimetres).toEqual([210, 297]);
    for (let number = 1; number <= count; number++) {
      const text = await pages[Math.floor((number - 1) / each)].text();
      expect(text).toContain(await codeOf(page, number));
      for (const row of await sheet(page, number).locator('tr').allTextContents()) {
        expect(text).toContain(row.replace(/\s/g, ''));
      }
    }

    const picture = await pages[0].render();
    expect(colouredShare(picture)).toBeGreaterThan(0.15);
    const numbers = await sheet(page, 1).locator('td:not(.blank)').allTextContents();
    await page.goto(readQr(picture, firstQr));
    await expect(myCard(page).getByRole('button')).toHaveText(numbers);
  });
}

test('black and white has no colour', async ({ page }) => {
  await deal(page, `set=${SET}&count=2`);
  await page.getByLabel('Trắng đen').check();
  await expect(page).toHaveURL(/ink=bw/);
  await expect(button(page, 'In ngay')).toBeEnabled();
  expect(colouredShare(await (await printToPdf(page))[0].render())).toBe(0);
});

test('in the preview, a ticket’s grid fills its frame', async ({ page }) => {
  await deal(page, `set=${BINGO_SET}&count=6`);
  const heightOf = async (part) => (await part.boundingBox()).height;
  const share =
    (await heightOf(sheet(page, 1).locator('table'))) / (await heightOf(sheet(page, 1)));
  expect(share).toBeGreaterThan(0.7);
});
