import { button, CARD, myCard, open, OTHER_CARD, SET, THUMBS } from './support/actions.ts';
import { doubleTapAll } from './support/every-control.ts';
import { test as partyTest } from './support/party.ts';
import { expect, test } from './support/test.ts';

const roomTest = partyTest.extend({
  baseURL: ({ party }, use) => use(`http://127.0.0.1:${party.loto.port}/`),
});

test.use({ ...THUMBS, reducedMotion: 'reduce' });
// Each goes through some dozens of controls.
test.slow();

const HOST = { masterMode: true, autoCallEnabled: true, autoCallSpeed: 10 };
const ROUND = {
  called: CARD.rows[0],
  records: {
    loto_master_card: CARD.code,
    loto_master_set: { code: SET, count: 4, pauseOnWin: true },
  },
};
const HAND = {
  cards: [CARD.code, OTHER_CARD.code],
  taps: [...CARD.rows[1], ...CARD.rows[0].slice(1)],
};

const BAG = { called: [10], settings: { masterMode: true, realBag: true } };

/** What is stored, the address, a button that shows when it is ready, and the part to go through. */
const SCREENS = {
  'the welcome and the settings': [{}, './?card=wrong', 'Ẩn thông báo', 'body'],
  'the cards': [HAND, './', 'Hoàn tác', 'main'],
  'the host’s panel': [{ ...ROUND, settings: HOST }, './', 'Dò vé', 'main'],
  'the real bag': [BAG, './', 'Dò vé', '.panel:has([data-bag])'],
  'the stage': [{ ...ROUND, settings: HOST }, 'stage/', 'Xổ số', 'body'],
  'the print page': [{}, `print/?set=${SET}&count=2`, 'In ngay', 'main'],
  'the rules': [{}, 'rules/', 'Cài đặt', 'main'],
};

for (const textSize of ['normal', 'larger']) {
  const silent = { voiceEnabledMaster: false, voiceEnabledPlayer: false, textSize };
  const title = (screen) => `a double tap counts once on ${screen}, at the ${textSize} size`;

  for (const [screen, [saved, address, sign, part]] of Object.entries(SCREENS)) {
    test(title(screen), ({ page, baseURL }) =>
      doubleTapAll(page, baseURL, part, async () => {
        await open(page, { ...saved, settings: { ...saved.settings, ...silent } }, address);
        await expect(button(page, sign).first()).toBeEnabled();
      }),
    );
  }

  roomTest(title('the host’s room'), ({ page, baseURL }) =>
    doubleTapAll(page, baseURL, '.panel:has(#room-code)', async () => {
      await open(page, { settings: { masterMode: true, ...silent } });
      await button(page, 'Mở phòng').press('Enter');
      await expect(page.getByLabel('Mã phòng')).toHaveText(/\d{6}/);
    }),
  );

  roomTest(title('a guest’s screen'), async ({ page, baseURL, party }) => {
    const { code } = await party.host();
    await doubleTapAll(page, baseURL, 'main', async () => {
      await open(page, { settings: silent }, `./?room=${code}`);
      await page.getByLabel('Tên của bạn').fill('An');
      await button(page, 'Vào phòng').press('Enter');
      // With a mark, so that clearing asks.
      await myCard(page).getByRole('button').nth(1).press('Enter');
    });
  });
}
