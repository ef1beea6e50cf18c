"""Marks a hearing against what the clip should say."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from voices import syllables
from voices.judge.hearing import Hearing

# Spellings of each clip on offer, by clip id.
Choices = Mapping[str, list[str]]


@dataclass(frozen=True)
class Mark:
    transcript: str
    syllables: int
    errors: int  # Syllables to add, drop or change to turn the transcript into the text.
    odds: Mapping[str, float]  # The log-probability of each clip on offer.
    word_odds: Mapping[str, float]  # The same, without the spelling in digits.


def spellings(clip_id: str, text: str) -> list[str]:
    """Whisper writes a number that it has recognised in digits as often as in words."""
    words = " ".join(_words(text))
    return [words, words.capitalize(), *([clip_id] if clip_id.isdigit() else [])]


def mark(clip_id: str, text: str, hearing: Hearing, choices: Choices) -> Mark:
    def odds(with_digits: bool) -> dict[str, float]:
        counted = {s: o for s, o in hearing.odds.items() if with_digits or not s.isdigit()}
        return {
            choice: float(np.logaddexp.reduce([counted[s] for s in forms if s in counted]))
            for choice, forms in choices.items()
        }

    said, heard = _words(text), _words(hearing.transcript)
    errors = 0 if clip_id.isdigit() and heard == [clip_id] else _edit_distance(said, heard)
    return Mark(hearing.transcript, len(said), errors, odds(True), odds(False))


def likeliest(odds: Mapping[str, float]) -> str:
    return max(odds, key=odds.__getitem__)


def margin(clip_id: str, odds: Mapping[str, float]) -> float:
    """How far the clip's own phrase leads the best of the others; below 0 it has lost."""
    return odds[clip_id] - max(odd for other, odd in odds.items() if other != clip_id)


def _words(text: str) -> list[str]:
    return [syllable.word for syllable in syllables.split(text)]


def _edit_distance(said: list[str], heard: list[str]) -> int:
    row = list(range(len(heard) + 1))
    for i, wanted in enumerate(said, start=1):
        above, row = row, [i]
        for j, got in enumerate(heard):
            row.append(min(above[j] + (wanted != got), above[j + 1] + 1, row[j] + 1))
    return row[-1]
