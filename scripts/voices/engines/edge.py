"""The Vietnamese voices of Microsoft Edge's read-aloud service, through the edge-tts client."""

import asyncio
import functools
import re
import time
from collections.abc import Callable
from typing import TypeVar

import aiohttp
import edge_tts
from edge_tts.exceptions import EdgeTTSException

from voices.engines.voice import Voice
from voices.errors import VoiceError
from voices.manifest import Identity
from voices.sound import Sound, decode

_Result = TypeVar("_Result")
Wait = Callable[[float], None]

BACK_OFF_SECONDS = (1, 2, 4, 8, 16, 32)
_RATE = "-10%"  # A little slower carries better across a room.
_NAMES = {"hoai-my": "Hoài My", "nam-minh": "Nam Minh"}  # The service lists them without marks.


def list_voices(wait: Wait = time.sleep) -> list[Voice]:
    voices = []
    for entry in _persist(lambda: asyncio.run(edge_tts.list_voices()), wait):
        if not entry["Locale"].startswith("vi-"):
            continue
        short_name = entry["ShortName"]
        words = re.findall("[A-Z][a-z0-9]*", short_name.split("-", 2)[-1].removesuffix("Neural"))
        voice_id = "-".join(words).lower()
        identity = Identity(
            id=voice_id,
            name=_NAMES.get(voice_id, " ".join(words)),
            gender="female" if entry["Gender"] == "Female" else "male",
            accent="north",  # The service does not say; --accent corrects it.
            engine="edge-tts",
            licence="Microsoft's terms of service; not an open licence",
            credit=f"Microsoft, voice {short_name}",
        )
        say = functools.partial(_say, short_name=short_name, wait=wait)
        voices.append(Voice(identity, f"{short_name} {_RATE}", say))
    return voices


def _say(text: str, short_name: str, wait: Wait) -> Sound:
    return _persist(lambda: decode(asyncio.run(_download(text, short_name))), wait)


async def _download(text: str, short_name: str) -> bytes:
    chunks = edge_tts.Communicate(text, short_name, rate=_RATE).stream()
    return b"".join([chunk["data"] async for chunk in chunks if chunk["type"] == "audio"])


def _persist(request: Callable[[], _Result], wait: Wait) -> _Result:
    """The service answers 403, 503 or with no audio when it is busy, and recovers by itself."""
    delays = iter(BACK_OFF_SECONDS)
    while True:
        try:
            return request()
        except (aiohttp.ClientError, EdgeTTSException, TimeoutError, VoiceError) as error:
            if (delay := next(delays, None)) is None:
                raise VoiceError(f"the speech service keeps failing: {error}") from error
            wait(delay)
