"""Text as the terms by which it is searched and compared."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import pairwise
from typing import TypeVar

T = TypeVar("T", bound=Hashable)
LEAST_SIMILARITY = 0.25
RANK_OFFSET = 60  # The customary constant of reciprocal rank fusion

UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
RUN = re.compile(f"([{UNSPACED}]+)|[^\\W_{UNSPACED}]+")


def search_terms(text: str) -> list[str]:
    """Words; and where a script has no spaces, each character and each pair, which needs no dictionary."""
    terms: list[str] = []
    for run in RUN.finditer(unicodedata.normalize("NFKC", text).casefold()):
        terms += [*run[0], *map("".join, pairwise(run[0]))] if run[1] else [run[0]]
    return terms


def fused(rankings: Iterable[Iterable[T]]) -> list[T]:
    """One ranking from several, such as those by words and by meaning."""
    scores: defaultdict[T, float] = defaultdict(float)
    for ranking in rankings:
        for rank, item in enumerate(ranking):
            scores[item] += 1 / (RANK_OFFSET + rank)
    return sorted(scores, key=lambda item: -scores[item])


def bare_name(name: str) -> str:
    """Models wrap a name in quotes, brackets and stray spaces, and change its case."""
    return re.sub(r"[\W_]+", "", name.replace("\\n", "")).casefold()
