import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SAMPLE_RATE } from '#lib/voice/wav.ts';
import { Listeners } from '#lib/storage/listeners.ts';
import { playEffects } from './effects.ts';
import { mix } from '#lib/music/mix.ts';
import { fanfare, tally, unveiling } from './tunes.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const verdict = { numbers: [1, 2, 3, 4, 5], missing: [], outcome: 'onTime' };

function stage(leads = true) {
  const listeners = new Listeners();
  const speaker = { say: vi.fn(), silence: vi.fn() };
  const table = { view: { claims: [] }, on: (listener) => listeners.add(listener) };
  playEffects(table as never, speaker, () => leads);
  const tell = (type, here = true) => listeners.tell({ type, claim: { verdict } }, here);
  const soundsAfter = (ms) => (vi.advanceTimersByTime(ms), speaker.say.mock.calls.length);
  return { tell, soundsAfter, speaker };
}

test('a claim and a win each sound once, on the leading stage only', () => {
  const [first, second] = [stage(), stage(false)];
  for (const { tell, soundsAfter } of [first, second]) {
    for (const type of ['called', 'claimed', 'won']) {
      tell(type);
      soundsAfter(1);
    }
  }
  expect([first.soundsAfter(9000), second.soundsAfter(9000)]).toEqual([2, 0]);
});

test('nothing covers a number that another window is saying', () => {
  const { tell, soundsAfter } = stage();
  tell('called', false);
  tell('claimed', false);
  expect(soundsAfter(500)).toBe(0);
  tell('won', false);
  expect(soundsAfter(3000)).toBe(0);
  expect(soundsAfter(1000)).toBe(1);
});

test('a draw in another window cuts the fanfare, or drops it', () => {
  const { tell, soundsAfter, speaker } = stage();
  tell('won', false);
  speaker.silence.mockClear();
  tell('called', false);
  expect(soundsAfter(9000)).toBe(0);
  const [[matches]] = speaker.silence.mock.calls;
  expect([matches({ kind: 'effect' }), matches({ kind: 'number' })]).toEqual([true, false]);
});

test('every tune is short, never clips, and ends in silence', () => {
  const numbers = Array.from({ length: 15 }, (_, index) => index + 1);
  const short = { numbers, missing: [7], outcome: 'incomplete' };
  const verdicts = [verdict, { ...verdict, outcome: 'late' }, short];
  for (const notes of [fanfare(), unveiling(), ...verdicts.map((each) => tally(each as never))]) {
    const samples = mix(notes);
    expect(samples.length / SAMPLE_RATE).toBeLessThan(4);
    expect(samples.every((sample) => Math.abs(sample) < 0.71)).toBe(true);
    expect(Math.abs(samples.at(-1))).toBeLessThan(0.01);
  }
});
