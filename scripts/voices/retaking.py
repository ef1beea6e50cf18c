"""Looks for a delivery of one clip that the judge understands."""

from collections.abc import Callable, Mapping
from random import Random

from voices.engines.espeak_delivery import Delivery, vary
from voices.judge.marking import margin

# The right phrase is then 1.6 times as likely as any other.
CLEAR_MARGIN = 0.5
REHEARSALS = 14
_RIVALS = 7

Odds = Mapping[str, float]  # Log-probabilities, by clip id.
# Given a take that was judged, and the clips worth telling apart, a quick guess at other takes.
Rehearse = Callable[[Delivery, list[str]], Callable[[Delivery], Odds]]


def retake(
    clip_id: str,
    start: Delivery,
    *,
    syllables: int,
    judge: Callable[[Delivery], Odds],
    rehearse: Rehearse,
    tries: int,
    seed: int = 0,
) -> tuple[Delivery, float]:
    """Return the best delivery that was judged, and its margin. Only the judge's word counts."""

    def promise(odds: Odds) -> float:
        # A take should be likely in itself, and not merely make its rivals unlikely.
        return margin(clip_id, odds) + odds[clip_id] / 2

    best = latest = start
    best_odds = odds = judge(start)
    random = Random(f"{clip_id} {start} {seed}")
    for _ in range(tries):
        if margin(clip_id, best_odds) >= CLEAR_MARGIN:
            break
        rivals = sorted(set(odds) - {clip_id}, key=odds.__getitem__)[-_RIVALS:]
        guess = rehearse(latest, [clip_id, *rivals])
        hope = promise(odds)
        for _ in range(REHEARSALS):
            take = vary(latest, syllables, random)
            if (guessed := promise(guess(take))) > hope:
                latest, hope = take, guessed
        odds = judge(latest)
        if margin(clip_id, odds) > margin(clip_id, best_odds):
            best, best_odds = latest, odds
    return best, margin(clip_id, best_odds)
