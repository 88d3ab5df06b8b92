"""Finds known words in Chinese or English text, whatever its script, width, case or accents."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Any, Generic, TypeVar

Meaning = TypeVar("Meaning")

_LATIN = "[a-z0-9]"
_HAN, _BLOCK = range(0x3400, 0xA000), 32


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
        if code in _HAN:
            # A call to the converter costs as much as a score of characters, so neighbours go together.
            block = range(start := code - code % _BLOCK, start + _BLOCK)
            plain = simplified(_converter("jp2t").convert("\n".join(map(chr, block))))
            self.update(zip(block, plain.split("\n"), strict=True))
            return self[code]
        letter = chr(code)
        if letter < "ɐ":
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
        # Grouped by first character, so that the matcher skips at once whatever starts no word.
        rests: dict[str, list[str]] = {}
        for word in sorted(self.meanings, key=len, reverse=True):
            rests.setdefault(word[0], []).append(re.escape(word[1:]))
        branches = (
            re.escape(first) + f"(?<!{_LATIN}.)" * bool(re.match(_LATIN, first)) + f"(?:{'|'.join(endings)})"
            for first, endings in rests.items()
        )
        self._pattern = re.compile(f"(?:{'|'.join(branches) or '(?!)'})(?!(?<={_LATIN}){_LATIN})")

    def find(self, folded: str) -> list[tuple[int, int, Meaning]]:
        """Each longest match in folded text, left to right. A Latin word matches only as a whole."""
        return [(*match.span(), self.meanings[match[0]]) for match in self._pattern.finditer(folded)]
