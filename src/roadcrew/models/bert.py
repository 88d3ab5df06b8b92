"""A BERT sentence encoder on numpy. The usual libraries need PyTorch, which doubles an install."""

import json
import math
import threading
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from roadcrew.models.protocol import WeightsUnavailable
from roadcrew.models.weights import find_weights

Array = NDArray[Any]
_loading = threading.Lock()


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._config = _settings(folder / "config.json")
        if (self._config.get("model_type"), self._config.get("hidden_act")) != ("bert", "gelu"):
            raise WeightsUnavailable(f"Only BERT models can be embedded, and {folder} holds another kind.")
        self._weights = {
            name.removeprefix("bert."): tensor.astype(np.float32, copy=False)
            for name, tensor in load_file(folder / "model.safetensors").items()
        }
        self._pools_first_token = _settings(folder / "1_Pooling" / "config.json").get(
            "pooling_mode_cls_token"
        )
        trained_length = _settings(folder / "sentence_bert_config.json").get("max_seq_length")
        longest = trained_length or self._config["max_position_embeddings"]
        truncation = {"max_length": longest, "direction": "Right", "strategy": "LongestFirst", "stride": 0}
        # Set in its JSON, which every version of the library reads. Since 1.0 it must also be compiled.
        saved = _settings(folder / "tokenizer.json") | {"padding": None, "truncation": truncation}
        tokenizer: Any = Tokenizer.from_str(json.dumps(saved))
        self._tokenizer = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer

    def encode(self, text: str) -> Array:
        ids = list(self._tokenizer.encode(text).ids)
        states = self._normalise(
            self._weights["embeddings.word_embeddings.weight"][ids]
            + self._weights["embeddings.position_embeddings.weight"][: len(ids)]
            + self._weights["embeddings.token_type_embeddings.weight"][0],
            "embeddings",
        )
        for number in range(self._config["num_hidden_layers"]):
            layer = f"encoder.layer.{number}"
            attended = self._project(self._attend(states, layer), f"{layer}.attention.output.dense")
            states = self._normalise(states + attended, f"{layer}.attention.output")
            widened = _gelu(self._project(states, f"{layer}.intermediate.dense"))
            states = self._normalise(
                states + self._project(widened, f"{layer}.output.dense"), f"{layer}.output"
            )
        return np.asarray(states[0] if self._pools_first_token else states.mean(axis=0))

    def _attend(self, states: Array, layer: str) -> Array:
        by_head = (len(states), self._config["num_attention_heads"], -1)
        query, key, value = (
            self._project(states, f"{layer}.attention.self.{part}").reshape(by_head).swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(1, 2) / math.sqrt(query.shape[-1])
        attention = np.exp(scores - scores.max(axis=-1, keepdims=True))
        attention /= attention.sum(axis=-1, keepdims=True)
        return np.asarray((attention @ value).swapaxes(0, 1).reshape(states.shape))

    def _project(self, states: Array, name: str) -> Array:
        return np.asarray(states @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"])

    def _normalise(self, states: Array, name: str) -> Array:
        spread = np.sqrt(states.var(axis=-1, keepdims=True) + self._config["layer_norm_eps"])
        scaled = (states - states.mean(axis=-1, keepdims=True)) / spread
        return np.asarray(
            scaled * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"]
        )


def load_encoder(source: str) -> Encoder:
    with _loading:
        return _encoder(source)


@cache
def _encoder(source: str) -> Encoder:
    return Encoder(find_weights(source))


def _gelu(x: Array) -> Array:
    """The tanh form, within 0.001 of the exact one, for which numpy has no erf."""
    return np.asarray(0.5 * x * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x * x * x))))


def _settings(path: Path) -> dict[str, Any]:
    return dict(json.loads(path.read_bytes())) if path.is_file() else {}
