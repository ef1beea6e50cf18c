"""The judge and the retakes, on plain eSpeak, with a recogniser whose answers are scripted."""

import ctypes.util
from pathlib import Path

import numpy as np
import pytest

from voices import generate_command, judge_command, judging, retake_command, rooms
from voices.manifest import read_manifest
from voices.takes import load_retakes
from voices.tests.sounds import hum

needs_espeak = pytest.mark.skipif(not ctypes.util.find_library("espeak-ng"), reason="no eSpeak NG")


@pytest.fixture
def folders(tmp_path: Path) -> list[str]:
    return [f"--{name}={tmp_path / name}" for name in ("packs", "work", "retakes")]


@pytest.fixture
def answers(monkeypatch: pytest.MonkeyPatch) -> list[str]:
    script: list[str] = []
    monkeypatch.setattr(judging, "load_recogniser", lambda _: lambda _: script.pop(0))
    return script


def test_only_the_very_words_or_the_digits_are_exact() -> None:
    heard = ["Hai mươi mốt.", " 21", "hai mươi một", "hai mươi", "21 21", "hai mươi mốt à", ""]
    assert [text for text in heard if judging.is_exact(text, "21", "hai mươi mốt")] == heard[:2]


def test_a_room_has_an_echo_and_noise_10_db_below() -> None:
    clip = hum(0.5)
    played = [rooms.play(clip, f"room {n}") for n in range(20)]
    before, after = (
        10 * np.log10(np.mean([np.square(sound.samples[span]) for sound in played]))
        for span in (slice(0, 4000), slice(12_000, 12_800))
    )
    assert before == pytest.approx(-30, abs=1)
    assert after > before + 2
    assert np.array_equal(played[0].samples, rooms.play(clip, "room 0").samples)
    assert not np.array_equal(played[0].samples, played[1].samples)


@needs_espeak
def test_the_judge_counts_and_names_what_is_misheard(
    folders: list[str], answers: list[str], capsys: pytest.CaptureFixture[str]
) -> None:
    assert generate_command.main(["espeak", "--voice", "espeak-north", *folders]) == 0
    answers += ["ba", "mà", "", "bảy"]
    for _ in range(2):  # The second time, no answer is left: the hearings were kept.
        assert judge_command.main(["--clip", "3", "7", "--rooms", "1", *folders]) == 1
        report = capsys.readouterr().out
        assert "numbers, clean: 1 of 2" in report
        assert "misheard: 7 as 'mà'" in report
    assert judge_command.main(["--clip", "3", "--rooms", "1", *folders]) == 0
    assert judge_command.main(["--voice", "nobody", *folders]) == 2


@needs_espeak
def test_the_best_retake_reaches_the_pack(
    tmp_path: Path, folders: list[str], answers: list[str]
) -> None:
    retake = ["espeak-south", "--clip", "3", "--rooms", "1", *folders]
    answers += ["mà", "ba", "mà", "mà"]  # Take 1 is right when clean; takes 0 and 2 never are.
    assert retake_command.main([*retake, "--tries", "2"]) == 1
    assert load_retakes(tmp_path / "retakes") == {"espeak-south": {"3": 1}}
    answers += ["ba", "ba"]
    assert retake_command.main([*retake, "--seed", "1"]) == 0
    assert load_retakes(tmp_path / "retakes") == {"espeak-south": {"3": 1001}}

    hashes = set()
    for retakes in ("retakes", "none"):
        generate = ["espeak", "--voice", "espeak-south", f"--retakes={tmp_path / retakes}"]
        assert generate_command.main([*folders, *generate]) == 0
        hashes.add(read_manifest(tmp_path / "packs/espeak-south").hash)
    assert len(hashes) == 2
