"""The settings that shape eSpeak NG's syllables. Their values are in espeak_tuning.json."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from voices.syllables import Tone

Curve = tuple[float, ...]

FORMANT_HZ = (600, 1500, 2700)
BAND_HZ = (0, 400, 900, 1500, 2200, 3200, 4500, 7000)


@dataclass(frozen=True)
class Touch:
    """Corrections to a word, or to a part of one. The defaults change nothing.

    The tables have seven rows: the start and end of the onset, four points through the vowel, and
    the final nasal.
    """

    phonemes: str = ""  # In eSpeak NG's notation, in place of its own reading.
    length: float = 1
    formants: tuple[Curve, ...] = ()  # By what factor each of FORMANT_HZ moves.
    gains: tuple[Curve, ...] = ()  # dB at each of BAND_HZ.


@dataclass(frozen=True)
class Speaker:
    voice: str  # eSpeak NG's name for it.
    drone_hz: float  # The note on which that voice speaks when its intonation is off.
    pitch_hz: float
    throat: float  # Scales all formants: above 1 sounds like a smaller person.
    breath: float
    rime_ms: float
    last_rime_ms: float
    gap_ms: float
    tones: Mapping[Tone, Curve]  # Semitones from pitch_hz.
    words: Mapping[str, Touch]  # For the words of numbers and cues.
    parts: Mapping[str, Touch]  # For any other word, by Syllable.parts; their tables combine.


def load_speakers() -> dict[str, Speaker]:
    data = Path(__file__).with_suffix(".json").read_bytes()
    return TypeAdapter(dict[str, Speaker]).validate_json(data)
