"""The log-mel spectrogram that Whisper takes as input."""

import numpy as np

from voices.sound import Floats, Sound, resample

RATE = 16_000
WINDOW = 400
HOP = 160


def log_mel(sound: Sound, filters: Floats, frames: int) -> Floats:
    """Return `frames` rows of 10 ms each; the sound is cut or padded with silence to fit."""
    samples = resample(sound, RATE).samples[: frames * HOP]
    samples = np.pad(samples, (0, frames * HOP - len(samples)))
    centred = np.pad(samples, WINDOW // 2, mode="reflect")
    windows = np.lib.stride_tricks.sliding_window_view(centred, WINDOW)[::HOP][:frames]
    power = np.abs(np.fft.rfft(windows * np.hanning(WINDOW + 1)[:-1])) ** 2
    levels = np.log10(np.maximum(power @ filters.T, 1e-10))
    levels = np.maximum(levels, levels.max() - 8)
    return np.asarray((levels + 4) / 4, dtype=np.float32)
