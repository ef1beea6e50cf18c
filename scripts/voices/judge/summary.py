"""Sums a pack's marks up in a few lines."""

from collections.abc import Mapping

from voices.judge.marking import Mark, likeliest
from voices.wording import is_chant

CONFUSABLE = (("15", "50"), ("14", "40"), ("21", "31"), ("3", "7"))


def misheard(marks: Mapping[str, Mark]) -> list[str]:
    """The clips for which another phrase was likelier than their own."""
    return [clip for clip, mark in marks.items() if mark.odds and likeliest(mark.odds) != clip]


def summarise(marks: Mapping[str, Mark]) -> list[str]:
    numbers = {clip: mark for clip, mark in marks.items() if clip.isdigit()}
    chants = {clip: mark for clip, mark in marks.items() if is_chant(clip)}
    cues = {clip: mark for clip, mark in marks.items() if clip not in numbers | chants}
    lines = []
    for name, group in (("numbers", numbers), ("cues", cues)):
        if group:
            chosen = len(group) - len(misheard(group))
            in_words = sum(likeliest(mark.word_odds) == clip for clip, mark in group.items())
            written = sum(mark.errors == 0 for mark in group.values())
            lines.append(
                f"{name} ({len(group)}): {chosen} by choice, {in_words} by choice among words "
                f"alone, {written} by free transcription"
            )
    for first, second in CONFUSABLE:
        if first in marks and second in marks:
            margin = min(
                marks[right].odds[right] - marks[right].odds[wrong]
                for right, wrong in ((first, second), (second, first))
            )
            verdict = "apart" if margin > 0 else "CONFUSED"
            lines.append(f"{first}/{second}: {verdict}, margin {margin:.1f}")
    if chants:
        exact = sum(mark.errors == 0 for mark in chants.values())
        errors = sum(mark.errors for mark in chants.values())
        total = sum(mark.syllables for mark in chants.values())
        lines.append(f"chants ({len(chants)}): {exact} exact, {errors} errors in {total} syllables")
    if failed := misheard(marks):
        lines.append(f"to remake: {' '.join(failed)}")
    return lines
