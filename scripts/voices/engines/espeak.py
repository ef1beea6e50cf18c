"""The eSpeak NG voices. They need neither a network nor a model."""

import functools
import hashlib
from pathlib import Path

from voices.engines.espeak_delivery import load_retakes
from voices.engines.espeak_speech import learn_words, speak
from voices.engines.espeak_tuning import Speaker, load_speakers
from voices.engines.voice import Voice
from voices.manifest import Identity
from voices.sound import Sound
from voices.wording import load_texts

_identity = functools.partial(
    Identity,
    engine="espeak-ng",
    licence="Synthesiser output; eSpeak NG itself is GPL-3.0-or-later",
    credit="eSpeak NG, by Jonathan Duddington, Reece H. Dunn and contributors; reshaped for Lô Tô",
)
_IDENTITIES = (
    _identity(id="espeak-south", name="eSpeak Sài Gòn", gender="female", accent="south"),
    _identity(id="espeak-north", name="eSpeak Hà Nội", gender="male", accent="north"),
)


def list_voices() -> list[Voice]:
    speakers, retakes = load_speakers(), load_retakes()

    @functools.cache
    def ready(voice_id: str) -> Speaker:
        learn_words(load_texts().values(), speakers[voice_id])
        return speakers[voice_id]

    def say(voice_id: str, text: str) -> Sound:
        return speak(text, ready(voice_id), retakes.get(voice_id, {}).get(text))

    # Here the code is as much a part of the voice as the tuning is.
    sources = sorted(file for file in Path(__file__).parent.iterdir() if file.is_file())
    settings = hashlib.sha256(b"".join(file.read_bytes() for file in sources)).hexdigest()
    return [Voice(who, settings, functools.partial(say, who.id)) for who in _IDENTITIES]
