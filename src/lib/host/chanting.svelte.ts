import type { Chant, Repertoire } from '#lib/voice/chants.ts';
import { chantLine } from '#lib/voice/lines.ts';
import type { Speaker } from '#lib/voice/speaker.ts';

/** How long a verse stays up when nobody sings it. */
const READING_MS = 4500;

/** The verse before a number. The number is not drawn until it ends, so nothing can give it away. */
export class Chanting {
  current: Chant | null = $state.raw(null);

  readonly #speaker: Speaker;
  readonly #verses: Repertoire;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(speaker: Speaker, verses: Repertoire) {
    this.#speaker = speaker;
    this.#verses = verses;
  }

  start(number: number, reveal: () => void): void {
    const chant = this.#verses.pick(number);
    this.current = chant;
    const done = (heard: boolean): void => {
      if (this.current === chant) this.#timer = setTimeout(reveal, heard ? 0 : READING_MS);
    };
    this.#speaker.say({ ...chantLine(chant), done });
  }

  cancel(): void {
    this.current = null;
    clearTimeout(this.#timer);
    this.#speaker.silence(({ kind }) => kind === 'chant');
  }
}
