export type Playback = 'ended' | 'stopped' | 'blocked' | 'missing';

/** A clip that has not begun, or has stalled, for this long is given up. */
const PATIENCE_MS = 4000;

/** The one element that plays everything, since Safari must unlock each element with a tap. */
export class AudioElement {
  readonly #audio = new Audio();
  #finish: ((outcome: Playback) => void) | undefined;

  constructor() {
    this.#audio.preservesPitch = false;
  }

  /** Call during a tap: loading then lets a timer start the element later. */
  unlock(): void {
    if (!this.#finish) this.#audio.load();
  }

  play(url: string, rate: number): Promise<Playback> {
    this.stop();
    const audio = this.#audio;
    return new Promise((resolve) => {
      let watchdog: ReturnType<typeof setTimeout> | undefined;
      const finish = (outcome: Playback): void => {
        if (this.#finish !== finish) return;
        this.#finish = undefined;
        clearTimeout(watchdog);
        audio.onended = audio.onerror = audio.ontimeupdate = null;
        audio.pause();
        resolve(outcome);
      };
      const watch = (): void => {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => finish('missing'), PATIENCE_MS);
      };
      this.#finish = finish;
      audio.onended = () => finish('ended');
      audio.onerror = () => finish('missing');
      audio.ontimeupdate = watch;
      audio.src = url;
      audio.playbackRate = rate;
      watch();
      audio.play().catch((error: unknown) => {
        const blocked = error instanceof DOMException && error.name === 'NotAllowedError';
        finish(blocked ? 'blocked' : 'missing');
      });
    });
  }

  stop(): void {
    this.#finish?.('stopped');
  }
}
