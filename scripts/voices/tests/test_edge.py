from pathlib import Path

import pytest

from voices.engines import edge
from voices.errors import VoiceError
from voices.generate_command import main
from voices.manifest import read_manifest
from voices.tests.edge_stand_in import Fault, StandIn
from voices.validation import pack_problems
from voices.wording import load_texts


def test_offers_every_vietnamese_voice_that_is_listed() -> None:
    assert [(v.identity.id, v.identity.name, v.identity.gender) for v in edge.list_voices()] == [
        ("hoai-my", "Hoài My", "female"),
        ("nam-minh", "Nam Minh", "male"),
        ("thu-ha", "Thu Ha", "female"),
    ]


def test_listing_backs_off(service: StandIn) -> None:
    waits: list[float] = []
    service.faults = [503, 503]
    assert len(edge.list_voices(waits.append)) == 3
    assert waits == [1, 2]


@pytest.mark.parametrize(
    ("fault", "message"),
    [("web page", "no voice list"), ("other JSON", "no voice list"), ("silence", "be reached")],
)
def test_a_missing_list_is_one_line_and_no_retry(
    service: StandIn,
    fault: Fault,
    message: str,
    capsys: pytest.CaptureFixture[str],
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    if fault == "silence":
        monkeypatch.setattr(edge, "REACH_SECONDS", 0.5)
    service.faults = [fault]
    assert main(["edge", "--list"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line


# The client repeats a request once by itself after a 403.
@pytest.mark.parametrize(
    "faults", [[403, 403], [503], ["empty"], ["garbage"], ["hang-up"], ["short"]], ids=str
)
def test_speaking_recovers(service: StandIn, faults: list[Fault]) -> None:
    waits: list[float] = []
    nam_minh = edge.list_voices(waits.append)[1]
    service.faults = faults * 3
    assert nam_minh.say("hai mươi mốt", 0).milliseconds > 750
    assert waits == [1, 2, 4]
    assert "NamMinhNeural" in service.requests[-1]
    assert "hai mươi mốt" in service.requests[-1]


def test_gives_up_in_the_end(service: StandIn) -> None:
    waits: list[float] = []
    hoai_my = edge.list_voices(waits.append)[0]
    service.faults = [503] * 20
    with pytest.raises(VoiceError, match="keeps failing: 503"):
        hoai_my.say("một", 0)
    assert waits == [1, 2, 4, 8, 16, 32]


def test_the_command_makes_a_whole_pack(tmp_path: Path) -> None:
    folders = ["--packs", str(tmp_path / "audio"), "--work", str(tmp_path / "work")]
    assert main(["edge", "--voice", "hoai-my", "--accent", "south", *folders]) == 0
    (pack,) = (tmp_path / "audio").iterdir()
    assert pack_problems(pack, load_texts()) == []
    manifest = read_manifest(pack)
    assert (manifest.id, manifest.engine, manifest.accent) == ("hoai-my", "edge-tts", "south")
    assert {"chant-south-mot-1", "kinh", "90"} <= set(manifest.durations)


@pytest.mark.parametrize(
    ("option", "message"), [("--voice", "no such voice: 91"), ("--remake", "no such clip: 91")]
)
def test_the_command_names_what_it_does_not_know(
    option: str, message: str, capsys: pytest.CaptureFixture[str]
) -> None:
    assert main(["edge", "--list", option, "91"]) == 1
    assert message in capsys.readouterr().err
