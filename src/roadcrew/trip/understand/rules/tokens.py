"""Tagged words, and patterns over them.

A pattern is a regular expression whose letters are tags: `from _ town`. `a&b` is a token with both tags,
`!a` one without that tag, `.` any token, `_` a few words of glue, and `name:` names a group.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, islice, product
from typing import Any, Literal

Meanings = dict[str, Any]
State = Literal["open", "read", "held"]  # what is held back is shown to no rule, and becomes a doubt

MOST_NEEDS = 24
_ELEMENT = re.compile(r"(?:([a-z]+):)?(\((?!\?)|!?[a-z_]+(?:&!?[a-z_]+)*|\.)| ")
_CHOICE = re.compile(r"\(([a-z_&!]+(?:\|[a-z_&!]+)+)\)")
_TAGS = re.compile("[a-z_|]+")
_STEP = re.compile(r"(?:[a-z]+:)?(\((?:\?[:=!])?|\||\)|[a-z_&!]+|[.^$])([?*]|\{0)?")
_HIDDEN = {"read": "<|read|glue|>", "held": "<|held|>"}


@dataclass(eq=False)
class Token:
    start: int
    end: int
    text: str
    meanings: Meanings  # by tag
    state: State = "open"

    def has(self, *tags: str) -> bool:
        """Whether it is still open, and has any of the tags."""
        return self.state == "open" and not self.meanings.keys().isdisjoint(tags)

    def __getitem__(self, tag: str) -> Any:
        return self.meanings.get(tag)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    def element(match: re.Match[str]) -> str:
        name, body = match.groups()
        if body is None:
            return ""
        opening = f"(?P<{name}_{match.start()}>" if name else "(?:"
        if body == "(":
            return opening
        if body == "_":
            return r"(?:<(?=[^>]*\|glue\|)[^>]*+>){0,6}?"
        tags = [] if body == "." else body.split("&")
        tests = "".join(rf"(?{'!' if tag[0] == '!' else '='}[^>]*\|{tag.lstrip('!')}\|)" for tag in tags)
        return f"{opening}<{tests}[^>]*+>)"

    # A token that fits two choices must not match twice, or a long list would take exponential time.
    return re.compile(_ELEMENT.sub(element, _CHOICE.sub(r"((?=\1).)", pattern)))


@cache
def _needed(pattern: str) -> list[frozenset[str]]:
    """Sets of tags, of each of which a match has one. Most patterns then need not be compiled at all."""
    groups: list[tuple[str, list[list[frozenset[str]]]]] = [("(", [[]])]  # each with its choices so far
    for step, is_optional in [*_STEP.findall(pattern), (")", "")]:
        if step.startswith("("):
            groups.append((step, [[]]))
        elif step == "|":
            groups[-1][1].append([])
        elif step == ")":
            opening, choices = groups.pop()
            needs = [frozenset().union(*some) for some in islice(product(*choices), MOST_NEEDS)]
            if not groups:
                break
            groups[-1][1][-1] += [] if is_optional or opening == "(?!" else needs
        elif not is_optional:
            groups[-1][1][-1] += [frozenset([tag]) for tag in step.split("&") if tag[0].isalpha()]
    return needs


class Tokens:
    """Tokens in a row: a message, a clause, or what a pattern matched. They are shared, not copied."""

    def __init__(self, tokens: Iterable[Token], source: str) -> None:
        self.tokens, self.source = list(tokens), source
        self.groups: dict[str, Tokens] = {}

    def __bool__(self) -> bool:
        return bool(self.tokens)

    def __getitem__(self, group: str) -> "Tokens":
        return self.groups.get(group) or Tokens((), self.source)

    @property
    def text(self) -> str:
        return self.source[self.tokens[0].start : self.tokens[-1].end] if self else ""

    def tagged(self, *tags: str) -> list[Token]:
        return [token for token in self.tokens if token.has(*tags)]

    def has(self, *patterns: str) -> bool:
        """Whether any of them matches."""
        pattern = "|".join(patterns)
        return bool(self.tagged(*pattern.split("|")) if _TAGS.fullmatch(pattern) else self.find(pattern))

    def had(self, *tags: str) -> bool:
        """Whether a token has any of the tags, read or not."""
        return any(tag in token.meanings for token in self.tokens for tag in tags)

    def values(self, tag: str) -> list[Any]:
        """Of the tokens with this tag, read or not."""
        return [token[tag] for token in self.tokens if tag in token.meanings]

    def value(self, tag: str, default: Any = None) -> Any:
        return next(iter(self.values(tag)), default)

    def find(self, pattern: str) -> list["Tokens"]:
        tags = {"read", "held", "glue"}.union(*(one.meanings for one in self.tokens if one.state == "open"))
        if any(map(tags.isdisjoint, _needed(pattern))):
            return []
        codes = [_HIDDEN.get(token.state) or f"<|{'|'.join(token.meanings)}|>" for token in self.tokens]
        matches = [match for match in _compiled(pattern).finditer("".join(codes)) if match[0]]
        offsets = [0, *accumulate(map(len, codes))] if matches else []

        def cut(start: int, end: int) -> Tokens:
            return Tokens(self.tokens[bisect_left(offsets, start) : bisect_left(offsets, end)], self.source)

        found = [cut(*match.span()) for match in matches]
        for run, match in zip(found, matches, strict=True):
            named = (name for name, text in match.groupdict().items() if text)
            run.groups = {name.partition("_")[0]: cut(*match.span(name)) for name in named}
        return found

    def first(self, pattern: str) -> "Tokens":
        """An empty run if nothing matches."""
        return next(iter(self.find(pattern)), Tokens((), self.source))

    def read(self) -> "Tokens":
        for token in self.tokens:
            token.state = "open" if "break" in token.meanings else "read"
        return self

    def tag(self, **meanings: Any) -> None:
        for token in self.tokens:
            token.meanings = token.meanings | meanings

    def becomes(self, **meanings: Any) -> None:
        """Its first token now means only this, and the others are read."""
        first = self.read().tokens[0]
        first.meanings, first.text, first.state = meanings, self.text, "open"

    def hold(self) -> None:
        for token in self.tokens:
            if token.state == "open" and not token.has("break"):
                token.state = "held"

    def take(self, pattern: str) -> "Tokens":
        """The first match, marked as read."""
        return self.first(pattern).read()

    def take_all(self, pattern: str) -> list["Tokens"]:
        return [run.read() for run in self.find(pattern)]

    def merge(self, pattern: str, meaning: Callable[["Tokens"], Meanings | None]) -> None:
        """Makes one token of each match, or of its group `it`, unless `meaning` gives None for it."""
        merged: dict[Token, Token | None] = {}
        for match in self.find(pattern):
            if meanings := meaning(match):
                run = match["it"] or match
                merged |= dict.fromkeys(run.tokens)
                merged[run.tokens[0]] = Token(run.tokens[0].start, run.tokens[-1].end, run.text, meanings)
        if merged:
            self.tokens = [new for token in self.tokens if (new := merged.get(token, token))]
