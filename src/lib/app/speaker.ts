import { m } from '#lib/paraglide/messages.js';
import type { Playback } from '#lib/voice/attempt.ts';
import { Speaker } from '#lib/voice/speaker.ts';
import { appAddress } from './address.ts';
import type { App } from './app.svelte.ts';

const NOTICE = 'sound';

function createSpeaker(app: App): Speaker {
  /** Whether the present run of failures has been reported. */
  let warned = false;

  function report(outcome: Playback, retry: () => void): void {
    if (outcome === 'stopped') return;
    if (outcome === 'ended') {
      if (warned) app.notices.dismiss(NOTICE);
      warned = false;
      return;
    }
    if (warned && !app.notices.shown.some(({ id }) => id === NOTICE)) return;
    warned = true;
    const run = (): void => {
      warned = false;
      retry();
    };
    const text = outcome === 'blocked' ? m.sound_blocked : m.sound_missing;
    app.notices.show({ id: NOTICE, text, action: { label: m.sound_turn_on, run } });
  }

  const speaker = new Speaker({ base: appAddress(), settings: () => app.settings, report });
  app.settingsRecord.subscribe(() => speaker.dropStale());
  return speaker;
}

/** The tab's one voice, joined to its settings and notices. */
export const speakerOf = (app: App): Speaker => app.service(createSpeaker);
