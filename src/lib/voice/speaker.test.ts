import { afterEach, expect, test, vi } from 'vitest';
import { chantLine, effectLine, numberLine } from './lines.ts';
import { Speaker } from './speaker.ts';

const PACKS = [
  { id: 'plain', replaces: [], verses: [] },
  { id: 'singer', replaces: ['retired'], verses: ['chant-south-ba-1'] },
];

afterEach(() => void vi.unstubAllGlobals());

/** A speaker over an audio element that plays any address but those with "lost" in them. */
function setUp(settings = {}) {
  const [played, reports] = [[], []];
  vi.stubGlobal('window', {});
  vi.stubGlobal('addEventListener', () => undefined);
  vi.stubGlobal(
    'Audio',
    class {
      pause() {}
      load() {}
      removeAttribute() {}
      play() {
        played.push(this.src);
        return Promise.resolve().then(() =>
          (this.src.includes('lost') ? this.onerror : this.onended)?.(),
        );
      }
    },
  );
  const speaker = new Speaker({
    base: '/',
    packs: PACKS,
    settings: () => ({
      voice: '',
      voiceEnabledMaster: true,
      voiceEnabledPlayer: true,
      ...settings,
    }),
    report: (outcome) => reports.push(outcome),
  });
  return { speaker, played, reports };
}

test.each([
  ['a pack without verses', { voice: 'plain' }, 'chant-south-ba-1'],
  ['a pack without that verse', { voice: 'singer' }, 'chant-north-ba-1'],
  ['a muted voice', { voice: 'singer', voiceEnabledMaster: false }, 'chant-south-ba-1'],
])('with %s a verse is done at once, unheard', (_, settings, clip) => {
  const { speaker, played } = setUp(settings);
  const done = vi.fn();
  speaker.say({ ...chantLine({ clip, lines: [] }), done });
  expect([done.mock.calls, played]).toEqual([[[false]], []]);
});

test('a pack says the verse that it has, also for one who chose the pack it replaced', async () => {
  const { speaker, played } = setUp({ voice: 'retired' });
  const done = vi.fn();
  speaker.say({ ...chantLine({ clip: 'chant-south-ba-1', lines: [] }), done });
  await speaker.whenQuiet();
  expect([done.mock.calls, played]).toEqual([[[true]], ['/audio/singer/chant-south-ba-1.mp3']]);
});

test('an effect follows the number, and its failure troubles nobody', async () => {
  const { speaker, played, reports } = setUp();
  speaker.say(numberLine(7, false));
  speaker.say(effectLine('/lost.wav'));
  await speaker.whenQuiet();
  expect([played, reports]).toEqual([['/audio/plain/7.mp3', '/lost.wav'], ['ended']]);
});

test('an effect minds the host’s switch, even when the chime is on', () => {
  const { speaker, played } = setUp({ voiceEnabledMaster: false, chime: true });
  speaker.say(effectLine('/drum.wav'));
  expect(played).toEqual([]);
});

test('a number taken back from a backlog is dropped, and the others are said', async () => {
  const { speaker, played } = setUp();
  const called = new Set([1, 2, 3]);
  for (const n of called) speaker.say({ ...numberLine(n, false), stillTrue: () => called.has(n) });
  called.delete(3);
  speaker.dropStale();
  await speaker.whenQuiet();
  expect(played).toEqual(['/audio/plain/1.mp3', '/audio/plain/2.mp3']);
});
