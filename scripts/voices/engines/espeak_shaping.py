"""Gives a monotone eSpeak NG syllable its length, loudness and tone.

Left alone, eSpeak NG drops out in mid-syllable, releases final stops, which Vietnamese never does,
and says b and đ without voicing.
"""

import re

import numpy as np

from voices.engines import vocoder
from voices.engines.espeak_phones import NASALS, RATE, VOICED_STOPS, Phones, read_phones
from voices.engines.espeak_retouch import retouch, touch_for
from voices.engines.espeak_tuning import Curve, Speaker
from voices.engines.vocoder import FRAME_MS, Frames
from voices.sound import Floats
from voices.syllables import Syllable

_HERTZ = vocoder.frequencies(RATE)
_QUIET_DB = -70
_CLOSURE_MS = 60
_VOICED_ONSETS = (*NASALS, "l", "v", "z", "Q", "J^", "j")
_FRICATIVE_DB = {"s": -14, "x": -14, "f": -18, "h": -18}
_SHORT_VOWEL = re.compile("[ăâ]|(?<!u)[oôu]ng|nh$")


def phones_of(syllable: Syllable, speaker: Speaker) -> Phones:
    # Without its mark a stopped syllable is not Vietnamese, and eSpeak NG reads it as English.
    text = syllable.word if syllable.is_stopped else syllable.toneless
    if phonemes := touch_for(syllable, speaker).phonemes:
        text = f"[[{phonemes}]]"
    return read_phones(text, speaker.voice, speaker.drone_hz)


def shape(syllable: Syllable, speaker: Speaker) -> Frames:
    touch, phones = touch_for(syllable, speaker), phones_of(syllable, speaker)
    length = touch.length * (speaker.last_rime_ms if syllable.ends_phrase else speaker.rime_ms)
    vowel, nasal = _rime(phones, syllable, length)
    onset, onset_is_voiced = _onset(phones, vowel[:1])
    spoken = retouch(onset, vowel, nasal, touch)

    rime = len(vowel) + len(nasal)
    progress = np.linspace(0, 1, rime, dtype=np.float32)[:, None]
    spoken[len(onset) :] -= 2 * progress + (12 if syllable.ends_phrase else 3) * progress**4
    gap_ms = speaker.gap_ms + (_CLOSURE_MS if syllable.is_stopped else 0)
    gap = _stretch(_level(spoken[-1:], _QUIET_DB), gap_ms)

    tone = speaker.tones[syllable.tone]
    if syllable.is_stopped and syllable.tone == "sac":
        tone = tone[len(tone) // 2 :]  # There is no time to climb, so it starts high.
    semitones = np.pad(_trace(tone, rime), (len(onset), len(gap)), mode="edge")
    voiced = np.ones(len(semitones), dtype=np.bool_)
    voiced[: len(onset)] = onset_is_voiced
    pitch = (speaker.pitch_hz * 2 ** (semitones / 12)).astype(np.float32)
    return Frames(np.vstack([spoken, gap]), voiced, pitch)


def _rime(phones: Phones, syllable: Syllable, milliseconds: float) -> tuple[Floats, Floats]:
    """The vowel, and the final nasal if there is one."""
    if syllable.is_stopped:
        milliseconds *= 0.6
    if not len(phones.nasal):
        return _level(_stretch(phones.vowel, milliseconds), 0), phones.nasal
    # The nasal takes up what a short vowel leaves: this is all that tells ăm from am.
    share = 0.55 if _SHORT_VOWEL.search(syllable.toneless) else 0.38
    return (
        _level(_stretch(phones.vowel, milliseconds * (1 - share)), 0),
        _level(_stretch(phones.nasal, milliseconds * share), -7),
    )


def _onset(phones: Phones, vowel_start: Floats) -> tuple[Floats, bool]:
    """The consonant's spectra, and whether it is voiced."""
    name, spectra = phones.onset_name, phones.onset
    if not name:
        return _stretch(_level(vowel_start, _QUIET_DB), 30), True
    if name in VOICED_STOPS:
        hum = _stretch(_level(vowel_start - np.clip((_HERTZ - 200) / 10, 0, 50), -16), 45)
        return np.vstack([hum, _level(_stretch(spectra[-3:], 10), -6)]), True
    steady = spectra[1:-1] if len(spectra) > 2 else spectra
    if name in _VOICED_ONSETS:
        return _level(_stretch(steady, 70), -8), True
    if name in _FRICATIVE_DB:
        return _level(_stretch(steady, 100), _FRICATIVE_DB[name]), False
    burst = spectra - vocoder.loudness(spectra).max() - 12
    return np.vstack([_stretch(_level(burst[:1], _QUIET_DB), _CLOSURE_MS), burst]), False


def _trace(curve: Curve, frames: int) -> Floats:
    points = np.linspace(0, 1, len(curve))
    return np.interp(np.linspace(0, 1, frames), points, curve).astype(np.float32)


def _stretch(spectra: Floats, milliseconds: float) -> Floats:
    places = np.linspace(0, len(spectra) - 1, max(1, round(milliseconds / FRAME_MS)))
    before, after = np.floor(places).astype(int), np.ceil(places).astype(int)
    blend = (places - before)[:, None]
    return np.asarray(spectra[before] * (1 - blend) + spectra[after] * blend, dtype=np.float32)


def _level(spectra: Floats, decibels: float) -> Floats:
    return spectra - vocoder.loudness(spectra)[:, None] + np.float32(decibels)
