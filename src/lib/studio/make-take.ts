import { range } from '#lib/game/numbers.ts';
import { isSung, type Take } from '#lib/voice/takes.ts';
import { encodeWav, SAMPLE_RATE } from '#lib/voice/wav.ts';
import { isCue } from './clips.ts';
import { LIMITS } from './limits.ts';
import { master } from './mastering.ts';
import { Trouble } from './trouble.ts';

/** A recording that was stopped at the limit runs a little over it. */
const GRACE_SECONDS = 1;

async function decode(sound: Blob): Promise<AudioBuffer> {
  try {
    return await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(
      await sound.arrayBuffer(),
    );
  } catch {
    throw new Trouble('damaged');
  }
}

function mono(sound: AudioBuffer): Float32Array {
  const channels = range(sound.numberOfChannels).map((index) => sound.getChannelData(index));
  return new Float32Array(sound.length).map(
    (_, index) =>
      channels.reduce((sum, channel) => sum + (channel[index] ?? 0), 0) / channels.length,
  );
}

/** The one path from a recording, or a file, to a take. Throws a `Trouble`. */
export async function makeTake(clip: string, sound: Blob): Promise<Take> {
  const decoded = await decode(sound);
  // Twice the limit leaves room for silence at the ends, and bounds the work.
  if (decoded.duration > 2 * LIMITS.seconds) throw new Trouble('tooLong');
  const samples = master(mono(decoded));
  if (!samples) throw new Trouble('silent');
  const seconds = samples.length / SAMPLE_RATE;
  if (isCue(clip) && isSung({ seconds })) throw new Trouble('cueTooLong');
  if (seconds > LIMITS.seconds + GRACE_SECONDS) throw new Trouble('tooLong');
  return { wav: encodeWav(samples), seconds };
}
