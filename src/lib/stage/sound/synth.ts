// A small band, in arithmetic. Each instrument gives its sample at so many seconds into a note.
import { SAMPLE_RATE } from '#lib/voice/wav.ts';

export interface Note {
  readonly at: number;
  readonly seconds: number;
  sample(time: number): number;
}

const TURN = 2 * Math.PI;
const PEAK = 0.7;

/** Semitones above middle C. */
const hertzOf = (pitch: number): number => 261.63 * 2 ** (pitch / 12);

/** A horn gets brighter as it is blown, and a held note wavers. */
export function horn(at: number, pitch: number, seconds: number): Note {
  const hertz = hertzOf(pitch);
  return {
    at,
    seconds,
    sample(time) {
      const breath = Math.min(1, time / 0.025, ((seconds - time) / seconds) * 3);
      const phase = TURN * hertz * time + Math.min(0.5, time) * Math.sin(TURN * 5.5 * time);
      return 0.3 * breath * Math.sin(phase + 2.4 * breath * Math.sin(phase));
    },
  };
}

/** A wooden bar, struck. */
export function bar(at: number, pitch: number): Note {
  const hertz = hertzOf(pitch);
  const partial = (time: number, ratio: number, decay: number): number =>
    Math.sin(TURN * hertz * ratio * time) * Math.exp(-decay * time);
  return {
    at,
    seconds: 0.6,
    sample: (time) =>
      Math.min(1, time / 0.002) * (0.6 * partial(time, 1, 10) + 0.2 * partial(time, 4, 35)),
  };
}

/** A lion dance's drum, whose pitch falls as the skin slackens. */
export const drum = (at: number): Note => ({
  at,
  seconds: 0.5,
  sample: (time) =>
    0.7 * Math.exp(-11 * time) * Math.sin(TURN * (90 * time + 3 * (1 - Math.exp(-35 * time)))),
});

export const cymbal = (at: number): Note => ({
  at,
  seconds: 1.4,
  sample: (time) => 0.22 * Math.exp(-4 * time) * (2 * Math.random() - 1),
});

/** The notes together, at one level whatever they are, since iOS lets no page set the volume. */
export function mix(notes: readonly Note[]): Float32Array {
  const end = Math.max(...notes.map(({ at, seconds }) => at + seconds));
  const samples = new Float32Array(Math.ceil(end * SAMPLE_RATE));
  for (const note of notes) {
    const first = Math.floor(note.at * SAMPLE_RATE);
    for (let index = 0; index < note.seconds * SAMPLE_RATE; index++) {
      samples[first + index] = (samples[first + index] ?? 0) + note.sample(index / SAMPLE_RATE);
    }
  }
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return samples.map((sample) => (sample * PEAK) / peak);
}
