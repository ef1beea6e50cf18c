// Finds the controls of each screen, and of each dialog that they open, and double-taps them all.
import type { Page } from '@playwright/test';
import { button, CARD, open, OTHER_CARD, SET, THUMBS } from './support/actions.ts';
import { doubleTap } from './support/fingers.ts';
import { expect, test } from './support/test.ts';

test.use({ ...THUMBS, reducedMotion: 'reduce' });

const CONTROL = 'a[href],button,summary,[role=button],[type=checkbox],[type=radio]';
const FRAME = ['Lô Tô', 'English', 'Cài đặt', 'Cách chơi'];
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

/** What is stored, the address, and a button that shows when the screen is ready. */
const SCREENS = {
  'the welcome and the settings': [{}, './?card=wrong', 'Ẩn thông báo'],
  'the cards': [HAND, './', 'Hoàn tác'],
  'the host’s panel': [{ ...ROUND, settings: HOST }, './', 'Dò vé'],
  'the real bag': [{ called: [10], settings: { masterMode: true, realBag: true } }, './', 'Dò vé'],
  'the stage': [{ ...ROUND, settings: HOST }, 'stage/', 'Xổ số'],
  'the print page': [{}, `print/?set=${SET}&count=2`, 'In ngay'],
  'the rules': [{}, 'rules/', 'Cài đặt'],
};

/** Labels each control that a finger can reach now with its words, and says where they are. */
const survey = (page: Page) =>
  page.evaluate((selector) => {
    const modal = [...document.querySelectorAll('dialog:modal')].at(-1);
    for (const old of document.querySelectorAll('[data-words]')) old.removeAttribute('data-words');
    const names = [];
    for (const control of (modal ?? document).querySelectorAll(selector)) {
      // The first and last cells of a card or a board stand for the rest.
      const grid =
        control.closest('table') && (control.closest('[role=group]') ?? control.closest('table'));
      const inner = [...(grid?.querySelectorAll('button') ?? [])].slice(1, -1).includes(control);
      const shown = control.checkVisibility({ visibilityProperty: true });
      if (inner || !shown || control.matches(':disabled,[aria-disabled],.sr-only')) continue;
      const words = control.ariaLabel ?? (control.closest('label') ?? control).textContent;
      let name = words.trim().replace(/[\s"]+/g, ' ');
      while (names.includes(name)) name += '+';
      control.setAttribute('data-words', name);
      names.push(name);
    }
    const { lang, dataset } = document.documentElement;
    return {
      names,
      dialog: modal?.ariaLabel,
      look: [location.pathname, lang, dataset.text].join(),
    };
  }, CONTROL);

/** Notes in `window.felt` whatever a touch reaches that could act on it. */
function feelTouches(selector: string) {
  window.felt = [];
  window.print = () => undefined;
  for (const type of ['pointerdown', 'click']) {
    const note = ({ target }) => {
      const control = target.matches('dialog') ? target : target.closest(`${selector},label,input`);
      if (control) window.felt.push(`${type} on ${control.outerHTML.slice(0, 120)}`);
    };
    addEventListener(type, note, { capture: true });
  }
}

/** Gives a function that waits until the code that a tap asked for has come and been drawn. */
function watchLoading(page: Page) {
  const loading = new Set();
  page.on('request', (request) => /\.(js|css)$/.test(request.url()) && loading.add(request));
  page.on('requestfinished', (request) => loading.delete(request));
  page.on('requestfailed', (request) => loading.delete(request));
  page.on('load', () => loading.clear());
  return async () => {
    do await page.evaluate(() => new Promise(requestAnimationFrame));
    while (loading.size);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
}

for (const textSize of ['normal', 'larger']) {
  for (const [screen, [saved, address, sign]] of Object.entries(SCREENS)) {
    test(`a double tap counts once on ${screen}, at the ${textSize} size`, async ({
      page,
      site,
    }) => {
      test.slow();
      await page.addInitScript(feelTouches, CONTROL);
      const loaded = watchLoading(page);
      const felt = () => page.evaluate(() => window.felt.splice(0));
      const control = (name) => page.locator(`[data-words="${name}"]`);
      const session = await page.context().newCDPSession(page);
      // The frame is the same on every page, so only the first screen goes through it.
      const skipped = screen.includes('settings') ? [] : FRAME;

      async function openDialog(opener: string) {
        await control(opener).tap();
        await expect(page.locator('dialog:modal').first()).toBeVisible();
        await loaded();
        return survey(page);
      }

      async function startAfresh(opener?: string) {
        await page.goto('about:blank');
        const origin = new URL(site.url).origin;
        await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
        const settings = { voiceEnabledMaster: false, voiceEnabledPlayer: false, textSize };
        await open(page, { ...saved, settings: { ...saved.settings, ...settings } }, address);
        await expect(button(page, sign).first()).toBeEnabled();
        await loaded();
        const found = await survey(page);
        return opener ? openDialog(opener) : found;
      }

      /** Double-taps all that is on the screen, or in one dialog. Gives the openers of dialogs. */
      async function tapAll(opener?: string) {
        const start = await startAfresh(opener);
        const left = new Set(start.names.filter((name) => !skipped.includes(name)));
        const openers = new Map();
        const nextIn = ({ dialog, look, names }) =>
          dialog === start.dialog && look === start.look
            ? [...left].find((name) => names.includes(name))
            : undefined;

        expect(left.size).toBeGreaterThan(0);
        let now = start;
        while (left.size) {
          // Loading is slow, so a screen is used for as long as it has controls that are left.
          const name = nextIn(now) ?? nextIn(await startAfresh(opener));
          expect(left.delete(name), `${[...left].join()} can be reached`).toBe(true);
          await felt();
          await doubleTap(control(name), async () => {
            await loaded();
            expect(await felt(), `the first half on ${name}`).not.toEqual([]);
          });
          expect.soft(await felt(), `the second half on ${name}`).toEqual([]);
          now = await survey(page);
          if (now.dialog && now.dialog !== start.dialog) {
            if (!openers.has(now.dialog)) openers.set(now.dialog, name);
            await page.keyboard.press('Escape');
            await loaded();
            now = await survey(page);
          }
        }
        return openers.values();
      }

      for (const opener of await tapAll()) await tapAll(opener);
    });
  }
}
