// The card, the host and the stage in real old Chromiums. The screenshots are there to be looked at.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { OLD_CHROMIUMS } from '../../scripts/setup/old-chromiums.js';
import { card } from '../../src/testing/helpers.ts';
import { startSite } from '../support/site.ts';
import { startOldChromium, until } from './chromium.ts';

const CARD = card('T1C3SGBK');
const [ROW] = CARD.rows;
const MINE = '[aria-label="Bảng của bạn"]';
const DRAWS = '[aria-label="Thứ tự đã xổ"] li';
const HERO = '[aria-label="Số vừa xổ"]';

const draws = (count) => new RegExp(`^\\d+( \\d+){${count - 1}}$`);
const fitsWidth = async (page) =>
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

async function playCard(page, site) {
  await page.resize(360, 740);
  await page.goto(site.url);
  await page.picture('welcome');
  await page.goto(`${site.url}?card=${CARD.code}`);
  for (const number of ROW.slice(0, 4)) await page.press(number, `${MINE} button`);
  await page.shows('main', new RegExp(`Chờ ${ROW[4]}`));
  await page.picture('card');
  await fitsWidth(page);
  const { digit, apart } = await page.evaluate((mine) => {
    const [undo, clear] = ['Hoàn tác', 'Xoá đánh dấu'].map((name) =>
      [...document.querySelectorAll('button')]
        .find((each) => each.textContent.trim() === name)
        .getBoundingClientRect(),
    );
    return {
      digit: parseFloat(getComputedStyle(document.querySelector(`${mine} td button`)).fontSize),
      apart: Math.max(clear.left - undo.right, undo.left - clear.right),
    };
  }, MINE);
  assert.ok(digit > 24 && apart > 4, `Digits are ${digit} px, and buttons ${apart} px apart`);

  await page.press(ROW[4], `${MINE} button`);
  await page.shows('dialog[open]', /Kinh!/);
  await page.picture('kinh');
  await page.press('Chơi tiếp');
  await page.goto(site.url);
  await page.shows(`${MINE} [aria-pressed=true]`, new RegExp(`^${ROW.join(' ')}$`));
  await page.press('Cài đặt');
  await page.shows('dialog[open]', /Màu ô trống/);
  await page.picture('settings');
}

async function host(page, site) {
  await page.resize(1280, 720);
  await page.goto(site.url);
  await page.press('Tôi làm quản trò');
  for (let count = 1; count <= 12; count++) {
    await page.press('Xổ số');
    await page.shows(DRAWS, draws(count));
  }
  await page.picture('host');
  await page.resize(360, 740);
  await page.press('Xổ số');
  await page.shows(DRAWS, draws(13));
  await page.picture('host-phone');
  await fitsWidth(page);

  await page.press('Dò vé');
  await page.enter('dialog[open] input', CARD.code);
  await page.shows('[aria-label="Kết quả"]', /Chưa đủ số|Kinh đúng|Hô trễ/i);
  await page.picture('claim');
}

async function stage(page, site) {
  await page.resize(1280, 720);
  await page.goto(`${site.url}stage/`);
  await page.shows('button', /Xổ số/);
  await page.picture('stage-before');
  const seen = new Set();
  while (seen.size < 8) {
    await page.press('Xổ số');
    await until(async () => {
      const text = await page.evaluate((hero) => document.querySelector(hero).textContent, HERO);
      assert.ok(/\d/.test(text) && !seen.has(text));
      seen.add(text);
    });
  }
  await page.picture('stage');
  await fitsWidth(page);
}

for (const version of Object.keys(OLD_CHROMIUMS)) {
  for (const play of [playCard, host, stage]) {
    await test(`${play.name} in Chromium ${version}`, async (t) => {
      const site = await startSite();
      t.after(() => site.stop());
      const page = await startOldChromium(version);
      t.after(() => page.stop());
      assert.match(
        await page.evaluate(() => navigator.userAgent),
        new RegExp(`Chrome/${version}\\.`),
      );
      await play(page, site).finally(() => assert.deepEqual(page.faults, []));
    });
  }
}
