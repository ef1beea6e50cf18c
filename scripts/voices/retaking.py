"""Looks for a delivery of one clip that the judge understands."""

from collections.abc import Callable
from random import Random

from voices import syllables
from voices.engines.espeak_delivery import Delivery, vary

# The right phrase is then 2.7 times as likely as any other, which rounding cannot overturn.
CLEAR_MARGIN = 1.0


def retake(
    text: str, start: Delivery, margin_of: Callable[[Delivery], float], tries: int
) -> tuple[Delivery, float]:
    """Vary the best delivery so far until one is clear. Return the best, and its margin."""
    best, margin = start, margin_of(start)
    # Seeded, so that a stopped run repeats takes that have been heard already.
    random = Random(f"{text} {start}")
    for _ in range(tries):
        if margin >= CLEAR_MARGIN:
            break
        take = vary(best, len(syllables.split(text)), random)
        if (heard := margin_of(take)) > margin:
            best, margin = take, heard
    return best, margin
