import { appAddress } from '#lib/app/address.ts';
import type { App } from '#lib/app/app.svelte.ts';
import { m } from '#lib/paraglide/messages.js';
import type { Playback } from './attempt.ts';
import { AudioElement } from './audio-element.ts';
import { DeviceVoice, findDeviceVoice } from './device-voice.ts';
import type { Line } from './lines.ts';
import { pickPack } from './pack.ts';
import { wordsOf } from './phrases.ts';
import { VoiceQueue } from './queue.ts';

const NOTICE = 'sound';

/** The tab's voice: it joins the queue to the settings, the clips and the audio element. */
export class Speaker {
  readonly #app: App;
  readonly #audio = new AudioElement();
  readonly #device = new DeviceVoice();
  readonly #queue: VoiceQueue;
  /** Whether the present run of failures has been reported. */
  #warned = false;

  constructor(app: App) {
    this.#app = app;
    this.#queue = new VoiceQueue({
      play: (clip, line) => this.#play(clip, line),
      stop: () => {
        this.#audio.stop();
        this.#device.stop();
      },
    });
    // Asking now has the browser list its voices before the first number.
    findDeviceVoice(app.settings.voice);
    app.settingsRecord.subscribe(() => this.silence((line) => this.#isMuted(line)));
    for (const gesture of ['click', 'keydown']) {
      addEventListener(gesture, () => this.#audio.unlock(), { capture: true, once: true });
    }
  }

  say(line: Line): void {
    if (this.#isMuted(line)) line.done?.(false);
    else this.#queue.say(line);
  }

  silence(matches: (line: Line) => boolean = () => true): void {
    this.#queue.silence(matches);
  }

  dropStale(): void {
    this.silence((line) => line.stillTrue?.() === false);
  }

  whenQuiet(): Promise<void> {
    return this.#queue.whenQuiet();
  }

  #isMuted({ owner }: Line): boolean {
    const { voiceEnabledMaster, voiceEnabledPlayer } = this.#app.settings;
    return !{ host: voiceEnabledMaster, player: voiceEnabledPlayer, preview: true }[owner];
  }

  /** A device's voice that is gone, or fails, falls back to the default pack's clip. */
  async #sound(clip: string, { voice, words, pitch = 1 }: Line): Promise<Playback> {
    const id = voice ?? this.#app.settings.voice;
    const onDevice = findDeviceVoice(id);
    if (onDevice) {
      const outcome = await this.#device.say(words ?? wordsOf(clip), onDevice, pitch);
      if (outcome !== 'missing') return outcome;
    }
    const pack = pickPack(__VOICE_PACKS__, id);
    if (!pack) return 'missing';
    return this.#audio.play(`${appAddress()}audio/${pack.id}/${clip}.mp3`, pitch);
  }

  async #play(clip: string, line: Line): Promise<boolean> {
    const outcome = await this.#sound(clip, line);
    if (outcome === 'ended' && this.#warned) {
      this.#warned = false;
      this.#app.notices.dismiss(NOTICE);
    } else if (outcome === 'blocked' || outcome === 'missing') {
      this.#warn(outcome === 'blocked' ? m.sound_blocked : m.sound_missing, line);
    }
    return outcome === 'ended';
  }

  #warn(text: () => string, line: Line): void {
    const showing = this.#app.notices.shown.some(({ id }) => id === NOTICE);
    if (this.#warned && !showing) return;
    this.#warned = true;
    const run = (): void => {
      this.#warned = false;
      this.#audio.unlock();
      if (line.kind !== 'chant' && line.stillTrue?.() !== false) this.say(line);
    };
    this.#app.notices.show({ id: NOTICE, text, action: { label: m.sound_turn_on, run } });
  }
}
