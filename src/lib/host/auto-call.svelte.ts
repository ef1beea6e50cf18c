export type PauseReason = 'hidden' | 'claim' | 'setWin' | 'elsewhere';

export interface AutoCallPorts {
  seconds(): number;
  /** Resolves when the voice has finished. */
  whenQuiet(): Promise<void>;
  /** The next countdown begins only when the caller says so, by `restart`. */
  draw(): void;
}

/** One countdown at a time, by a chain of one-second timers, so that it can never catch up. */
export class AutoCall {
  running = $state(false);
  secondsLeft = $state(0);
  pausedBy: PauseReason | null = $state(null);

  readonly #ports: AutoCallPorts;
  #held = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #countdown = 0;

  constructor(ports: AutoCallPorts) {
    this.#ports = ports;
  }

  start(): void {
    this.running = true;
    this.pausedBy = null;
    this.restart();
  }

  stop(reason: PauseReason | null = null): void {
    if (this.running || !reason) this.pausedBy = reason;
    this.running = false;
    this.cancelCountdown();
  }

  /** While held, as behind a dialog, it stays on but does not count. */
  hold(held: boolean): void {
    this.#held = held;
    this.restart();
  }

  restart(): void {
    this.cancelCountdown();
    if (!this.running) return;
    this.secondsLeft = this.#ports.seconds();
    if (!this.#held) this.#tick(this.#countdown);
  }

  cancelCountdown(): void {
    clearTimeout(this.#timer);
    this.#countdown++;
    this.secondsLeft = 0;
  }

  #tick(countdown: number): void {
    this.#timer = setTimeout(() => {
      if (--this.secondsLeft > 0) return this.#tick(countdown);
      void this.#ports.whenQuiet().then(() => {
        if (countdown === this.#countdown) this.#ports.draw();
      });
    }, 1000);
  }
}
