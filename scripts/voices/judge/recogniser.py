"""Whisper as a listener: what it writes down, and how likely it finds each phrase."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from huggingface_hub import snapshot_download
from huggingface_hub.errors import HfHubHTTPError
from pydantic import TypeAdapter
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from voices.errors import VoiceError
from voices.judge.decoding import score_all, write_freely
from voices.judge.features import log_mel
from voices.judge.hearing import Hear, Hearing
from voices.judge.network import Network
from voices.sound import Sound

MODEL = "openai/whisper-small"
_FILES = ["model.safetensors", "preprocessor_config.json", "tokenizer.json"]
# No earlier text and no hint that a number is coming.
_PROMPT = "<|startoftranscript|><|vi|><|transcribe|><|notimestamps|>"


@dataclass(frozen=True)
class _Preprocessor:
    mel_filters: list[list[float]]


class Recogniser:
    def __init__(self, model: str) -> None:
        try:
            folder = Path(snapshot_download(model, allow_patterns=_FILES))
        except (HfHubHTTPError, OSError) as error:
            raise VoiceError(f"cannot download {model}: {error}") from error
        weights, preprocessor, tokenizer = (folder / name for name in _FILES)
        self._network = Network(load_file(weights))
        filters = TypeAdapter(_Preprocessor).validate_json(preprocessor.read_bytes()).mel_filters
        self._filters = np.array(filters, dtype=np.float32)
        self._tokenizer = Tokenizer.from_file(str(tokenizer)).compile()

    def hear(self, sound: Sound, spellings: Sequence[str]) -> Hearing:
        heard = self._network.encode(log_mel(sound, self._filters, self._network.frames))
        prompt = self._tokens(_PROMPT)
        end, *marks = (self._tokens(text)[0] for text in ("<|endoftext|>", ".", "!", "?"))
        # Speech has fewer tokens than this; past it Whisper is only repeating itself.
        limit = 6 + sound.milliseconds // 100
        transcript = self._tokenizer.decode(write_freely(self._network, heard, prompt, end, limit))
        odds: Mapping[str, float] = {}
        if spellings:
            candidates = [self._tokens(f" {spelling}") for spelling in spellings]
            scores = score_all(self._network, heard, prompt, candidates, [end, *marks])
            odds = dict(zip(spellings, scores, strict=True))
        return Hearing(transcript.strip(), odds)

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)


def lazy_recogniser(model: str) -> Hear:
    """Loads the model only if some clip has not been heard before."""
    load = functools.cache(lambda: Recogniser(model))
    return lambda sound, spellings: load().hear(sound, spellings)
