// For the records that the first page reads. The rest use valibot, which is one module: imported
// from here, it would bring along every kind of schema that any later page uses.

export type Guard<T> = (data: unknown) => data is T;

export const isFields = (data: unknown): data is Record<string, unknown> =>
  typeof data === 'object' && data !== null && !Array.isArray(data);

export const isFlag = (data: unknown): data is boolean => typeof data === 'boolean';

export const isText = (data: unknown): data is string => typeof data === 'string';

export const isWhole = (data: unknown): data is number => Number.isInteger(data);

export const oneOf =
  <T>(options: readonly T[]): Guard<T> =>
  (data): data is T =>
    options.includes(data as T);

export const listOf =
  <T>(isItem: Guard<T>): Guard<T[]> =>
  (data): data is T[] =>
    Array.isArray(data) && data.every(isItem);

/** The data, if it is what it should be. Otherwise it throws, as a restorer does. */
export function sound<T>(data: unknown, isSound: Guard<T>): T {
  if (isSound(data)) return data;
  throw new TypeError('Damaged');
}
