"""Has eSpeak NG say one syllable, and cuts it into onset, vowel and final nasal."""

import functools
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from voices.engines import vocoder
from voices.engines.espeak_library import drone
from voices.errors import VoiceError
from voices.sound import Floats

RATE = 22_050
NASALS = ("m", "n", "n^", "N")
VOICED_STOPS = ("b", "d", "d_")
_FINAL_STOPS = ("p", "t", "t[", "c", "k", "kh")
_VOWEL_LETTERS = "aeiouyEO@"


@dataclass(frozen=True)
class Phones:
    """Spectra at one row a frame; `onset` and `nasal` may have no rows."""

    onset_name: str
    onset: Floats
    vowel: Floats
    nasal: Floats


@functools.cache
def read_phones(text: str, voice: str, drone_hz: float) -> Phones:
    sound, phonemes = drone(text, voice)
    spectra = vocoder.analyse(sound, drone_hz)
    hop = sound.rate * vocoder.FRAME_MS / 1000
    spans = [
        (this.name, round(this.start / hop), round(following.start / hop))
        for this, following in pairwise(phonemes)
        if not this.name.startswith("_")
    ]
    vowels = [i for i, (name, _, _) in enumerate(spans) if name[0] in _VOWEL_LETTERS + "w"]
    # A name in brackets is eSpeak NG switching to English for a word it does not know.
    if not vowels or spans[0][0].startswith("("):
        raise VoiceError(f"eSpeak NG does not read {text!r} as a Vietnamese syllable")

    onset_name = spans[0][0] if vowels[0] else ""
    start = spans[vowels[0]][1]
    # After these consonants eSpeak NG reports the vowel only once it has glided into it.
    if onset_name in (*NASALS, "l"):
        start = max(start - 8, spans[0][1] + 5)
    elif onset_name in VOICED_STOPS:
        start -= 4

    final, final_start, end = spans[-1]
    closed = final in NASALS or final in _FINAL_STOPS
    vowel = spectra[start + 1 : final_start if closed else end]
    levels = vocoder.loudness(vowel)
    last_heard = np.flatnonzero(levels > levels.max() - (12 if closed else 18))[-1]
    return Phones(
        onset_name,
        spectra[spans[0][1] : max(start - 1, spans[0][1] + 1)] if onset_name else spectra[:0],
        vowel[: last_heard + 1],
        spectra[final_start + 3 : end - 3] if final in NASALS else spectra[:0],
    )
