/** One countdown at a time, by a chain of one-second timers, so that it can never catch up. */
export class Countdown {
  secondsLeft = $state(0);
  #timer: ReturnType<typeof setTimeout> | undefined;

  start(seconds: number, done: () => void): void {
    this.cancel();
    this.secondsLeft = seconds;
    const tick = (): void => {
      this.#timer = setTimeout(() => (--this.secondsLeft > 0 ? tick() : done()), 1000);
    };
    tick();
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.secondsLeft = 0;
  }
}
