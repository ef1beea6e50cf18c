"""Whisper as a listener: what it writes down, and how likely it finds each phrase."""

import functools
from collections.abc import Mapping, Sequence

from voices.judge.decoding import score_all, write_freely
from voices.judge.features import log_mel
from voices.judge.hearing import Hear, Hearing
from voices.judge.model import Model, load_model
from voices.judge.network import Encoded
from voices.sound import Sound

MODEL = "openai/whisper-small"
# No earlier text and no hint that a number is coming.
_PROMPT = "<|startoftranscript|><|vi|><|transcribe|><|notimestamps|>"
_END = "<|endoftext|>"
_REHEARSED_FRAMES = 200  # Two seconds, which holds any number or cue.


class Recogniser:
    def __init__(self, name: str) -> None:
        self._name = name
        self._last: tuple[bytes, Encoded] | None = None

    @functools.cached_property
    def _model(self) -> Model:
        """Loaded only if some clip has not been heard before."""
        return load_model(self._name)

    def hear(self, sound: Sound, spellings: Sequence[str]) -> Hearing:
        encoded = self._encode(sound)
        prompt, end = self._tokens(_PROMPT), self._tokens(_END)[0]
        # Speech has fewer tokens than this; past it Whisper is only repeating itself.
        limit = 6 + sound.milliseconds // 100
        written = write_freely(self._model.network, encoded.heard, prompt, end, limit)
        transcript = self._model.tokenizer.decode(written).strip()
        return Hearing(transcript, self._odds(encoded, spellings))

    def rehearse(self, known: Sound) -> Hear:
        """A quick guess at the odds of sounds like `known`, with no transcript.

        Whisper always hears 30 seconds. Nearly all are silence, which the guess takes as it was.
        """
        earlier = self._encode(known)

        def guess(sound: Sound, spellings: Sequence[str]) -> Hearing:
            mel = log_mel(sound, self._model.filters, _REHEARSED_FRAMES)
            return Hearing("", self._odds(self._model.network.encode(mel, earlier), spellings))

        return guess

    def _encode(self, sound: Sound) -> Encoded:
        key = sound.samples.tobytes()
        if self._last is None or self._last[0] != key:
            network = self._model.network
            self._last = key, network.encode(log_mel(sound, self._model.filters, network.frames))
        return self._last[1]

    def _odds(self, encoded: Encoded, spellings: Sequence[str]) -> Mapping[str, float]:
        if not spellings:
            return {}
        candidates = [self._tokens(f" {spelling}") for spelling in spellings]
        endings = [self._tokens(text)[0] for text in (_END, ".", "!", "?")]
        prompt = self._tokens(_PROMPT)
        scores = score_all(self._model.network, encoded.heard, prompt, candidates, endings)
        return dict(zip(spellings, scores, strict=True))

    def _tokens(self, text: str) -> list[int]:
        return list(self._model.tokenizer.encode(text, add_special_tokens=False).ids)
