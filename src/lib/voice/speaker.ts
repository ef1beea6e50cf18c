import type { Playback } from './attempt.ts';
import { AudioElement } from './audio-element.ts';
import { DeviceVoice, findDeviceVoice } from './device-voice.ts';
import type { Line } from './lines.ts';
import { pickPack } from './pack.ts';
import { wordsOf } from './phrases.ts';
import { VoiceQueue } from './queue.ts';

export interface VoiceSettings {
  readonly voice: string;
  readonly voiceEnabledMaster: boolean;
  readonly voiceEnabledPlayer: boolean;
}

export interface SpeakerPorts {
  /** The app's address, under which the packs are. */
  readonly base: string;
  settings(): VoiceSettings;
  /** Reports how a clip ended. `retry` must be called from a tap. */
  report(outcome: Playback, retry: () => void): void;
}

/** The tab's voice: it joins the queue to the settings, the clips and the audio element. */
export class Speaker {
  readonly #ports: SpeakerPorts;
  readonly #audio = new AudioElement();
  readonly #device = new DeviceVoice();
  readonly #queue: VoiceQueue;

  constructor(ports: SpeakerPorts) {
    this.#ports = ports;
    this.#queue = new VoiceQueue({
      play: (clip, line) => this.#play(clip, line),
      stop: () => {
        this.#audio.stop();
        this.#device.stop();
      },
    });
    // Asking now has the browser list its voices before the first number.
    findDeviceVoice(ports.settings().voice);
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

  /** Drops what is no longer true, or has been muted. */
  dropStale(): void {
    this.silence((line) => line.stillTrue?.() === false || this.#isMuted(line));
  }

  whenQuiet(): Promise<void> {
    return this.#queue.whenQuiet();
  }

  #isMuted({ owner }: Line): boolean {
    const { voiceEnabledMaster, voiceEnabledPlayer } = this.#ports.settings();
    return !{ host: voiceEnabledMaster, player: voiceEnabledPlayer, preview: true }[owner];
  }

  /** A device's voice that is gone, or fails, falls back to the default pack's clip. */
  async #sound(clip: string, { voice, words, pitch = 1 }: Line): Promise<Playback> {
    const id = voice ?? this.#ports.settings().voice;
    const onDevice = findDeviceVoice(id);
    if (onDevice) {
      const outcome = await this.#device.say(words ?? wordsOf(clip), onDevice, pitch);
      if (outcome !== 'missing') return outcome;
    }
    const pack = pickPack(__VOICE_PACKS__, id);
    if (!pack) return 'missing';
    return this.#audio.play(`${this.#ports.base}audio/${pack.id}/${clip}.mp3`, pitch);
  }

  async #play(clip: string, line: Line): Promise<boolean> {
    const outcome = await this.#sound(clip, line);
    this.#ports.report(outcome, () => {
      this.#audio.unlock();
      if (line.kind !== 'chant' && line.stillTrue?.() !== false) this.say(line);
    });
    return outcome === 'ended';
  }
}
