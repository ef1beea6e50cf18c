import dataclasses
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import pytest

from voices import syllables
from voices.engines import espeak_library
from voices.engines.espeak_delivery import LIMITS, Delivery, load_retakes
from voices.judge.hearing import Hear, Hearing
from voices.retake_command import main
from voices.retaking import CLEAR_MARGIN, REHEARSALS, Odds, retake
from voices.sound import Sound
from voices.wording import load_texts


def within_limits(delivery: Delivery) -> bool:
    values = dataclasses.asdict(delivery)
    return all(
        np.array_equal(np.clip(values[name], *limits), values[name])
        for name, limits in LIMITS.items()
    )


def run_retake(
    judge: Callable[[Delivery], Odds], guess: Callable[[Delivery], Odds]
) -> tuple[Delivery, float]:
    return retake("13", Delivery(), syllables=2, judge=judge, rehearse=lambda *_: guess, tries=5)


def likes_it_slow(take: Delivery) -> Odds:
    return {"13": sum(take.lengths) + take.pitch - 100, "30": 0}


def test_a_clear_clip_is_left_alone() -> None:
    clear = {"13": CLEAR_MARGIN, "30": 0}
    assert run_retake(lambda _: clear, likes_it_slow) == (Delivery(), CLEAR_MARGIN)


def test_a_hopeless_clip_ends_with_its_best_take_and_stays_the_same_voice() -> None:
    takes: list[Delivery] = []

    def guess(take: Delivery) -> Odds:
        takes.append(take)
        return likes_it_slow(take)

    best, _ = run_retake(likes_it_slow, guess)
    assert len(takes) == 5 * REHEARSALS
    assert all(map(within_limits, takes))
    assert best == max(takes, key=lambda take: likes_it_slow(take)["13"])


def test_a_good_guess_is_not_a_pass() -> None:
    def judge(take: Delivery) -> Odds:
        return {"13": -1 if take == Delivery() else -2, "30": 0}

    assert run_retake(judge, lambda _: {"13": 0, "30": -9}) == (Delivery(), -1)


def test_committed_retakes_fit_the_wording_and_the_limits() -> None:
    for retakes in load_retakes().values():
        assert set(retakes) <= set(load_texts().values())
        for text, delivery in retakes.items():
            assert len(delivery.lengths) == len(delivery.stresses) == len(syllables.split(text))
            assert within_limits(delivery)


class NeedsItSlower:
    usual_ms = 0

    def hear(self, sound: Sound, spellings: Sequence[str]) -> Hearing:
        self.usual_ms = self.usual_ms or sound.milliseconds
        answer = "13" if sound.milliseconds > self.usual_ms + 50 else "30"
        return Hearing(answer, {text: -1 if text == answer else -9 for text in spellings})

    def rehearse(self, known: Sound) -> Hear:
        return self.hear


@pytest.mark.skipif(not espeak_library.is_installed(), reason="needs eSpeak NG")
def test_the_command_keeps_the_take_that_was_understood(
    tmp_path: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    listener = NeedsItSlower()
    file = tmp_path / "retakes.json"
    file.write_text("{}")

    def run(*more: str) -> int:
        places = ["--retakes", str(file), "--work", str(tmp_path)]
        return main(["espeak-north", *places, *more], lambda _: listener)

    assert run("--clip", "13", "--tries", "0") == 1
    assert "Still unclear: 13" in capsys.readouterr().out
    assert load_retakes(file) == {}

    assert run("--clip", "13") == 0
    assert list(load_retakes(file)["espeak-north"]) == ["mười ba"]
    assert run("--clip", "13", "--tries", "0") == 0
    assert run("--clip", "91") == 2
