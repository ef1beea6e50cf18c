/** Samples a second of the sounds that the app makes or records. */
export const SAMPLE_RATE = 22_050;

const HEADER_BYTES = 44;

/** Samples from −1 to 1 as a mono 16-bit WAV file, which every browser plays. */
export function encodeWav(samples: Float32Array): ArrayBuffer {
  const size = samples.length * 2;
  const file = new DataView(new ArrayBuffer(HEADER_BYTES + size));
  const bytes = new Uint8Array(file.buffer);
  bytes.set(new TextEncoder().encode('RIFF....WAVEfmt '));
  file.setUint32(4, HEADER_BYTES - 8 + size, true);
  file.setUint32(16, 16, true); // The length of this part
  file.setUint16(20, 1, true); // Plain samples
  file.setUint16(22, 1, true); // Channels
  file.setUint32(24, SAMPLE_RATE, true);
  file.setUint32(28, SAMPLE_RATE * 2, true); // Bytes a second
  file.setUint16(32, 2, true); // Bytes a sample
  file.setUint16(34, 16, true); // Bits a sample
  bytes.set(new TextEncoder().encode('data'), 36);
  file.setUint32(40, size, true);
  samples.forEach((sample, index) => {
    const clipped = Math.max(-1, Math.min(1, sample));
    file.setInt16(HEADER_BYTES + index * 2, Math.round(clipped * 0x7fff), true);
  });
  return file.buffer;
}

/** An address for the audio element. It lasts until it is revoked. */
export const wavUrl = (wav: ArrayBuffer): string =>
  URL.createObjectURL(new Blob([wav], { type: 'audio/wav' }));
