"""Joins shaped eSpeak NG syllables into an utterance."""

import dataclasses
from collections.abc import Iterable

import numpy as np

from voices import syllables
from voices.engines import vocoder
from voices.engines.espeak_delivery import Delivery, deliver
from voices.engines.espeak_phones import RATE
from voices.engines.espeak_shaping import phones_of, shape
from voices.engines.espeak_tuning import Speaker
from voices.engines.vocoder import FRAME_MS, Frames
from voices.errors import VoiceError
from voices.sound import Floats, Sound

_PAUSE_MS = 160
_DEPTH_DB = 50  # Valleys deeper than this are eSpeak NG's digital silence, not speech.


def learn_words(texts: Iterable[str], speaker: Speaker) -> None:
    """Have every word read once, in this order, before any clip is made.

    eSpeak NG says a word a little differently after other words, by enough to sway the judge.
    Each word's first reading is kept, so clips then come out alike whichever of them are made.
    """
    for text in texts:
        for syllable in syllables.split(text):
            phones_of(syllable, speaker)


def speak(text: str, speaker: Speaker, delivery: Delivery | None = None) -> Sound:
    delivery = delivery or Delivery()
    parts = []
    for place, syllable in enumerate(syllables.split(text)):
        part = shape(syllable, deliver(speaker, delivery, place))
        stress = np.float32(delivery.stresses[place] if delivery.stresses else 0)
        parts.append(dataclasses.replace(part, spectra=part.spectra + stress))
        if syllable.ends_phrase:
            parts.append(_rest(parts[-1], -1, _PAUSE_MS))
    if not parts:
        raise VoiceError(f"there is nothing to say in {text!r}")
    parts.insert(0, _rest(parts[0], 0, 20))

    spectra = _colour(np.vstack([part.spectra for part in parts]), deliver(speaker, delivery, 0))
    # Blending roots of amplitude, not decibels, keeps a silence from eating into its neighbours.
    spectra = 40 * np.log10(_smooth(np.power(10, spectra / 40, dtype=np.float32), 2))
    voiced = np.concatenate([part.voiced for part in parts])
    pitch = _smooth(np.concatenate([part.pitch for part in parts]), 5)
    sound = vocoder.synthesise(Frames(spectra, voiced, pitch), RATE, speaker.breath)
    return Sound(sound.samples / np.abs(sound.samples).max(), RATE)


def _rest(beside: Frames, edge: int, milliseconds: int) -> Frames:
    rows = [edge] * (milliseconds // FRAME_MS)
    return Frames(beside.spectra[rows] - 60, beside.voiced[rows], beside.pitch[rows])


def _colour(spectra: Floats, speaker: Speaker) -> Floats:
    hertz = vocoder.frequencies(RATE)
    spectra = np.maximum(spectra, spectra.max(axis=1, keepdims=True) - _DEPTH_DB)
    moved = np.array([np.interp(hertz / speaker.throat, hertz, row) for row in spectra])
    # Nothing lies below a voice's own pitch; left in, it thumps.
    rumble = np.interp(hertz / speaker.pitch_hz, [0, 0.7], [30, 0])
    return np.asarray(moved - rumble, dtype=np.float32)


def _smooth(values: Floats, reach: int) -> Floats:
    weights = np.hanning(2 * reach + 3)[1:-1]
    near = np.arange(len(values))[:, None] + np.arange(-reach, reach + 1)
    neighbours = values[near.clip(0, len(values) - 1)]
    return np.tensordot(weights / weights.sum(), neighbours, axes=(0, 1)).astype(np.float32)
