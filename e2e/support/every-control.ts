// Finds the controls of a screen, and of each dialog that they open, and double-taps them all.
import type { Page } from '@playwright/test';
import { doubleTapAt, spotOf } from './fingers.ts';
import { expect } from './test.ts';

const CONTROL = 'a[href],button,summary,[role=button],[type=checkbox],[type=radio]';

/** Labels each control that a finger can reach now with its words, and says where they are. */
const survey = (page: Page, within: string) =>
  page.evaluate(
    ([selector, part]) => {
      const modal = [...document.querySelectorAll('dialog:modal')].at(-1);
      for (const old of document.querySelectorAll('[data-words]'))
        old.removeAttribute('data-words');
      const names = [];
      for (const control of (modal ?? document).querySelectorAll(selector)) {
        // The first and last cells of a card or a board stand for the rest.
        const grid =
          control.closest('table') && (control.closest('[role=group]') ?? control.closest('table'));
        const inner = [...(grid?.querySelectorAll('button') ?? [])].slice(1, -1).includes(control);
        const shown = control.checkVisibility({ visibilityProperty: true });
        // The guard ends with the page, so it cannot cover a link that loads a new one.
        if (control.hasAttribute('data-sveltekit-reload')) continue;
        if (!modal && !control.closest(part)) continue;
        if (inner || !shown || control.matches(':disabled,[aria-disabled],.sr-only')) continue;
        const words = grid
          ? 'a cell'
          : (control.ariaLabel ?? (control.closest('label') ?? control).textContent);
        let name = words
          .trim()
          .replace(/[\s"]+/g, ' ')
          .replace(/\d{6}/, 'CODE');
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
    },
    [CONTROL, within],
  );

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

/** `show` brings a browser with empty storage to the screen. `within` leaves out what other screens cover. */
export async function doubleTapAll(
  page: Page,
  address: string,
  within: string,
  show: () => Promise<unknown>,
) {
  await page.addInitScript(feelTouches, CONTROL);
  // A tab that a link opens would put this one in the background, where it draws few frames.
  page.context().on('page', (tab) => void tab.close().then(() => page.bringToFront()));
  const loaded = watchLoading(page);
  const felt = () => page.evaluate(() => window.felt.splice(0));
  const control = (name) => page.locator(`[data-words="${name}"]`);
  const session = await page.context().newCDPSession(page);

  async function settle() {
    await loaded();
    return survey(page, within);
  }

  async function startAfresh(opener?: string) {
    await page.goto('about:blank');
    const { origin } = new URL(address);
    await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
    await show();
    const found = await settle();
    if (!opener) return found;
    await control(opener).click();
    await expect(page.locator('dialog:modal').first()).toBeVisible();
    return settle();
  }

  async function doubleTap(name: string) {
    // The stage hides its buttons until there is some input.
    await page.keyboard.press('Shift');
    const spot = await spotOf(control(name));
    await felt();
    await doubleTapAt(page, spot, async () => {
      await loaded();
      expect(await felt(), `the first half on ${name}`).not.toEqual([]);
    });
    expect.soft(await felt(), `the second half on ${name}`).toEqual([]);
  }

  /** Goes through the screen, or one of its dialogs. Gives the controls that opened a dialog. */
  async function goThrough(opener?: string) {
    const start = await startAfresh(opener);
    const left = new Set(start.names);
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
      await doubleTap(name);
      now = await survey(page, within);
      const opened = now.dialog && now.dialog !== start.dialog;
      if (opened && !openers.has(now.dialog)) openers.set(now.dialog, name);
      // The stage's claim desk is no dialog, and closes by the same key.
      if (opened || !opener) {
        await page.keyboard.press('Escape');
        now = await settle();
      }
    }
    return openers.values();
  }

  for (const opener of await goThrough()) await goThrough(opener);
}
