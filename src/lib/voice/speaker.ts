import { chimeUrl } from './chime.ts';
import { findDeviceVoice } from './device-voice.ts';
import type { Line } from './lines.ts';
import type { VoicePack } from './pack.ts';
import { VoiceQueue } from './queue.ts';
import { Voices, type Outcome } from './voices.ts';

export interface VoiceSettings {
  readonly voice: string;
  readonly voiceEnabledMaster: boolean;
  readonly voiceEnabledPlayer: boolean;
  readonly chime: boolean;
}

export interface SpeakerPorts {
  /** The app's address, under which the packs are. */
  readonly base: string;
  readonly packs: readonly VoicePack[];
  settings(): VoiceSettings;
  /** Reports how a clip ended. `retry` must be called from a tap. */
  report(outcome: Outcome, retry: () => void): void;
}

/** Their failure is no news: a verse is then read from the screen, and an effect is decoration. */
const UNREPORTED: readonly Line['kind'][] = ['chant', 'effect'];

/** The tab's voice: it joins the queue to the settings and the voices. */
export class Speaker {
  readonly #ports: SpeakerPorts;
  readonly #voices: Voices;
  readonly #queue: VoiceQueue;

  constructor(ports: SpeakerPorts) {
    this.#ports = ports;
    const voices = (this.#voices = new Voices(ports.base, ports.packs));
    this.#queue = new VoiceQueue({
      play: (clip, line, brief) => this.#play(clip, line, brief),
      stop: () => voices.stop(),
      hurry: () => voices.hurry(),
    });
    // Asking now has the browser list its voices before the first number.
    findDeviceVoice(this.#voice);
    for (const gesture of ['click', 'keydown']) {
      addEventListener(gesture, () => voices.unlock(this.#voice), { capture: true });
    }
  }

  /** A line that is muted, or a verse that the voice cannot say, is done at once, unheard. */
  say(asked: Line): void {
    const line = this.#orChime(asked);
    const sayable =
      line.kind !== 'chant' || line.clips.every((clip) => this.#voices.canSing(this.#voice, clip));
    if (sayable && !this.#isMuted(line)) this.#queue.say(line);
    else line.done?.(false);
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

  get #voice(): string {
    return this.#ports.settings().voice;
  }

  #orChime(line: Line): Line {
    const chimes = line.kind === 'number' && this.#isMuted(line) && this.#ports.settings().chime;
    return chimes ? { ...line, kind: 'chime', clips: [chimeUrl()], twice: false } : line;
  }

  #isMuted({ kind, owner }: Line): boolean {
    const { voiceEnabledMaster, voiceEnabledPlayer, chime } = this.#ports.settings();
    if (kind === 'chime') return !chime;
    return !{ host: voiceEnabledMaster, player: voiceEnabledPlayer, preview: true }[owner];
  }

  async #play(clip: string, line: Line, brief: boolean): Promise<boolean> {
    const outcome = await this.#voices.play(line.voice ?? this.#voice, clip, line, brief);
    if (!UNREPORTED.includes(line.kind)) {
      this.#ports.report(outcome, () => {
        if (line.stillTrue?.() !== false) this.say(line);
      });
    }
    return outcome === 'ended' || outcome === 'standIn';
  }
}
