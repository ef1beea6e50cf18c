"""Has a speech recogniser write down what it hears in a clip."""

import functools
import hashlib
from collections.abc import Callable
from pathlib import Path

import numpy as np

from voices import rooms
from voices.sound import Sound, decode
from voices.wording import words

MODEL = "viet-asr"
Recogniser = Callable[[Sound], str]


@functools.cache
def load_recogniser(model: str) -> Recogniser:
    """viet-asr, or a multilingual Whisper by its name on Hugging Face."""
    if model == MODEL:
        import vietasr

        viet = vietasr.Pipeline.preset("transcribe")
        return lambda sound: viet.transcribe(32767 * np.clip(sound.samples, -1, 1), sound.rate).text

    import transformers

    whisper = transformers.pipeline("automatic-speech-recognition", model)
    greedy = {"language": "vi", "task": "transcribe", "num_beams": 1, "max_new_tokens": 96}
    return lambda sound: whisper(sound.samples, generate_kwargs=greedy)["text"]


def hear(clip: bytes, room: str | None, model: str, work: Path) -> str:
    """What the model writes. It is slow, so each hearing is kept."""
    sound = rooms.play(decode(clip), room)
    kept = work / "heard" / hashlib.sha256(model.encode() + sound.samples.tobytes()).hexdigest()
    if not kept.exists():
        heard = load_recogniser(model)(sound)
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(heard.strip().encode())
    return kept.read_bytes().decode()


def is_exact(heard: str, clip_id: str, text: str) -> bool:
    """Every word with its tone, or a number's digits."""
    return words(heard) == words(text) or (clip_id.isdigit() and words(heard) == [clip_id])
