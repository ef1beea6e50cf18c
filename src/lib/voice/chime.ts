import { encodeWav, SAMPLE_RATE, wavUrl } from './wav.ts';

const SECONDS = 0.8;

/** A struck bell, `time` seconds on: its note, and an overtone that dies sooner. */
function bell(hertz: number, time: number): number {
  if (time < 0) return 0;
  const partial = (ratio: number, decay: number): number =>
    Math.sin(2 * Math.PI * hertz * ratio * time) * Math.exp(-decay * time);
  return Math.min(1, time / 0.004) * (partial(1, 7) + 0.25 * partial(2.76, 16));
}

function ring(): Float32Array {
  return Float32Array.from({ length: SECONDS * SAMPLE_RATE }, (_, index) => {
    const time = index / SAMPLE_RATE;
    return 0.4 * (bell(784, time) + bell(1175, time - 0.11)) * Math.min(1, (SECONDS - time) * 10);
  });
}

let url: string | undefined;

/** Two rising notes. They are computed, so there is nothing to fetch. */
export const chimeUrl = (): string => (url ??= wavUrl(encodeWav(ring())));
