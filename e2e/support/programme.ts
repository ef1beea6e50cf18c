import type { Page } from '@playwright/test';
import { press } from './actions.ts';

export const prize = (page: Page, round: number) =>
  page.getByLabel(new RegExp(`^Giải ván ${round}\\b`));
export const count = (page: Page, round: number) =>
  page.getByLabel(`Số lượng giải ván ${round}`, { exact: true });
export const understood = (page: Page) => page.getByLabel('Máy hiểu là').locator('tbody tr');

/** The open programme's main prizes, each as "Ly x5". */
export async function prizes(page: Page) {
  const valuesOf = (label: RegExp) =>
    page.getByLabel(label).evaluateAll((all: HTMLInputElement[]) => all.map(({ value }) => value));
  const counts = await valuesOf(/^Số lượng giải ván/);
  return (await valuesOf(/^Giải ván/)).map((name, at) => `${name} x${counts[at]}`);
}

export async function paste(page: Page, what: 'giải' | 'tên', text: string) {
  await press(page, `Dán danh sách ${what}`);
  await page.getByLabel('Nội dung dán').fill(text);
}

export async function choosePicture(page: Page, buttonName: string, file) {
  const chooser = page.waitForEvent('filechooser');
  await press(page, buttonName);
  await (await chooser).setFiles(file);
}

/** All the values in a store of IndexedDB. Looking creates no database. */
export const storedIn = (page: Page, database: string, store: string) =>
  page.evaluate(
    async ([database, store]) => {
      if (!(await indexedDB.databases()).some(({ name }) => name === database)) return [];
      const answer = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const opened = await answer(indexedDB.open(database));
      return answer(opened.transaction(store).objectStore(store).getAll());
    },
    [database, store],
  );
