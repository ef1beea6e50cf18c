from pathlib import Path

import pytest

from voices import paths
from voices.levels import speech_span
from voices.manifest import read_manifest
from voices.sound import decode
from voices.validation import pack_problems
from voices.wording import BASIC_IDS, load_texts

PACKS = sorted(paths.PACKS.iterdir())
each_pack = pytest.mark.parametrize("pack", PACKS, ids=[pack.name for pack in PACKS])


def test_there_is_a_woman_and_a_man() -> None:
    assert {read_manifest(pack).gender for pack in PACKS} == {"female", "male"}


@each_pack
def test_is_complete_and_matches_its_manifest(pack: Path) -> None:
    assert pack_problems(pack, load_texts()) == []


@each_pack
def test_basic_clips_weigh_at_most_450_kb(pack: Path) -> None:
    assert len(BASIC_IDS) == 92
    assert sum((pack / f"{clip}.mp3").stat().st_size for clip in BASIC_IDS) <= 450_000


@each_pack
def test_speech_starts_within_60_ms(pack: Path) -> None:
    for file in pack.glob("*.mp3"):
        sound = decode(file.read_bytes())
        assert speech_span(sound, below_peak_db=40)[0] / sound.rate <= 0.06, file.name


@each_pack
def test_no_two_clips_are_the_same(pack: Path) -> None:
    assert len({file.read_bytes() for file in pack.glob("*.mp3")}) == len(load_texts())
