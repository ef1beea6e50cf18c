"""What the recogniser made of a clip, kept on disk because each hearing takes seconds."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from pydantic import TypeAdapter, ValidationError

from voices.sound import Sound, decode


@dataclass(frozen=True)
class Hearing:
    transcript: str
    odds: Mapping[str, float]  # The log-probability of each spelling on offer.


Hear = Callable[[Sound, Sequence[str]], Hearing]
_ADAPTER = TypeAdapter(Hearing)


class Listener(Protocol):
    def hear(self, sound: Sound, spellings: Sequence[str]) -> Hearing: ...

    def rehearse(self, known: Sound) -> Hear: ...


def hearings_folder(work: Path, model: str) -> Path:
    return work / "hearings" / model


def hear_once(hear: Hear, clip: bytes, spellings: Sequence[str], cache: Path) -> Hearing:
    key = hashlib.sha256(clip + "\n".join(spellings).encode()).hexdigest()[:24]
    path = cache / f"{key}.json"
    try:
        return _ADAPTER.validate_json(path.read_bytes())
    except (FileNotFoundError, ValidationError):
        hearing = hear(decode(clip), spellings)
    cache.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_ADAPTER.dump_json(hearing))
    return hearing
