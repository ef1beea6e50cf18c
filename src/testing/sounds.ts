// Made-up sounds, for tests of recording.
import { encodeWav, SAMPLE_RATE } from '../lib/voice/wav.ts';

/** Stretches of a note, each as `[seconds, amplitude]`; amplitude 0 is silence. */
export function notes(...stretches: [seconds: number, amplitude: number][]): Float32Array {
  return Float32Array.from(
    stretches.flatMap(([seconds, amplitude]) =>
      Array.from(
        { length: Math.round(seconds * SAMPLE_RATE) },
        (_, index) => amplitude * Math.sin((2 * Math.PI * 300 * index) / SAMPLE_RATE),
      ),
    ),
  );
}

/** A WAV file of one quiet note, with silence at both ends. */
export const wavOf = (seconds: number): Uint8Array<ArrayBuffer> =>
  new Uint8Array(encodeWav(notes([0.5, 0], [seconds, 0.05], [0.5, 0])));
