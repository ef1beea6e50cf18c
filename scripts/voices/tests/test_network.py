"""The decoding shortcuts, against the slow way, on a small network with random weights."""

from collections.abc import Sequence

import numpy as np
import pytest

from voices.judge.decoding import score_all, write_freely
from voices.judge.features import log_mel
from voices.judge.network import Memory, Network
from voices.sound import Floats
from voices.tests.sounds import hum

WIDTH, TOKENS, BANDS = 128, 30, 8
PROMPT = [28, 29]


@pytest.fixture(scope="module")
def network() -> Network:
    shapes: dict[str, tuple[int, ...]] = {
        "encoder.conv1": (WIDTH, BANDS, 3),
        "encoder.conv2": (WIDTH, WIDTH, 3),
        "encoder.embed_positions": (10, WIDTH),
        "decoder.embed_positions": (16, WIDTH),
        "decoder.embed_tokens": (TOKENS, WIDTH),
    }
    for stack in ("encoder", "decoder"):
        shapes[f"{stack}.layer_norm"] = (WIDTH,)
        for layer in (f"{stack}.layers.0", f"{stack}.layers.1"):
            shapes |= {f"{layer}.fc1": (WIDTH, WIDTH), f"{layer}.fc2": (WIDTH, WIDTH)}
            shapes[f"{layer}.final_layer_norm"] = (WIDTH,)
            for attention in (f"{layer}.self_attn", f"{layer}.encoder_attn"):
                shapes[f"{attention}_layer_norm"] = (WIDTH,)
                shapes |= {f"{attention}.{p}_proj": (WIDTH, WIDTH) for p in ("q", "k", "v", "out")}
    random = np.random.default_rng(1)
    weights: dict[str, Floats] = {}
    for name, shape in shapes.items():
        weights[f"model.{name}.weight"] = random.normal(0, 0.3, shape).astype(np.float32)
        weights[f"model.{name}.bias"] = np.zeros(shape[0], dtype=np.float32)
    return Network(weights)


def mel_of(network: Network, hertz: float) -> Floats:
    return log_mel(hum(0.1, hertz), np.eye(201, dtype=np.float32)[::26], network.frames)


def listen(network: Network, hertz: float = 500) -> Sequence[Memory]:
    return network.encode(mel_of(network, hertz)).heard


def next_odds(network: Network, text: list[int]) -> Floats:
    odds, _ = network.decode(listen(network), text, np.tri(len(text), dtype=np.bool_))
    return np.asarray(odds[-1])


def test_the_start_of_a_sound_can_be_heard_over_the_rest_of_another(network: Network) -> None:
    mel = mel_of(network, 500)
    mel[10:] = 0  # As the convolutions pad a cut.
    known = network.encode(mel)
    same = network.encode(mel[:16], known).heard[-1].keys
    assert same == pytest.approx(known.heard[-1].keys, abs=1e-2)
    other = network.encode(mel_of(network, 3000)[:16], known).heard[-1].keys
    assert np.array_equal(other[:, 8:], same[:, 8:])
    assert not np.allclose(other[:, :8], same[:, :8], atol=0.1)


def test_the_tree_scores_as_one_token_at_a_time_does(network: Network) -> None:
    candidates = [[1], [1, 2], [1, 2, 3], [1, 4, 3], [5, 2, 3]]
    expected = [
        sum(next_odds(network, PROMPT + tokens[:i])[token] for i, token in enumerate(tokens))
        + np.logaddexp(*next_odds(network, PROMPT + tokens)[[6, 7]])
        for tokens in candidates
    ]
    scores = score_all(network, listen(network), PROMPT, candidates, [6, 7])
    assert scores == pytest.approx(expected, abs=1e-3)
    assert score_all(network, listen(network, 3000), PROMPT, candidates, [6, 7]) != scores


def test_free_writing_takes_the_likeliest_token_each_time(network: Network) -> None:
    expected: list[int] = []
    while (
        len(expected) < 6 and (token := next_odds(network, PROMPT + expected)[:28].argmax()) != 27
    ):
        expected.append(int(token))
    assert len(expected) > 1
    assert write_freely(network, listen(network), PROMPT, end=27, limit=6) == expected
