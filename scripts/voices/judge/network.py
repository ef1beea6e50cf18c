"""Whisper's forward pass in NumPy.

The usual runtimes weigh gigabytes and score candidates one row each. This one takes any attention
mask, so a whole tree of candidates is scored in a single pass.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from voices.sound import Floats

HEAD_WIDTH = 64  # The same in every size of Whisper.


@dataclass(frozen=True)
class Memory:
    """One layer's keys and values, each heads x positions x HEAD_WIDTH."""

    keys: Floats
    values: Floats

    def then(self, later: "Memory") -> "Memory":
        return Memory(
            np.concatenate([self.keys, later.keys], axis=1),
            np.concatenate([self.values, later.values], axis=1),
        )

    def over(self, longer: "Memory") -> "Memory":
        """`longer`, with its first positions replaced by these."""
        count = self.keys.shape[1]
        return self.then(Memory(longer.keys[:, count:], longer.values[:, count:]))


@dataclass(frozen=True)
class Encoded:
    inner: Sequence[Memory]  # What each encoder layer attended to.
    heard: Sequence[Memory]  # What each decoder layer attends to.


class Network:
    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self._weights = {name.removeprefix("model."): value for name, value in weights.items()}

    @property
    def frames(self) -> int:
        """How many spectrogram rows the encoder was trained on."""
        return 2 * len(self._weights["encoder.embed_positions.weight"])

    def encode(self, mel: Floats, earlier: Encoded | None = None) -> Encoded:
        """Listen once. With `earlier`, `mel` is only the start, and the rest is taken from that."""
        x = _gelu(self._convolve("encoder.conv1", mel, stride=1))
        x = _gelu(self._convolve("encoder.conv2", x, stride=2))
        x += self._weights["encoder.embed_positions.weight"][: len(x)]
        inner = []
        for index, layer in enumerate(self._layers("encoder")):
            normal = self._norm(f"{layer}.self_attn_layer_norm", x)
            memory = self._remember(f"{layer}.self_attn", normal)
            inner.append(memory.over(earlier.inner[index]) if earlier else memory)
            x += self._attend(f"{layer}.self_attn", normal, inner[-1])
            x += self._feed_forward(layer, x)
        x = self._norm("encoder.layer_norm", x)
        heard = [self._remember(f"{layer}.encoder_attn", x) for layer in self._layers("decoder")]
        if earlier:
            heard = [new.over(old) for new, old in zip(heard, earlier.heard, strict=True)]
        return Encoded(inner, heard)

    def decode(
        self,
        heard: Sequence[Memory],
        tokens: Sequence[int],
        visible: NDArray[np.bool_],
        past: Sequence[Memory] = (),
    ) -> tuple[Floats, list[Memory]]:
        """Return the log-probabilities of what follows each token, and the next call's `past`.

        Row i of `visible` marks the tokens, past ones first, that lead up to and include token i.
        """
        embedding = self._weights["decoder.embed_tokens.weight"]
        positions = self._weights["decoder.embed_positions.weight"][visible.sum(axis=1) - 1]
        x: Floats = embedding[list(tokens)] + positions
        bias = np.where(visible, 0, -np.inf).astype(np.float32)
        written = []
        for index, layer in enumerate(self._layers("decoder")):
            normal = self._norm(f"{layer}.self_attn_layer_norm", x)
            memory = self._remember(f"{layer}.self_attn", normal)
            written.append(past[index].then(memory) if past else memory)
            x += self._attend(f"{layer}.self_attn", normal, written[-1], bias)
            normal = self._norm(f"{layer}.encoder_attn_layer_norm", x)
            x += self._attend(f"{layer}.encoder_attn", normal, heard[index])
            x += self._feed_forward(layer, x)
        logits = self._norm("decoder.layer_norm", x) @ embedding.T
        logits -= logits.max(axis=1, keepdims=True)
        logits -= np.log(np.exp(logits).sum(axis=1, keepdims=True))
        return logits, written

    def _layers(self, stack: str) -> list[str]:
        count = sum(n.startswith(stack) and n.endswith("fc1.weight") for n in self._weights)
        return [f"{stack}.layers.{index}" for index in range(count)]

    def _linear(self, name: str, x: Floats) -> Floats:
        weight = self._weights[f"{name}.weight"]
        result = x @ weight.reshape(len(weight), -1).T
        if f"{name}.bias" in self._weights:
            result += self._weights[f"{name}.bias"]
        return result

    def _convolve(self, name: str, x: Floats, stride: int) -> Floats:
        padded = np.pad(x, ((1, 1), (0, 0)))
        windows = np.lib.stride_tricks.sliding_window_view(padded, 3, axis=0)[::stride]
        return self._linear(name, windows.reshape(len(windows), -1))

    def _norm(self, name: str, x: Floats) -> Floats:
        result: Floats = x - x.mean(axis=1, keepdims=True)
        result /= np.sqrt(np.square(result).mean(axis=1, keepdims=True) + 1e-5)
        result *= self._weights[f"{name}.weight"]
        result += self._weights[f"{name}.bias"]
        return result

    def _feed_forward(self, layer: str, x: Floats) -> Floats:
        normal = self._norm(f"{layer}.final_layer_norm", x)
        return self._linear(f"{layer}.fc2", _gelu(self._linear(f"{layer}.fc1", normal)))

    def _remember(self, name: str, x: Floats) -> Memory:
        return Memory(
            _heads(self._linear(f"{name}.k_proj", x)), _heads(self._linear(f"{name}.v_proj", x))
        )

    def _attend(self, name: str, x: Floats, memory: Memory, bias: Floats | None = None) -> Floats:
        queries = _heads(self._linear(f"{name}.q_proj", x)) * np.float32(HEAD_WIDTH**-0.5)
        mixed = []
        # A head at a time keeps the 1500 x 1500 scores in the processor's cache.
        for query, keys, values in zip(queries, memory.keys, memory.values, strict=True):
            scores = query @ keys.T
            if bias is not None:
                scores += bias
            scores -= scores.max(axis=1, keepdims=True)
            np.exp(scores, out=scores)
            mixed.append(scores @ values / scores.sum(axis=1, keepdims=True))
        return self._linear(f"{name}.out_proj", np.concatenate(mixed, axis=1))


def _heads(x: Floats) -> Floats:
    return np.ascontiguousarray(x.reshape(len(x), -1, HEAD_WIDTH).transpose(1, 0, 2))


def _gelu(x: Floats) -> Floats:
    """The tanh form, since NumPy has no erf. It is within 0.0005 of the exact one."""
    gate = np.square(x)
    gate *= 0.0356774
    gate += 0.7978846
    gate *= x
    np.tanh(gate, out=gate)
    gate += 1
    gate *= x
    gate *= 0.5
    return gate
