import { afterEach, expect, test, vi } from 'vitest';
import { browserCopies } from './copies.ts';

const transact = vi.hoisted(() => vi.fn(() => Promise.resolve()));
vi.mock('idb-keyval', () => ({ createStore: () => transact }));

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.clearAllMocks();
});

test.each([
  ['a tab in view writes its copy after the tap', false, 0],
  ['a hidden tab, whose timers are held back, writes at once', true, 1],
])('%s', async (_, hidden, atOnce) => {
  vi.useFakeTimers();
  vi.stubGlobal('document', { hidden });
  vi.stubGlobal('BroadcastChannel', class {});
  const kept = browserCopies().write('loto', { text: '1', stamp: 1 });
  expect(transact).toHaveBeenCalledTimes(atOnce);
  await vi.runAllTimersAsync();
  expect([await kept, transact.mock.calls.length]).toEqual([true, 1]);
});
