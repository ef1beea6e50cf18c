import { on } from 'svelte/events';
import type { Playback } from './audio-element.ts';

const PREFIX = 'device:';
/** Some devices list a voice that never starts, or never report its end. */
const START_MS = 1500;
const END_MS = 12_000;

export const deviceVoiceId = (voice: SpeechSynthesisVoice): string => PREFIX + voice.voiceURI;

/** The device's own Vietnamese voices, without those that would send the words to a service. */
export const deviceVoices = (): SpeechSynthesisVoice[] =>
  'speechSynthesis' in window
    ? speechSynthesis
        .getVoices()
        .filter(({ lang, localService }) => localService && /^vi\b|^vi_/i.test(lang))
    : [];

export const findDeviceVoice = (id: string): SpeechSynthesisVoice | undefined =>
  id.startsWith(PREFIX) ? deviceVoices().find((voice) => deviceVoiceId(voice) === id) : undefined;

/** Browsers list their voices some time after they are first asked. */
export const onDeviceVoices = (listener: () => void): (() => void) | undefined =>
  'speechSynthesis' in window ? on(speechSynthesis, 'voiceschanged', listener) : undefined;

/** Speaks through the device's own synthesiser. */
export class DeviceVoice {
  #finish: ((outcome: Playback) => void) | undefined;

  say(text: string, voice: SpeechSynthesisVoice, pitch: number): Promise<Playback> {
    this.stop();
    return new Promise((resolve) => {
      const finish = (outcome: Playback): void => {
        if (this.#finish !== finish) return;
        this.#finish = undefined;
        clearTimeout(watchdog);
        if (outcome !== 'ended') speechSynthesis.cancel();
        resolve(outcome);
      };
      let watchdog = setTimeout(() => finish('missing'), START_MS);
      this.#finish = finish;

      const utterance = new SpeechSynthesisUtterance(text);
      Object.assign(utterance, { voice, lang: voice.lang, pitch });
      utterance.onstart = () => {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => finish('ended'), END_MS);
      };
      utterance.onend = () => finish('ended');
      utterance.onerror = () => finish('missing');
      speechSynthesis.speak(utterance);
    });
  }

  stop(): void {
    this.#finish?.('stopped');
  }
}
