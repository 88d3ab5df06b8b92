"""Cuts a text into tagged words. The cut with the fewest and best-known words wins."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from roadcrew.tables import table
from roadcrew.trip.understand.rules.tokens import Meanings, Token, Tokens
from roadcrew.world.categories import mentions
from roadcrew.world.lexicon import fold
from roadcrew.world.value import Language

PACKAGE = "roadcrew.trip.understand.rules"
HAN = "㐀-鿿"
MAX_CHARACTERS = 5000
LONGEST_WORD = 7  # in atoms
UNKNOWN_COST = 1.6  # a known word costs 1

_ATOM = re.compile(rf"[a-z]+n't|'(?:s|d|m|ll|re|ve)\b|[^\W\d_{HAN}]+|\d+|(?<=[{HAN}]) (?=[{HAN}])|[^ ]")
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060\ufe0f\ufeff\ud800-\udfff\x00-\x08\x0e-\x1b]")
_PUNCTUATION = str.maketrans("‘“”「」『』–—－〜。", '\'""""""---~;')
_ASIDE = re.compile("(?<=[a-z'\"”])—(?=[a-z])")
_CHOICE = re.compile(r"(\([^()]*\|[^()]*\)|\[[^][]+\])")
_MARKS = (
    (re.compile(r"[;!?\n.]"), {"break": True, "full_stop": True}),
    (re.compile(rf"[,😀-🙏]|(?<=[{HAN}]) (?=[{HAN}])"), {"break": True, "comma": True}),
    (
        re.compile(rf"(?m)^\d[.、)](?!\d)|(?<=[{HAN}; ])\d[.、](?=[{HAN}])"),
        {"break": True, "full_stop": True},
    ),
    (re.compile(r"@ ?-?\d[\d.]* ?, ?-?\d[\d.]*"), {"position": True}),
    (re.compile(r"https?://[!-~]+"), {"url": True}),
    (
        re.compile(r"\"[^\"\n]{1,500}\"|(?<![a-z])'[^'\n]{2,60}(?:'[a-z][^'\n]{0,40})?'(?![a-z])"),
        {"quoted": True},
    ),
)


class TextSpan(NamedTuple):
    start: int
    end: int


class Word(NamedTuple):
    """One way to read a stretch of the text."""

    start: int
    end: int
    meanings: Meanings
    cost: float = 1.0


class Text:
    def __init__(self, typed: str) -> None:
        visible = unicodedata.normalize("NFC", _INVISIBLE.sub("", typed))
        self.shown = "\n".join(filter(None, (" ".join(line.split()) for line in visible.splitlines())))
        self.folded = _ASIDE.sub(",", fold(self.shown)).translate(
            _PUNCTUATION
        )  # position for position with `shown`
        self.atoms = [atom.span() for atom in _ATOM.finditer(self.folded)]
        self.has_case = not self.shown.isupper() and not self.shown.islower()

    def __getitem__(self, span: TextSpan) -> str:
        return self.shown[span.start : span.end]

    def stretches(self, longest: int) -> Iterator[tuple[int, list[int]]]:
        """Each place where a word may start, with those where it may end."""
        for at, (start, _) in enumerate(self.atoms):
            yield start, [end for _, end in self.atoms[at : at + longest]]


def language_of(text: str) -> Language:
    """Chinese with a few English names is Chinese, and the other way round."""
    return "zh" if len(re.findall(f"[{HAN}]", text)) > 1.5 * len(re.findall(r"\b[a-z]{2,}\b", text)) else "en"


def meaning(name: str) -> Any:
    return table(PACKAGE, "meanings")[name]


@cache
def vocabulary() -> dict[str, Meanings]:
    lists = dict(table(PACKAGE, "words"))
    harmless = set(lists.pop("harmless"))
    known: dict[str, Meanings] = defaultdict(dict)
    for tag, listed in lists.items():
        for value, entries in listed.items() if isinstance(listed, dict) else [(True, listed)]:
            for word in _spelled_out(entries):
                known[word] |= {tag: value} | ({"glue": True} if tag in harmless else {})
    return dict(known)


def _spelled_out(entries: str) -> Iterator[str]:
    for entry in entries.strip().split(", "):
        pieces = [
            piece[1:-1].split("|") + [""] * (piece[0] == "[") if at % 2 else [piece]
            for at, piece in enumerate(_CHOICE.split(entry))
        ]
        yield from (_key(fold("".join(choice))) for choice in product(*pieces))


def _key(words: str) -> str:
    return " ".join(re.sub("(?<=[a-z])-(?=[a-z])", " ", words).split()).replace(" '", "'")


def _known_words(text: Text) -> Iterator[Word]:
    known = vocabulary()
    for start, ends in text.stretches(LONGEST_WORD):
        for end in ends:
            written = text.folded[start:end]
            if meanings := known.get(
                re.sub("(?<=[a-z])-(?=[a-z])", " ", written) if "-" in written else written
            ):
                yield Word(start, end, meanings)
    for start, end, id in mentions(text.folded):
        yield Word(start, end, {"category": id})
        if not text.folded[start].isascii():  # 天文 hides 文化 in 三天文化游
            hidden = mentions(text.folded[start + 1 : end + LONGEST_WORD])[:1]
            yield from (Word(start + 1 + a, start + 1 + b, {"category": id}) for a, b, id in hidden)
    for mark, meanings in _MARKS:
        yield from (Word(*found.span(), meanings) for found in mark.finditer(text.folded))


def scan(text: Text, *finders: Callable[[Text], Iterable[Word]]) -> Tokens:
    """`finders` add what no list holds: numerals, towns, the names of places."""
    options: dict[int, dict[int, Word]] = defaultdict(dict)
    for word in (word for finder in (_known_words, *finders) for word in finder(text)):
        if same := options[word.start].get(word.end):
            word = word._replace(meanings=word.meanings | same.meanings, cost=min(word.cost, same.cost))
        options[word.start][word.end] = word

    after = {end: at + 1 for at, (_, end) in enumerate(text.atoms)}
    best: dict[int, tuple[float, Word]] = {len(text.atoms): (0, Word(0, 0, {}))}
    for at, (start, end) in reversed(list(enumerate(text.atoms))):
        is_a_word = text.folded[end - 1].isalnum()
        words = {end: Word(start, end, {"unknown" if is_a_word else "glue": True}, UNKNOWN_COST)} | options[
            start
        ]
        costs = [(word.cost + best[after[word.end]][0], word) for word in words.values() if word.end in after]
        best[at] = min(costs, key=lambda pair: (round(pair[0], 3), -pair[1].end))

    tokens, at = [], 0
    while at < len(text.atoms):
        start, end, meanings, _ = best[at][1]
        tokens.append(Token(start, end, text.shown[start:end], meanings | _shape(text, start)))
        at = after[end]
    return Tokens(tokens, text.shown)


def _shape(text: Text, start: int) -> Meanings:
    """Whether a word is Chinese, has a capital, and opens a sentence, where any word may have one."""
    if re.match(f"[{HAN}]", text.shown[start]):
        return {"han": True}
    if not (text.has_case and text.shown[start].isupper()):
        return {}
    opens = text.folded[max(0, start - 2) : start].rstrip(" ")[-1:] in ".;!?\n"
    return {"capital": True} | ({"opening": True} if opens else {})
