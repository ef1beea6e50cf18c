"""Judges one clip against the phrases that it could be taken for."""

from collections.abc import Mapping
from pathlib import Path

from voices.judge.hearing import Hear, hear_once
from voices.judge.marking import Choices, Mark, mark, spellings
from voices.sound import decode
from voices.wording import NUMBER_IDS, is_chant

GROUPS = ("numbers", "cues", "chants")
# A cue competes with the numbers too: "Hai hàng" must not be taken for a draw.
_RIVALS = {"numbers": ["numbers"], "cues": ["numbers", "cues"], "chants": []}


def group_of(clip_id: str) -> str:
    return "numbers" if clip_id in NUMBER_IDS else "chants" if is_chant(clip_id) else "cues"


def judge_clip(
    hear: Hear, clip: bytes, clip_id: str, texts: Mapping[str, str], cache: Path
) -> Mark:
    rivals = _RIVALS[group_of(clip_id)]
    choices, offered = _offer({key: texts[key] for key in texts if group_of(key) in rivals})
    return mark(clip_id, texts[clip_id], hear_once(hear, clip, offered, cache), choices)


def guess_clip(guess: Hear, clip: bytes, clip_id: str, texts: Mapping[str, str]) -> Mark:
    """Among `texts` alone, and never kept: a guess must not pass for a hearing."""
    choices, offered = _offer(texts)
    return mark(clip_id, texts[clip_id], guess(decode(clip), offered), choices)


def _offer(texts: Mapping[str, str]) -> tuple[Choices, list[str]]:
    choices = {key: spellings(key, text) for key, text in texts.items()}
    return choices, [spelling for forms in choices.values() for spelling in forms]
