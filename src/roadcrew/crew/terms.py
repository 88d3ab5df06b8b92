"""Text as the terms by which it is searched and compared."""

import re
import unicodedata
from itertools import pairwise

UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
RUN = re.compile(f"([{UNSPACED}]+)|[^\\W_{UNSPACED}]+")


def search_terms(text: str) -> list[str]:
    """Words; and where a script has no spaces, each character and each pair, which needs no dictionary."""
    terms: list[str] = []
    for run in RUN.finditer(unicodedata.normalize("NFKC", text).casefold()):
        terms += [*run[0], *map("".join, pairwise(run[0]))] if run[1] else [run[0]]
    return terms


def bare_name(name: str) -> str:
    """Models wrap a name in quotes, brackets and stray spaces, and change its case."""
    return re.sub(r"[\W_]+", "", name.replace("\\n", "")).casefold()
