import type { Playback } from './attempt.ts';
import { AudioElement } from './audio-element.ts';
import { DeviceVoice, findDeviceVoice } from './device-voice.ts';
import type { Line } from './lines.ts';
import { pickPack, type VoicePack } from './pack.ts';
import { wordsOf } from './phrases.ts';
import { isSung, OWN_VOICE, readTake } from './takes.ts';
import { wavUrl } from './wav.ts';

/** `standIn` was heard to its end, but in another pack's voice. */
export type Outcome = Playback | 'standIn';

/** Finds a clip's sound: in the chosen voice, else in its pack, else in any pack kept offline. */
export class Voices {
  readonly #base: string;
  readonly #packs: readonly VoicePack[];
  readonly #audio = new AudioElement();
  readonly #device = new DeviceVoice();
  /** Counts stops, so that a clip stopped while it was being looked up never starts. */
  #stops = 0;
  #singing = false;
  #hurried = false;
  /** A pack that has failed. A dead network would make each of its clips wait for a time-out. */
  #failed: VoicePack | undefined;

  /** `base` is the app's address, under which the packs are. */
  constructor(base: string, packs: readonly VoicePack[]) {
    this.#base = base;
    this.#packs = packs;
  }

  /** Call during a tap. */
  unlock(voice: string): void {
    this.#audio.unlock();
    if (findDeviceVoice(voice)) this.#device.unlock();
  }

  canSing(voice: string, verse: string): boolean {
    return Boolean(findDeviceVoice(voice) ?? pickPack(this.#packs, voice)?.verses.includes(verse));
  }

  async play(voice: string, clip: string, line: Line, brief: boolean): Promise<Outcome> {
    if (line.kind === 'effect' || line.kind === 'chime') return this.#audio.play(clip, 1);
    const { words = wordsOf(clip), pitch = 1 } = line;
    const onDevice = findDeviceVoice(voice);
    const stops = this.#stops;
    let outcome: Playback = 'missing';
    this.#hurried = brief;
    if (onDevice) outcome = await this.#device.say(words, onDevice, pitch);
    else if (voice === OWN_VOICE) outcome = await this.#playTake(clip, pitch);
    if (stops !== this.#stops) return 'stopped';
    return outcome === 'missing' ? this.#playPack(voice, clip, line) : outcome;
  }

  stop(): void {
    this.#stops++;
    this.#audio.stop();
    this.#device.stop();
  }

  hurry(): void {
    this.#hurried = true;
    if (this.#singing) this.#audio.stop();
  }

  /** A song that there is no time for counts as missing, so that a pack says its number. */
  async #playTake(clip: string, pitch: number): Promise<Playback> {
    const stops = this.#stops;
    const take = await readTake(clip);
    const song = take !== undefined && isSung(take);
    if (!take || stops !== this.#stops || (song && this.#hurried)) return 'missing';
    const url = wavUrl(take.wav);
    this.#singing = song;
    const outcome = await this.#audio.play(url, pitch);
    this.#singing = false;
    URL.revokeObjectURL(url);
    return outcome === 'stopped' ? 'missing' : outcome;
  }

  async #playPack(voice: string, clip: string, { kind, pitch = 1 }: Line): Promise<Outcome> {
    const chosen = pickPack(this.#packs, voice);
    if (!chosen || (kind === 'chant' && !chosen.verses.includes(clip))) return 'missing';
    const play = (pack: VoicePack): Promise<Playback> =>
      this.#audio.play(this.#urlOf(pack, clip), pitch);
    if (kind === 'chant' || kind === 'preview') return play(chosen);

    const stops = this.#stops;
    const failedBefore = this.#failed === chosen;
    if (!failedBefore) {
      const outcome = await play(chosen);
      if (outcome !== 'missing') return outcome;
      this.#failed = chosen;
    }
    const kept = await this.#firstKept([chosen, ...this.#packs], clip);
    if (stops !== this.#stops) return 'stopped';
    if (!kept && !failedBefore) return 'missing';
    const pack = kept ?? chosen;
    const outcome = await play(pack);
    return outcome === 'ended' && pack !== chosen ? 'standIn' : outcome;
  }

  #urlOf({ id }: VoicePack, clip: string): string {
    return `${this.#base}audio/${id}/${clip}.mp3`;
  }

  async #firstKept(packs: readonly VoicePack[], clip: string): Promise<VoicePack | undefined> {
    // Plain http has no caches.
    if (!('caches' in window)) return undefined;
    for (const pack of packs) {
      const kept = caches.match(this.#urlOf(pack, clip), { ignoreVary: true });
      if (await kept.catch(() => undefined)) return pack;
    }
    return undefined;
  }
}
