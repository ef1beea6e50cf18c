"""eSpeak NG's C library. Unlike its command, it tells where each phoneme starts."""

import ctypes
import ctypes.util
import functools
from dataclasses import dataclass

import numpy as np

from voices.errors import VoiceError
from voices.sound import Sound

# From speak_lib.h.
_SYNCHRONOUS = 2
_PHONEME_EVENTS_AND_DONT_EXIT = 0x8001
_UTF8_WITH_PHONEMES = 0x101
_BY_CHARACTER = 1
_RATE, _VOLUME, _PITCH, _RANGE = 1, 2, 3, 4
_END_OF_LIST, _PHONEME = 0, 7


class _Event(ctypes.Structure):
    _fields_ = (
        ("type", ctypes.c_int),
        ("unique_identifier", ctypes.c_uint),
        ("text_position", ctypes.c_int),
        ("length", ctypes.c_int),
        ("audio_position", ctypes.c_int),
        ("sample", ctypes.c_int),
        ("user_data", ctypes.c_void_p),
        ("name", ctypes.c_char * 8),
    )


_Callback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.POINTER(_Event))


@dataclass(frozen=True)
class Phoneme:
    name: str
    start: int  # In samples.


def is_installed() -> bool:
    return ctypes.util.find_library("espeak-ng") is not None


@functools.cache
def _open() -> tuple[ctypes.CDLL, int]:
    path = ctypes.util.find_library("espeak-ng")
    if path is None:
        raise VoiceError("eSpeak NG is not installed (on Debian: apt-get install libespeak-ng1)")
    library = ctypes.CDLL(path)
    rate: int = library.espeak_Initialize(_SYNCHRONOUS, 0, None, _PHONEME_EVENTS_AND_DONT_EXIT)
    if rate <= 0:
        raise VoiceError("eSpeak NG could not load its data")
    return library, rate


def drone(text: str, voice: str, pitch: int = 50, speed: int = 130) -> tuple[Sound, list[Phoneme]]:
    """Say `text`, which may hold [[phonemes]], on one unchanging note."""
    library, rate = _open()
    if library.espeak_SetVoiceByName(voice.encode()) != 0:
        raise VoiceError(f"eSpeak NG has no voice {voice}")
    for parameter, value in ((_RATE, speed), (_VOLUME, 70), (_PITCH, pitch), (_RANGE, 0)):
        library.espeak_SetParameter(parameter, value, 0)
    audio = bytearray()
    phonemes: list[Phoneme] = []

    def collect(samples: int | None, count: int, events: "ctypes._Pointer[_Event]") -> int:
        if samples is not None:
            audio.extend(ctypes.string_at(samples, 2 * count))
        index = 0
        while (event := events[index]).type != _END_OF_LIST:
            if event.type == _PHONEME:
                phonemes.append(Phoneme(event.name.decode(), event.sample))
            index += 1
        return 0

    callback = _Callback(collect)
    library.espeak_SetSynthCallback(callback)
    data = text.encode()
    size = ctypes.c_size_t(len(data) + 1)
    if library.espeak_Synth(data, size, 0, _BY_CHARACTER, 0, _UTF8_WITH_PHONEMES, None, None) != 0:
        raise VoiceError(f"eSpeak NG could not say {text!r}")
    return Sound((np.frombuffer(audio, dtype=np.int16) / 32768).astype(np.float32), rate), phonemes
