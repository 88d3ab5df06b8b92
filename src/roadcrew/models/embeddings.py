"""Texts as vectors, from a hosted model or from one that runs in this process."""

import json
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Protocol, TypeAlias

from roadcrew.errors import InputError, ModelError
from roadcrew.models.blocking import in_thread
from roadcrew.models.llm import connect

if TYPE_CHECKING:
    import httpx2
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from roadcrew.models.endpoint import ApiKey

Vectors: TypeAlias = "NDArray[np.float32]"

DEFAULT_EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
# The least that any provider allows.
TEXTS_A_REQUEST = 10
LONGEST_TEXT = 2000


class Embedder(Protocol):
    name: str

    async def embed(self, texts: Sequence[str]) -> Vectors:
        """One row of length one for each text, so that a dot product is a cosine."""


class HostedEmbedder:
    def __init__(self, model: str, *, base_url: str | None = None, api_key: "ApiKey | None" = None) -> None:
        self.name = model
        _, self._model, self._endpoint = connect(model, base_url, api_key)

    async def embed(self, texts: Sequence[str]) -> Vectors:
        rows: list[list[float]] = []
        for start in range(0, len(texts), TEXTS_A_REQUEST):
            batch = [text[:LONGEST_TEXT] or " " for text in texts[start : start + TEXTS_A_REQUEST]]
            body = {"model": self._model, "input": batch, "encoding_format": "float"}
            rows += await self._endpoint.with_retries(
                partial(self._endpoint.post, "/embeddings", body, self._read)
            )
        if len(rows) != len(texts):
            raise ModelError(f"{self.name} gave {len(rows)} embeddings for {len(texts)} texts.")
        return _unit_rows(rows)

    async def _read(self, response: "httpx2.Response") -> list[list[float]]:
        try:
            rows = json.loads(await response.aread())["data"]
            return [row["embedding"] for row in sorted(rows, key=lambda row: row.get("index", 0))]
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            raise ModelError(f"{self.name} did not answer with embeddings. Check its name.") from error


class LocalEmbedder:
    """A sentence-transformers model of the BERT family, by its hub id or folder."""

    def __init__(self, source: str = DEFAULT_EMBEDDER) -> None:
        self.name, self._source = f"local/{source}", source

    async def embed(self, texts: Sequence[str]) -> Vectors:
        from roadcrew.models.bert import load_encoder

        return await in_thread(
            lambda: _unit_rows([load_encoder(self._source).encode(text) for text in texts])
        )


def resolve_embedder(choice: Embedder | str) -> Embedder:
    """From `PROVIDER/NAME`, `local` or `local/HUB_ID_OR_PATH`."""
    if not isinstance(choice, str):
        if not hasattr(choice, "embed"):
            raise InputError("An embedder is a name such as 'local' or 'openai/text-embedding-3-small'.")
        return choice
    provider, _, source = choice.partition("/")
    return LocalEmbedder(source or DEFAULT_EMBEDDER) if provider == "local" else HostedEmbedder(choice)


def _unit_rows(rows: "ArrayLike") -> Vectors:
    import numpy as np

    matrix = np.asarray(rows, dtype=np.float32)
    lengths = np.linalg.norm(matrix, axis=-1, keepdims=True)
    return np.asarray(matrix / np.maximum(lengths, 1e-12), dtype=np.float32)
