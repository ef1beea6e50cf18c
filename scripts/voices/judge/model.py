"""Fetches a Whisper model from the hub."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from huggingface_hub import snapshot_download
from huggingface_hub.errors import HfHubHTTPError, HFValidationError
from pydantic import TypeAdapter
from safetensors.numpy import load_file
from tokenizers import CompiledTokenizer, Tokenizer

from voices.errors import VoiceError
from voices.judge.network import Network
from voices.sound import Floats

_FILES = ["model.safetensors", "preprocessor_config.json", "tokenizer.json"]


@dataclass(frozen=True)
class Model:
    network: Network
    filters: Floats
    tokenizer: CompiledTokenizer


@dataclass(frozen=True)
class _Preprocessor:
    mel_filters: list[list[float]]


def load_model(name: str) -> Model:
    try:
        folder = Path(snapshot_download(name, allow_patterns=_FILES))
    except (HfHubHTTPError, HFValidationError, OSError) as error:
        raise VoiceError(f"cannot download {name}: {error}") from error
    weights, preprocessor, tokenizer = (folder / file for file in _FILES)
    filters = TypeAdapter(_Preprocessor).validate_json(preprocessor.read_bytes()).mel_filters
    return Model(
        Network(load_file(weights)),
        np.array(filters, dtype=np.float32),
        Tokenizer.from_file(str(tokenizer)).compile(),
    )
