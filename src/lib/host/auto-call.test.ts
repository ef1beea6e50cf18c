import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { AutoCall } from './auto-call.svelte.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());
const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);

function setUp() {
  const world = { seconds: 3, draws: 0, voice: Promise.resolve() };
  const auto = new AutoCall({
    seconds: () => world.seconds,
    whenQuiet: () => world.voice,
    draw() {
      world.draws++;
      auto.restart();
    },
  });
  auto.start();
  return { auto, world };
}

test('counts down and draws, on one timer however often it is started', async () => {
  const { auto, world } = setUp();
  auto.start();
  await pass(2);
  expect([auto.secondsLeft, world.draws, vi.getTimerCount()]).toEqual([1, 0, 1]);
  await pass(7);
  expect(world.draws).toBe(3);
  auto.stop();
  expect(vi.getTimerCount()).toBe(0);
});

test('while held it stays on, and afterwards counts afresh at the new speed', async () => {
  const { auto, world } = setUp();
  auto.hold(true);
  world.seconds = 2;
  await pass(60);
  auto.hold(false);
  expect([auto.running, world.draws]).toEqual([true, 0]);
  await pass(2);
  expect(world.draws).toBe(1);
});

test.each([
  [false, 1],
  [true, 0],
])('waits for the voice (stopped meanwhile: %s)', async (stopped, draws) => {
  const { auto, world } = setUp();
  const { promise, resolve } = Promise.withResolvers();
  world.voice = promise;
  await pass(30);
  expect(world.draws).toBe(0);
  if (stopped) auto.stop();
  resolve();
  await pass(0);
  expect(world.draws).toBe(draws);
});
