"""Keeps each accepted raw take on disk, so that an interrupted run resumes."""

import hashlib
from pathlib import Path

import soundfile

from voices.engines.voice import Voice
from voices.errors import VoiceError
from voices.sound import Sound, decode


class Takes:
    def __init__(self, folder: Path, voice: Voice) -> None:
        self._folder = folder / voice.identity.id
        self._settings = voice.settings
        self._folder.mkdir(parents=True, exist_ok=True)

    def load(self, text: str) -> Sound | None:
        try:
            return decode(self._path(text).read_bytes())
        except (FileNotFoundError, VoiceError):
            return None

    def save(self, text: str, sound: Sound) -> None:
        # Half a WAV file still decodes, so only a whole one may have the real name.
        partial = self._path(text).with_suffix(".part")
        soundfile.write(partial, sound.samples, sound.rate, format="WAV", subtype="FLOAT")
        partial.replace(self._path(text))

    def discard(self, text: str) -> None:
        self._path(text).unlink(missing_ok=True)

    def _path(self, text: str) -> Path:
        key = hashlib.sha256(f"{self._settings}\n{text}".encode()).hexdigest()[:20]
        return self._folder / f"{key}.wav"
