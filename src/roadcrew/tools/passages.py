"""Cut a long text down to the passages that bear on a question, in Chinese as in English."""

import math
import re
from collections import Counter

from roadcrew.crew.terms import search_terms

PASSAGE_CHARS = 500


def split_passages(text: str, size: int = PASSAGE_CHARS) -> list[str]:
    """Pieces of at most `size` characters, ended at a line or a sentence where there is one."""
    pieces = re.findall(
        rf"(?s).{{1,{size}}}\Z|.{{0,{size - 1}}}(?:\n|[。！？]|(?<=[.!?]) )|.{{{size}}}", text
    )
    return [piece.strip() for piece in pieces if piece.strip()]


def best_passages(text: str, question: str, max_chars: int = 3000) -> list[str]:
    """The passages that match `question` best (BM25), in the text's order. Empty when none matches."""
    passages = split_passages(text, min(PASSAGE_CHARS, max_chars))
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
    kept = []
    for index in sorted(range(len(passages)), key=lambda index: -scores[index]):
        max_chars -= len(passages[index])
        if max_chars < 0 or not scores[index]:
            break
        kept.append(index)
    return [passages[index] for index in sorted(kept)]


def _terms(text: str) -> list[str]:
    """A word's first five letters are a rough stem."""
    return [term.removesuffix("s")[:5] if term.isalpha() else term for term in search_terms(text)]
