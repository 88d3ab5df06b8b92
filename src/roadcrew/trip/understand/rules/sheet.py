"""The request's text as a worksheet: each rule strikes out what it has read, and the rest stays in view."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from roadcrew.tables import table
from roadcrew.world.lexicon import fold
from roadcrew.world.value import Language

READ = "░"  # stands for each character that a rule has read
HAN = "㐀-鿿"
REACH = 60  # how far a rule looks to either side, which keeps reading linear in the text's length
LOOK_AHEAD = 16  # a word in words.yaml may depend on this much of what follows it
SIGHT = REACH + LOOK_AHEAD

_EDGE = "(?<![a-z](?=[a-z]))"  # anywhere but inside a Latin word
_CONTEXT = re.compile(r"\(\?<?[=!](?:[^()]|\([^()]*\))*\)")  # a look-ahead or look-behind
_ESCAPE = re.compile(r"\\.")
_LATIN_LETTER, _HAN_RUN = re.compile("[a-z]"), re.compile(f"[{HAN}]+")
_OPTIONAL = re.compile(r"(?<!\()[^()]\?")
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060\ufe0f\ufeff\ud800-\udfff\x00-\x08\x0e-\x1b░]")
_PUNCTUATION = str.maketrans("‘“”–—－〜。", '\'""---~;')
_LABEL = re.compile(r"[【\[](\w{1,12})[】\]][:：]? ?|(\w{1,12}) ?(?:[-–—] |= ?)")
_CLAUSE_END = re.compile(
    rf"[;!?\n]|,(?!\d{{3}})|(?<!\d),|(?<!\bst)(?<!\bmt)\.(?= |$)| - |--|(?<=[{HAN}]) (?=[{HAN}])"
)


class Span(NamedTuple):
    start: int
    end: int

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


class Scripts(NamedTuple):
    latin: bool
    han: bool


BOTH_SCRIPTS = Scripts(latin=True, han=True)


def words(name: str) -> Any:
    return table("roadcrew.trip.understand.rules", "words")[name]


def _scripts_in(text: str) -> Scripts:
    return Scripts(_LATIN_LETTER.search(text) is not None, _HAN_RUN.search(text) is not None)


def _may_match(entry: str, scripts: Scripts) -> bool:
    own = _scripts_in(_ESCAPE.sub("", _CONTEXT.sub("", entry)))
    return "{" in entry or not any(own) or (own.latin and scripts.latin) or (own.han and scripts.han)


@cache
def _any_of(listed: str, scripts: Scripts) -> str:
    """A regular expression for a list from words.yaml. A space in a word also matches a hyphen."""
    kept = [entry for entry in listed.strip().split(", ") if _may_match(entry, scripts)]
    folded = [_HAN_RUN.sub(lambda run: fold(run[0]), entry) for entry in kept]
    longest_first = sorted(folded, key=lambda entry: -len(_OPTIONAL.sub("", _CONTEXT.sub("", entry))))
    spaced = re.sub(r"(\[[^]]*\])| ", lambda match: match[1] or "[ -]", "|".join(longest_first)) or "(?!)"
    return f"(?:{_EDGE}(?:{spaced}){_EDGE})" if scripts.latin else f"(?:{spaced})"


@cache
def pattern(template: str, scripts: Scripts = BOTH_SCRIPTS) -> re.Pattern[str]:
    """Compiles a template in which `{name}` stands for any word of that list in words.yaml.

    Compiling is most of a first request's cost, so words in a script that the text lacks are left out.
    """

    def expand(name: re.Match[str]) -> str:
        listed = words(name[1])
        joined = ", ".join(map(str.strip, listed.values())) if isinstance(listed, dict) else listed
        return _any_of(joined, scripts)

    while re.search(r"\{[a-z_]+\}", template):
        template = re.sub(r"\{([a-z_]+)\}", expand, template)
    return re.compile(template)


def meaning_of(name: str, word: str) -> Any:
    """The key under which a table in words.yaml lists the word."""
    scripts = _scripts_in(word)
    return next(
        meaning
        for meaning, listed in words(name).items()
        if pattern(_any_of(_CONTEXT.sub("", listed), scripts), scripts).fullmatch(word)
    )


class Sheet:
    def __init__(self, text: str) -> None:
        visible = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
        lines = (" ".join(line.split()) for line in visible.splitlines())
        self.text = "\n".join(map(_with_plain_label, filter(None, lines)))
        self.folded = fold(self.text).translate(_PUNCTUATION)  # position for position with `text`
        self.rest = self.folded
        self.language = _language_of(self.text)
        self._firsts: dict[str, re.Match[str] | None] = {}
        self._scripts = _scripts_in(self.folded)
        self._clause_ends = [Span(*end.span()) for end in _CLAUSE_END.finditer(self.folded)]

    def __getitem__(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def pattern(self, template: str) -> re.Pattern[str]:
        """For matching against this sheet's own text."""
        return pattern(template, self._scripts)

    def every(self, template: str) -> Iterator[re.Match[str]]:
        """The matches, whether they have been read or not."""
        return self.pattern(template).finditer(self.folded)

    def says(self, template: str) -> bool:
        return self.has_said(len(self.text), template)

    def has_said(self, at: int, template: str) -> bool:
        """Whether a match ends anywhere before this position."""
        if template not in self._firsts:
            self._firsts[template] = next(self.every(template), None)
        return (first := self._firsts[template]) is not None and first.end() <= at

    def within(self, span: Span, template: str) -> re.Match[str] | None:
        return self.pattern(template).search(self.folded, *span)

    def find(self, template: str) -> list[re.Match[str]]:
        """The matches in what is still unread."""
        return list(self.pattern(template).finditer(self.rest))

    def take(self, template: str) -> list[re.Match[str]]:
        found = self.find(template)
        for match in found:
            self.strike(match.span())
        return found

    def strike(self, span: tuple[int, int]) -> None:
        start, end = span
        self.rest = self.rest[:start] + READ * (end - start) + self.rest[end:]

    def restore(self, span: tuple[int, int]) -> None:
        self.rest = self.showing([Span(*span)])

    def showing(self, spans: list[Span]) -> str:
        """What is unread, with these spans back in view."""
        letters = list(self.rest)
        for start, end in spans:
            letters[start:end] = self.folded[start:end]
        return "".join(letters)

    def is_unread(self, span: Span) -> bool:
        return READ not in self.rest[span.start : span.end]

    def before(self, at: int, template: str) -> re.Match[str] | None:
        """Matches what ends at this position, whether it has been read or not."""
        return self.pattern(f"(?:{template}) ?\\Z").search(self.folded, max(0, at - REACH), at)

    def after(self, at: int, template: str) -> re.Match[str] | None:
        return _in_reach(self.pattern(f" ?(?:{template})").match(self.folded, at, at + SIGHT), at + REACH)

    def clause_at(self, at: int) -> Span:
        index = bisect_right(self._clause_ends, at, key=lambda end: end.start)
        start = self._clause_ends[index - 1].end if index else 0
        return Span(
            start, self._clause_ends[index].start if index < len(self._clause_ends) else len(self.text)
        )

    def clauses(self) -> Iterator[Span]:
        starts = [0, *(end.end for end in self._clause_ends)]
        ends = [*(end.start for end in self._clause_ends), len(self.text)]
        return map(Span, starts, ends)

    def pieces(self, span: Span, separator: str, text: str) -> Iterator[Span]:
        """What lies between the separators in a span of `text`, a view of this sheet."""
        gaps = list(self.pattern(separator).finditer(text, *span))
        return map(
            Span, [span.start, *(gap.end() for gap in gaps)], [*(gap.start() for gap in gaps), span.end]
        )

    def surroundings(self, at: int) -> Span:
        """The clause, or as much of a very long one as can bear on this position."""
        start, end = self.clause_at(at)
        return Span(max(start, at - 3 * REACH), min(end, at + 3 * REACH))

    def beside(self, at: int, template: str) -> re.Match[str] | None:
        """A match on either side of this position in its clause."""
        start, end = self.surroundings(at)
        match = self.within(Span(start, min(self.clause_at(at).end, end + LOOK_AHEAD)), template)
        return _in_reach(match, end)

    def earlier(self, at: int, template: str) -> re.Match[str] | None:
        """The last match shortly before this position in its clause."""
        start = max(self.clause_at(at).start, at - REACH)
        nearby = self.pattern(template).finditer(self.folded, start, at + LOOK_AHEAD)
        return next(reversed([match for match in nearby if match.end() <= at]), None)

    def later(self, at: int, template: str) -> re.Match[str] | None:
        """The first match shortly after this position in its clause."""
        end = min(self.clause_at(max(0, at - 1)).end, at + SIGHT)
        return _in_reach(self.pattern(template).search(self.folded, at, end), at + REACH)


def _in_reach(match: re.Match[str] | None, end: int) -> re.Match[str] | None:
    """Where a search is cut off looks like a word's end, which would make "no" of November."""
    return match if match and match.end() <= end else None


def _with_plain_label(line: str) -> str:
    """A form's line as "Origin: Manila", however its label is marked off."""
    label = _LABEL.match(line)
    if label and pattern("{field_label}").fullmatch(fold(name := label[1] or label[2])):
        return f"{name}: {line[label.end() :]}"
    return line


def _language_of(text: str) -> Language:
    """Chinese with a few English names is Chinese, and the other way round."""
    characters = sum(map(len, _HAN_RUN.findall(text)))
    return "zh" if characters > 1.5 * len(re.findall(r"\b[a-z]{2,}\b", text)) else "en"
