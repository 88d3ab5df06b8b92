"""Cut a long text down to the passages that bear on a question, in Chinese as in English."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from roadcrew.crew.terms import LEAST_SIMILARITY, fused, search_terms

if TYPE_CHECKING:
    from roadcrew.models.embeddings import Embedder, Vectors

PASSAGE_CHARS = 500
TEXTS_KEPT = 16

_embedded: dict[tuple[str, ...], "Vectors"] = {}


def split_passages(text: str, size: int = PASSAGE_CHARS) -> list[str]:
    """Pieces of at most `size` characters, ended at a line or a sentence where there is one."""
    pieces = re.findall(
        rf"(?s).{{1,{size}}}\Z|.{{0,{size - 1}}}(?:\n|[。！？]|(?<=[.!?]) )|.{{{size}}}", text
    )
    return [piece.strip() for piece in pieces if piece.strip()]


def best_passages(text: str, question: str, max_chars: int = 3000) -> list[str]:
    """The passages that match `question` best (BM25), in the text's order. Empty when none matches."""
    passages = split_passages(text, min(PASSAGE_CHARS, max_chars))
    return _within(passages, _by_words(passages, question), max_chars)


async def nearest_passages(
    text: str, question: str, embedder: "Embedder", max_chars: int = 3000
) -> list[str]:
    """As `best_passages`, by meaning as well as by words. The latest texts' vectors are kept in memory."""
    if not (passages := split_passages(text, min(PASSAGE_CHARS, max_chars))):
        return []
    key = (embedder.name, *passages)
    if (vectors := _embedded.get(key)) is None:
        _embedded[key] = vectors = await embedder.embed(passages)
        for old in list(_embedded)[:-TEXTS_KEPT]:
            _embedded.pop(old, None)
    similarity = (vectors @ (await embedder.embed([question]))[0]).tolist()
    near = (index for index, cosine in enumerate(similarity) if cosine >= LEAST_SIMILARITY)
    by_meaning = sorted(near, key=lambda index: -similarity[index])
    return _within(passages, fused([by_meaning, _by_words(passages, question)]), max_chars)


def _by_words(passages: Sequence[str], question: str) -> list[int]:
    wanted = set(_terms(question))
    counts = [Counter(term for term in _terms(passage) if term in wanted) for passage in passages]
    spread = Counter(term for count in counts for term in count)
    scores = [
        sum(
            math.log(1 + len(passages) / spread[term]) * times / (times + 1.2)
            for term, times in count.items()
        )
        for count in counts
    ]
    return sorted((index for index, score in enumerate(scores) if score), key=lambda index: -scores[index])


def _within(passages: Sequence[str], ranking: Sequence[int], max_chars: int) -> list[str]:
    kept = []
    for index in ranking:
        max_chars -= len(passages[index])
        if max_chars < 0:
            break
        kept.append(index)
    return [passages[index] for index in sorted(kept)]


def _terms(text: str) -> list[str]:
    """The text's search terms. A word's first five letters serve as its stem."""
    return [term.removesuffix("s")[:5] if term.isalpha() else term for term in search_terms(text)]
