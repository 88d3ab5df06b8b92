"""Finds known words in Chinese or English text, whatever its script, width, case or accents."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Any, Generic, TypeVar

Meaning = TypeVar("Meaning")

_TOKEN = re.compile(r"[a-z0-9]+|\S")


@cache
def _converter(direction: str) -> Any:
    from opencc import OpenCC

    return OpenCC(direction)


def simplified(text: str) -> str:
    """In simplified Chinese characters."""
    if text.isascii():
        return text
    converted = str(_converter("t2s").convert(text))
    # Rare characters simplify to ones beyond the basic plane, which few fonts have.
    if len(converted) == len(text) and max(converted) > "\uffff":
        return "".join(old if new > "\uffff" else new for old, new in zip(text, converted, strict=True))
    return converted


class _Folds(dict[int, str]):
    """A table for `str.translate`, filled as characters are met."""

    def __missing__(self, code: int) -> str:
        letter = chr(code)
        if "㐀" <= letter <= "鿿":
            plain = simplified(_converter("jp2t").convert(letter))
        elif letter < "ɐ":
            plain = unicodedata.normalize("NFD", letter)[0].lower()
        else:
            plain = unicodedata.normalize("NFKC", letter).lower().replace("’", "'")
        self[code] = plain if len(plain) == 1 else letter
        return self[code]


_FOLDS = _Folds()


def fold(text: str) -> str:
    """One spelling for comparing, character for character, so that positions hold in the original."""
    return text.lower() if text.isascii() else text.translate(_FOLDS)


class Lexicon(Generic[Meaning]):
    """Words and what they mean. Where a word is given twice, its first meaning stands."""

    def __init__(self, entries: Iterable[tuple[str, Meaning]]) -> None:
        self.meanings: dict[str, Meaning] = {}
        for word, meaning in entries:
            self.meanings.setdefault(fold(word), meaning)
        self._by_start: dict[str, list[str]] = {}
        for word in sorted(self.meanings, key=len, reverse=True):
            self._by_start.setdefault(_TOKEN.findall(word)[0], []).append(word)

    def find(self, folded: str) -> list[tuple[int, int, Meaning]]:
        """Each longest match in folded text, left to right. A Latin word matches only as a whole."""
        found, position, reached = [], 0, 0
        for token in filter(self._by_start.__contains__, _TOKEN.findall(folded)):
            start = folded.index(token, position)
            while _splits_a_word(folded, start) or _splits_a_word(folded, start + len(token)):
                start = folded.index(token, start + 1)
            position = start + len(token)
            if start < reached:
                continue
            for word in self._by_start[token]:
                if folded.startswith(word, start) and not _splits_a_word(folded, start + len(word)):
                    reached = start + len(word)
                    found.append((start, reached, self.meanings[word]))
                    break
        return found


_LATIN = frozenset("abcdefghijklmnopqrstuvwxyz0123456789")


def _splits_a_word(text: str, at: int) -> bool:
    return 0 < at < len(text) and text[at] in _LATIN and text[at - 1] in _LATIN
