from collections.abc import Sequence
from pathlib import Path

import pytest

from voices.judge.hearing import Hear, Hearing
from voices.judge.marking import likeliest, margin, mark, spellings
from voices.judge_command import main
from voices.mastering import master
from voices.sound import Sound
from voices.tests.sounds import hum, strongest_hertz


@pytest.mark.parametrize(
    ("transcript", "errors"),
    [("21.", 0), ("Hai mươi mốt!", 0), ("hai mươi một", 1), ("hai mốt", 1), ("31", 3), ("", 3)],
)
def test_transcripts_are_marked_by_syllable_and_tone(transcript: str, errors: int) -> None:
    assert mark("21", "hai mươi mốt", Hearing(transcript, {}), {}).errors == errors


def test_spellings_add_up_and_digits_can_be_left_out() -> None:
    choices = {"3": spellings("3", "ba"), "7": spellings("7", "bảy")}
    odds = {"ba": -2.0, "Ba": -2.0, "3": -9.0, "bảy": -1.5, "Bảy": -9.0, "7": -1.0}
    result = mark("7", "bảy", Hearing("7", odds), choices)
    assert (likeliest(result.odds), likeliest(result.word_odds)) == ("7", "3")
    assert margin("7", result.odds) == -margin("3", result.odds) == pytest.approx(0.78, abs=0.01)


class PitchListener:
    """Hears a hum of 100 + 20 n Hz as the number n."""

    def __init__(self) -> None:
        self.hearings = 0

    def load(self, model: str) -> "PitchListener":
        return self

    def rehearse(self, known: Sound) -> Hear:
        raise AssertionError("the judge must not guess")

    def hear(self, sound: Sound, spellings: Sequence[str]) -> Hearing:
        self.hearings += 1
        number = str(round((strongest_hertz(sound) - 100) / 20))
        return Hearing(
            number, {spelling: -1 if spelling == number else -9 for spelling in spellings}
        )


def test_finds_a_wrong_clip_and_hears_only_what_changed(
    tmp_path: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    pack = tmp_path / "audio/hum"
    pack.mkdir(parents=True)
    (pack / "manifest.json").touch()
    for number in range(1, 91):
        (pack / f"{number}.mp3").write_bytes(master(hum(0.3, 100 + 20 * number), 32))
    listener = PitchListener()
    arguments = ["--only", "numbers", "--packs", str(pack.parent), "--work", str(tmp_path)]

    assert main(arguments, listener.load) == 0
    assert "numbers (90): 90 by choice" in capsys.readouterr().out

    (pack / "15.mp3").write_bytes(master(hum(0.4, 100 + 20 * 50), 32))
    assert main(arguments, listener.load) == 1
    report = capsys.readouterr().out
    for line in ("89 by choice", "89 by free", "15/50: CONFUSED", "3/7: apart", "to remake: 15\n"):
        assert line in report
    assert listener.hearings == 91

    main([*arguments, "--model", "another"], listener.load)
    assert "judged by another" in capsys.readouterr().out
    assert listener.hearings == 91 + 90


def test_no_pack_is_an_error_not_a_pass(tmp_path: Path) -> None:
    assert main(["--packs", str(tmp_path)], PitchListener().load) == 2
