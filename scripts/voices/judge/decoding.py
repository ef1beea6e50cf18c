"""Two ways to question the network: let it write freely, or have it score given texts."""

from collections.abc import Sequence

import numpy as np

from voices.judge.network import Memory, Network


def write_freely(
    network: Network, heard: Sequence[Memory], prompt: Sequence[int], end: int, limit: int
) -> list[int]:
    """Take the likeliest token each time, up to `end` or `limit` tokens."""
    odds, past = network.decode(heard, prompt, np.tri(len(prompt), dtype=np.bool_))
    written: list[int] = []
    # Tokens above `end` are control codes and timestamps, not text.
    while len(written) < limit and (token := int(odds[-1, : end + 1].argmax())) != end:
        written.append(token)
        visible = np.ones((1, len(prompt) + len(written)), dtype=np.bool_)
        odds, past = network.decode(heard, [token], visible, past)
    return written


def score_all(
    network: Network,
    heard: Sequence[Memory],
    prompt: Sequence[int],
    candidates: Sequence[Sequence[int]],
    endings: Sequence[int],
) -> list[float]:
    """The log-probability of each candidate followed by any one of `endings`.

    Without an ending "hai mươi" could never lose to "hai mươi mốt". Candidates that begin alike
    share the nodes of one tree, which the network reads in a single pass.
    """
    nodes: dict[tuple[int, ...], int] = {}
    paths = []
    for candidate in candidates:
        text = (*prompt, *candidate)
        paths.append([nodes.setdefault(text[: i + 1], len(nodes)) for i in range(len(text))])
    visible = np.zeros((len(nodes), len(nodes)), dtype=np.bool_)
    for path in paths:
        visible[np.ix_(path, path)] = np.tri(len(path), dtype=np.bool_)
    odds, _ = network.decode(heard, [prefix[-1] for prefix in nodes], visible)
    return [
        float(odds[path[len(prompt) - 1 : -1], list(candidate)].sum())
        + float(np.logaddexp.reduce(odds[path[-1], list(endings)]))
        for candidate, path in zip(candidates, paths, strict=True)
    ]
