import type { Line } from './lines.ts';

export interface ClipPlayer {
  /** Resolves, always, with whether the clip played to its end. */
  play(clip: string, line: Line): Promise<boolean>;
  stop(): void;
}

type Kind = Line['kind'];

/** What a new line makes stale if it has yet to start. */
const REPLACES: Readonly<Record<Kind, readonly Kind[]>> = {
  number: ['number', 'chant', 'waiting', 'preview'],
  chant: ['chant', 'waiting', 'preview'],
  kinh: ['kinh', 'waiting', 'preview'],
  waiting: ['preview'],
  preview: ['preview', 'waiting'],
};

/** Once begun, these are said to the end. */
const NEVER_CUT: readonly Kind[] = ['number', 'kinh'];

/** Says one line at a time. */
export class VoiceQueue {
  readonly #player: ClipPlayer;
  #current: Line | undefined;
  #waiting: Line[] = [];
  #onQuiet: (() => void)[] = [];

  constructor(player: ClipPlayer) {
    this.#player = player;
  }

  get quiet(): boolean {
    return !this.#current;
  }

  say(line: Line): void {
    this.#remove(
      (other) =>
        REPLACES[line.kind].includes(other.kind) &&
        !(other === this.#current && NEVER_CUT.includes(other.kind)),
    );
    this.#waiting.push(line);
    this.#advance();
  }

  /** Stops and drops the matching lines at once. */
  silence(matches: (line: Line) => boolean): void {
    this.#remove(matches);
    this.#advance();
  }

  whenQuiet(): Promise<void> {
    return this.quiet ? Promise.resolve() : new Promise((resolve) => this.#onQuiet.push(resolve));
  }

  #remove(matches: (line: Line) => boolean): void {
    const dropped = this.#waiting.filter(matches);
    this.#waiting = this.#waiting.filter((line) => !dropped.includes(line));
    if (this.#current && matches(this.#current)) {
      dropped.push(this.#current);
      this.#current = undefined;
      this.#player.stop();
    }
    for (const line of dropped) line.done?.(false);
  }

  #advance(): void {
    if (this.#current) return;
    this.#current = this.#waiting.shift();
    if (this.#current) void this.#speak(this.#current);
    else for (const resolve of this.#onQuiet.splice(0)) resolve();
  }

  async #speak(line: Line): Promise<void> {
    let heard = await this.#playAll(line);
    const hurried = this.#waiting.some(({ kind }) => kind === 'number' || kind === 'chant');
    if (heard && line.twice && !hurried) heard = await this.#playAll(line);
    if (this.#current !== line) return;
    this.#current = undefined;
    line.done?.(heard);
    this.#advance();
  }

  async #playAll(line: Line): Promise<boolean> {
    for (const clip of line.clips) {
      if (this.#current !== line || !(await this.#player.play(clip, line))) return false;
    }
    return true;
  }
}
