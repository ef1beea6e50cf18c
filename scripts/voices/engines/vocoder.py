"""Takes monotone speech apart into spectra, and speaks spectra again on any tune."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from voices.sound import Floats, Sound

FRAME_MS = 5
FFT_SIZE = 1024
SILENCE_DB = -100.0


@dataclass(frozen=True)
class Frames:
    """Speech at one row every FRAME_MS."""

    spectra: Floats  # dB, frames x frequencies
    voiced: NDArray[np.bool_]
    pitch: Floats  # Hz


def frequencies(rate: int) -> Floats:
    return np.fft.rfftfreq(FFT_SIZE, 1 / rate).astype(np.float32)


def loudness(spectra: Floats) -> Floats:
    """Each frame's power in dB."""
    return np.asarray(10 * np.log10((10 ** (spectra / 10)).mean(axis=1)), dtype=np.float32)


def analyse(sound: Sound, pitch: float) -> Floats:
    """The spectral envelope of each frame of a sound whose pitch is known and steady."""
    # Three periods even out the pulses in time; one harmonic's width evens them out in frequency.
    window = np.hanning(round(3 * sound.rate / pitch))
    padded = np.pad(sound.samples, (len(window) // 2, len(window)))
    starts = np.arange(0, len(sound.samples), sound.rate * FRAME_MS / 1000).astype(int)
    pieces = np.lib.stride_tricks.sliding_window_view(padded, len(window))[starts]
    power = np.abs(np.fft.rfft(pieces * window, FFT_SIZE)) ** 2 / np.square(window).sum()
    hertz = frequencies(sound.rate)
    # There is no harmonic below the first, but a lower tune will need a level there.
    first = int(np.searchsorted(hertz, pitch))
    power[:, :first] = power[:, first : first + 1]
    spacing = np.abs(hertz[:, None] - hertz) / hertz[1]
    average = np.clip(pitch / hertz[1] / 2 + 0.5 - spacing, 0, 1)
    power = power @ (average / average.sum(axis=0))
    return np.asarray(10 * np.log10(power + 10 ** (SILENCE_DB / 10)), dtype=np.float32)


def synthesise(frames: Frames, rate: int, breath: float) -> Sound:
    """Ring each spectrum with one pulse a period, or with noise where it is not voiced.

    `breath` is the share of noise in the highest frequencies of voiced frames.
    """
    noise = np.random.default_rng(0)  # Seeded, so that the same text gives the same clip.
    hertz = frequencies(rate)
    airy = breath * np.clip(hertz / 5000, 0.03, 1) ** 2
    hop = rate * FRAME_MS / 1000
    output = np.zeros(int(len(frames.spectra) * hop) + FFT_SIZE)
    time = 0.0
    while (index := int(time / hop)) < len(frames.spectra) - 1:
        blend = time / hop - index
        spectrum = (1 - blend) * frames.spectra[index] + blend * frames.spectra[index + 1]
        voiced = frames.voiced[index]
        period = rate / float(frames.pitch[index]) if voiced else hop / 2
        source = np.fft.rfft(noise.standard_normal(round(period)), FFT_SIZE)
        if voiced:
            # The pulse falls between two samples; rounding it off would roughen the voice.
            pulse = np.exp(-2j * np.pi * hertz / rate * (time % 1)) * np.sqrt(period)
            source = pulse * np.sqrt(1 - airy) + source * np.sqrt(airy)
        ring = np.fft.irfft(source * _minimum_phase(spectrum))
        output[int(time) : int(time) + FFT_SIZE] += ring
        time += period
    return Sound(output.astype(np.float32), rate)


def _minimum_phase(decibels: Floats) -> NDArray[np.complex128]:
    """The filter with this spectrum that rings after its pulse and not before, like a throat."""
    cepstrum = np.fft.irfft(decibels.astype(np.float64) * np.log(10) / 20)
    cepstrum[1 : FFT_SIZE // 2] *= 2
    cepstrum[FFT_SIZE // 2 + 1 :] = 0
    return np.asarray(np.exp(np.fft.rfft(cepstrum)), dtype=np.complex128)
