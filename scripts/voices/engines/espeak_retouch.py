"""Applies a word's own corrections: slow, bounded moves of its formants and its balance."""

import numpy as np

from voices.engines import vocoder
from voices.engines.espeak_phones import RATE
from voices.engines.espeak_tuning import BAND_HZ, FORMANT_HZ, Curve, Speaker, Touch
from voices.sound import Floats
from voices.syllables import Syllable

_HERTZ = vocoder.frequencies(RATE)
_UNMOVED_HZ = (4500, RATE / 2)


def touch_for(syllable: Syllable, speaker: Speaker) -> Touch:
    if syllable.word in speaker.words:
        return speaker.words[syllable.word]
    parts = [speaker.parts[part] for part in syllable.parts if part in speaker.parts]
    if not parts:
        return Touch()
    formants = np.prod([part.formants for part in parts], axis=0).clip(0.8, 1.25)
    gains = np.sum([part.gains for part in parts], axis=0).clip(-10, 10)
    return Touch(formants=tuple(map(tuple, formants)), gains=tuple(map(tuple, gains)))


def retouch(onset: Floats, vowel: Floats, nasal: Floats, touch: Touch) -> Floats:
    spectra = np.vstack([onset, vowel, nasal])
    # Where each frame falls among the seven rows of the tables.
    places = np.concatenate(
        [np.linspace(0, 1, len(onset)), np.linspace(2, 5, len(vowel)), np.full(len(nasal), 6)]
    )
    for row, place in zip(spectra, places, strict=True):
        if touch.formants:
            moved = _between(touch.formants, place) * FORMANT_HZ
            source = np.interp(_HERTZ, [0, *moved, *_UNMOVED_HZ], [0, *FORMANT_HZ, *_UNMOVED_HZ])
            row[:] = np.interp(source, _HERTZ, row)
        if touch.gains:
            row += np.interp(_HERTZ, BAND_HZ, _between(touch.gains, place))
    return spectra


def _between(table: tuple[Curve, ...], place: float) -> Floats:
    weights = np.maximum(0, 1 - np.abs(np.arange(len(table)) - place))
    return np.asarray(weights @ np.array(table), dtype=np.float32)
