import { on } from 'svelte/events';

const STEPS: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Arrow keys move among the buttons of the tables inside, over blanks; Tab stops only once. */
export function gridKeys(grid: HTMLElement): () => void {
  const buttons = (): HTMLButtonElement[] => [...grid.querySelectorAll('button')];

  function neighbour(from: Element, key: string): HTMLButtonElement | undefined {
    const all = buttons();
    const cell = from.closest('td');
    if (key === 'End') return all.at(-1);
    const step = STEPS[key];
    if (key === 'Home' || (step && !cell)) return all[0];
    if (!step || !cell) return undefined;
    if (step[1]) return all[all.findIndex((button) => button === from) + step[1]];
    // By where cells stand, since large print leaves the blanks out.
    const column = all.filter((button) => button.closest('td')?.offsetLeft === cell.offsetLeft);
    return column[column.findIndex((button) => button === from) + step[0]];
  }

  const stopKeys = on(grid, 'keydown', (event) => {
    if (event.altKey || event.metaKey || !(event.target instanceof Element)) return;
    const next = neighbour(event.target, event.key);
    if (next || event.key in STEPS) event.preventDefault();
    next?.focus();
  });
  const stopFocus = on(grid, 'focusin', ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    for (const button of grid.querySelectorAll<HTMLElement>('button[tabindex="0"]')) {
      button.tabIndex = -1;
    }
    target.tabIndex = 0;
  });
  return () => {
    stopKeys();
    stopFocus();
  };
}
