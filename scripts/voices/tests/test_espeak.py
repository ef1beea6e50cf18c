import dataclasses
import subprocess
import sys

import numpy as np
import pytest

from voices import paths
from voices.engines import espeak, espeak_library, vocoder
from voices.engines.espeak_delivery import Delivery, load_retakes
from voices.engines.espeak_speech import speak
from voices.engines.espeak_tuning import BAND_HZ, Speaker, Touch, load_speakers
from voices.errors import VoiceError
from voices.levels import speech_span
from voices.manifest import read_manifest
from voices.mastering import master
from voices.sound import Floats, Sound, decode
from voices.validation import check_clip
from voices.wording import load_texts

pytestmark = pytest.mark.skipif(not espeak_library.is_installed(), reason="needs eSpeak NG")
SPEAKERS = load_speakers()
each_speaker = pytest.mark.parametrize("speaker", SPEAKERS.values(), ids=list(SPEAKERS))


def pitch_at(sound: Sound, share: float) -> float:
    start, end = speech_span(sound)
    piece = sound.samples[start + round(share * (end - start)) :][: sound.rate // 30]
    echoes = np.correlate(piece, piece, "full")[len(piece) - 1 :]
    shortest = sound.rate // 400
    return sound.rate / (shortest + int(echoes[shortest:].argmax()))


@each_speaker
def test_espeak_drones_on_the_note_that_the_analysis_assumes(speaker: Speaker) -> None:
    sound, _ = espeak_library.drone("ba", speaker.voice)
    assert pitch_at(sound, 0.5) == pytest.approx(speaker.drone_hz, rel=0.03)


@each_speaker
def test_tones_go_the_right_way(speaker: Speaker) -> None:
    def climb(word: str) -> float:
        sound = speak(word, speaker)
        return float(12 * np.log2(pitch_at(sound, 0.75) / pitch_at(sound, 0.3)))

    assert climb("má") > 2
    assert abs(climb("ma")) < 1
    assert climb("mà") < -1
    assert pitch_at(speak("mả", speaker), 0.55) < 0.8 * pitch_at(speak("ma", speaker), 0.55)


@pytest.mark.parametrize("clip_id", ["7", "48", "kinh", "toan-bo", "chant-tam-1"])
def test_each_voice_makes_valid_clips(clip_id: str) -> None:
    text = load_texts()[clip_id]
    for voice in espeak.list_voices():
        check_clip(master(voice.say(text), 32), text)


@each_speaker
def test_a_touch_moves_formants_and_balance(speaker: Speaker) -> None:
    def spectrum(touch: Touch) -> Floats:
        sound = speak("ba", dataclasses.replace(speaker, words={"ba": touch}))
        spectra = vocoder.analyse(sound, speaker.pitch_hz)
        return np.asarray(spectra[len(spectra) // 3])

    plain = spectrum(Touch())
    assert spectrum(Touch(formants=((1.25, 1.25, 1),) * 7)).argmax() > 1.1 * plain.argmax()
    treble = tuple(10.0 * (hertz > 2000) for hertz in BAND_HZ)
    change = spectrum(Touch(gains=(treble,) * 7)) - plain
    assert change[140:170].mean() - change[20:50].mean() == pytest.approx(10, abs=2)


def test_a_delivery_changes_pitch_pace_and_stress() -> None:
    def said(delivery: Delivery) -> Sound:
        return speak("ba ba", SPEAKERS["espeak-north"], delivery)

    def first_over_second(sound: Sound) -> float:
        first, second = np.array_split(sound.samples, [round(0.3 * sound.rate)])
        return float(20 * np.log10(np.abs(first).max() / np.abs(second).max()))

    usual = said(Delivery())
    higher = pitch_at(said(Delivery(pitch=1.1)), 0.75)
    assert higher == pytest.approx(1.1 * pitch_at(usual, 0.75), rel=0.02)
    slower = said(Delivery(lengths=(1.5, 1), pause_ms=20))
    assert slower.milliseconds == pytest.approx(usual.milliseconds + 110 + 2 * 20, abs=2)
    stressed = first_over_second(said(Delivery(stresses=(2, -2))))
    assert stressed == pytest.approx(first_over_second(usual) + 4, abs=0.5)


def test_a_retake_changes_its_own_clip_only(monkeypatch: pytest.MonkeyPatch) -> None:
    retake = Delivery(pitch=1.1)
    monkeypatch.setattr(espeak, "load_retakes", lambda: {"espeak-north": {"mười ba": retake}})
    for voice in espeak.list_voices():
        for text in ("mười ba", "ba"):
            retaken = (voice.identity.id, text) == ("espeak-north", "mười ba")
            expected = speak(text, SPEAKERS[voice.identity.id], retake if retaken else None)
            assert np.array_equal(voice.say(text).samples, expected.samples)


def test_a_clip_is_the_same_whatever_was_made_before_it() -> None:
    def last_clip(*texts: str) -> bytes:
        program = (
            "import sys; from voices.engines.espeak import list_voices; voice = list_voices()[1];"
            "sys.stdout.buffer.write([voice.say(text) for text in sys.argv[1:]][-1].samples.data)"
        )
        command = [sys.executable, "-c", program, *texts]
        return subprocess.check_output(command, cwd=paths.ROOT / "scripts")

    assert last_clip("sáu") == last_clip("ba", "tám", "sáu") != b""


def test_the_committed_packs_hold_the_retakes() -> None:
    clip_ids = {text: clip_id for clip_id, text in load_texts().items()}
    for voice in espeak.list_voices():
        durations = read_manifest(paths.PACKS / voice.identity.id).durations
        for text in load_retakes().get(voice.identity.id, {}):
            # Not byte for byte, since processors round differently. An MP3 frame is 24 ms.
            fresh = decode(master(voice.say(text), 32)).milliseconds
            assert durations[clip_ids[text]] == pytest.approx(fresh, abs=24), text


@pytest.mark.parametrize("text", ["", "!", "strength"])
def test_refuses_what_is_not_vietnamese(text: str) -> None:
    with pytest.raises(VoiceError):
        speak(text, SPEAKERS["espeak-north"])
