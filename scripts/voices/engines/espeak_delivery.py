"""How one clip departs from its speaker's usual way. The values are in espeak_retakes.json.

Asking the engine again gives the same clip, so a new take needs a new delivery.
"""

import dataclasses
import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from random import Random

from pydantic import TypeAdapter

from voices.engines.espeak_tuning import Curve, Speaker

RETAKES = Path(__file__).with_name("espeak_retakes.json")


@dataclass(frozen=True)
class Delivery:
    """The defaults change nothing."""

    pitch: float = 1
    throat: float = 1
    melody: float = 1  # Scales every tone's distance from the speaker's pitch.
    pause_ms: float = 0  # Added between syllables.
    lengths: Curve = ()  # By what factor each syllable is drawn out.
    stresses: Curve = ()  # dB added to each syllable.


# As far as one caller varies from number to number: the clip must still be the same voice.
LIMITS: Mapping[str, tuple[float, float]] = {
    "pitch": (0.88, 1.12),
    "throat": (0.95, 1.05),
    "melody": (0.8, 1.4),
    "pause_ms": (0, 70),
    "lengths": (0.7, 1.4),
    "stresses": (-4, 4),
}

# By voice id, then by the clip's whole text.
Retakes = dict[str, dict[str, Delivery]]
_ADAPTER = TypeAdapter(Retakes)


def deliver(speaker: Speaker, delivery: Delivery, place: int) -> Speaker:
    """The speaker as they say the syllable at `place`."""
    length = delivery.lengths[place] if delivery.lengths else 1
    return dataclasses.replace(
        speaker,
        pitch_hz=speaker.pitch_hz * delivery.pitch,
        throat=speaker.throat * delivery.throat,
        rime_ms=speaker.rime_ms * length,
        last_rime_ms=speaker.last_rime_ms * length,
        gap_ms=speaker.gap_ms + delivery.pause_ms,
        tones={
            tone: tuple(step * delivery.melody for step in curve)
            for tone, curve in speaker.tones.items()
        },
    )


def vary(delivery: Delivery, syllables: int, random: Random) -> Delivery:
    """A delivery near this one, within LIMITS."""
    boldness = random.uniform(0.08, 0.3)

    def nudge(name: str, value: float) -> float:
        low, high = LIMITS[name]
        return round(min(high, max(low, random.gauss(value, (high - low) * boldness))), 2)

    return Delivery(
        nudge("pitch", delivery.pitch),
        nudge("throat", delivery.throat),
        nudge("melody", delivery.melody),
        round(nudge("pause_ms", delivery.pause_ms)),
        tuple(nudge("lengths", value) for value in delivery.lengths or [1] * syllables),
        tuple(nudge("stresses", value) for value in delivery.stresses or [0] * syllables),
    )


def load_retakes(path: Path = RETAKES) -> Retakes:
    return _ADAPTER.validate_json(path.read_bytes())


def save_retake(voice_id: str, text: str, delivery: Delivery, path: Path = RETAKES) -> None:
    """Reads the file afresh, since a run for another voice may have added to it."""
    retakes = load_retakes(path)
    retakes.setdefault(voice_id, {})[text] = delivery
    partial = path.with_suffix(f".{voice_id}.part")
    data = json.dumps(_ADAPTER.dump_python(retakes), ensure_ascii=False, indent=2)
    partial.write_text(f"{data}\n", encoding="utf-8")
    partial.replace(path)
