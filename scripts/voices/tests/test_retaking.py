import dataclasses
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pytest

from voices import syllables
from voices.engines import espeak_library
from voices.engines.espeak_delivery import LIMITS, Delivery, load_retakes
from voices.judge.hearing import Hearing
from voices.retake_command import main
from voices.retaking import CLEAR_MARGIN, retake
from voices.sound import Sound
from voices.wording import load_texts


def within_limits(delivery: Delivery) -> bool:
    values = dataclasses.asdict(delivery)
    return all(
        np.array_equal(np.clip(values[name], *limits), values[name])
        for name, limits in LIMITS.items()
    )


def test_a_clear_clip_is_left_alone() -> None:
    assert retake("ba", Delivery(), lambda _: CLEAR_MARGIN, 9) == (Delivery(), CLEAR_MARGIN)


def test_a_hopeless_clip_ends_with_its_best_take_and_stays_the_same_voice() -> None:
    takes: list[Delivery] = []

    def margin_of(take: Delivery) -> float:
        takes.append(take)
        return sum(take.lengths) + take.pitch - 100

    best, _ = retake("mười ba", Delivery(), margin_of, 50)
    assert len(takes) == 51
    assert all(map(within_limits, takes))
    assert best == max(takes.copy(), key=margin_of)


def test_committed_retakes_fit_the_wording_and_the_limits() -> None:
    for retakes in load_retakes().values():
        assert set(retakes) <= set(load_texts().values())
        for text, delivery in retakes.items():
            assert len(delivery.lengths) == len(delivery.stresses) == len(syllables.split(text))
            assert within_limits(delivery)


@pytest.mark.skipif(not espeak_library.is_installed(), reason="needs eSpeak NG")
def test_the_command_keeps_the_take_that_was_understood(
    tmp_path: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    heard: list[int] = []

    def needs_it_slower(sound: Sound, offered: Sequence[str]) -> Hearing:
        heard.append(sound.milliseconds)
        answer = "13" if sound.milliseconds > heard[0] + 50 else "30"
        return Hearing(answer, {spelling: -1 if spelling == answer else -9 for spelling in offered})

    file = tmp_path / "retakes.json"
    file.write_text("{}")

    def run(*more: str) -> int:
        places = ["--retakes", str(file), "--work", str(tmp_path)]
        return main(["espeak-north", *places, *more], lambda _: needs_it_slower)

    assert run("--clip", "13", "--tries", "0") == 1
    assert "Still unclear: 13" in capsys.readouterr().out
    assert load_retakes(file) == {}

    assert run("--clip", "13") == 0
    assert list(load_retakes(file)["espeak-north"]) == ["mười ba"]
    assert run("--clip", "13", "--tries", "0") == 0
    assert run("--clip", "91") == 2
