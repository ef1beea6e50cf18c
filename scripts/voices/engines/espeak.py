"""Plain eSpeak NG, through its C library. It needs neither a network nor a model."""

import ctypes
import ctypes.util
import functools
import random

import numpy as np

from voices.engines.voice import Voice
from voices.errors import VoiceError
from voices.manifest import Identity
from voices.sound import Sound

# From speak_lib.h.
_SYNCHRONOUS, _DONT_EXIT, _BY_CHARACTER, _UTF8 = 2, 0x8000, 1, 1
_RATE, _VOLUME, _PITCH = 1, 2, 3
_Callback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p)

_identity = functools.partial(
    Identity,
    engine="espeak-ng",
    licence="Synthesiser output; eSpeak NG itself is GPL-3.0-or-later",
    credit="eSpeak NG, by Jonathan Duddington, Reece H. Dunn and contributors",
)
_VOICES = {
    "vi-vn-x-south+f2": _identity("espeak-south", "eSpeak Sài Gòn", "female", "south"),
    "vi": _identity("espeak-north", "eSpeak Hà Nội", "male", "north"),
}


def list_voices() -> list[Voice]:
    return [Voice(who, name, functools.partial(_say, name)) for name, who in _VOICES.items()]


@functools.cache
def _open() -> tuple[ctypes.CDLL, int]:
    if (path := ctypes.util.find_library("espeak-ng")) is None:
        raise VoiceError("eSpeak NG is not installed (on Debian: apt-get install libespeak-ng1)")
    library = ctypes.CDLL(path)
    if (rate := library.espeak_Initialize(_SYNCHRONOUS, 0, None, _DONT_EXIT)) <= 0:
        raise VoiceError("eSpeak NG could not load its data")
    return library, rate


def _say(name: str, text: str, take: int) -> Sound:
    library, rate = _open()
    if library.espeak_SetVoiceByName(name.encode()) != 0:
        raise VoiceError(f"eSpeak NG has no voice {name}")
    vary = random.Random(take).randint
    speed, pitch = (vary(110, 145), vary(40, 60)) if take else (125, 50)
    for parameter, value in ((_RATE, speed), (_VOLUME, 70), (_PITCH, pitch)):
        library.espeak_SetParameter(parameter, value, 0)
    audio = bytearray()

    def collect(samples: int | None, count: int, _events: int) -> int:
        audio.extend(ctypes.string_at(samples, 2 * count) if samples else b"")
        return 0

    callback = _Callback(collect)
    library.espeak_SetSynthCallback(callback)
    data = text.encode()
    size = ctypes.c_size_t(len(data) + 1)
    if library.espeak_Synth(data, size, 0, _BY_CHARACTER, 0, _UTF8, None, None) != 0:
        raise VoiceError(f"eSpeak NG could not say {text!r}")
    return Sound((np.frombuffer(audio, dtype=np.int16) / 32768).astype(np.float32), rate)
