export const LAST_NUMBER = 90;
export const ROW_SIZE = 5;

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const NUMBERS: readonly number[] = range(LAST_NUMBER).map((index) => index + 1);

export const isNumber = (value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= LAST_NUMBER;

/** The columns are 1–9, 10–19, …, 70–79 and 80–90. */
export const columnOf = (number: number): number => Math.min(8, Math.floor(number / 10));

export const COLUMNS: readonly (readonly number[])[] = range(9).map((column) =>
  NUMBERS.filter((number) => columnOf(number) === column),
);

export const ascending = (numbers: Iterable<number>): number[] =>
  [...numbers].sort((a, b) => a - b);

export const allDifferent = (items: readonly unknown[]): boolean =>
  new Set(items).size === items.length;

/** An item that must be there. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at ${index}`);
  return item;
}
