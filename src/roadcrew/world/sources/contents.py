"""What one data file holds, and the judgements that every reader of files shares."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from roadcrew.errors import InputError
from roadcrew.tables import Phrases, table
from roadcrew.world.categories import main_category
from roadcrew.world.geo import Box
from roadcrew.world.hours import read_hours
from roadcrew.world.lexicon import fold
from roadcrew.world.lines import Line
from roadcrew.world.names import bare_name
from roadcrew.world.place import Place
from roadcrew.world.survey import Credit, Shape

if TYPE_CHECKING:
    from roadcrew.world.sources.wikitext import Article


class Dropped(NamedTuple):
    """A record that could not be used."""

    source: str
    name: str
    why: str  # a key of data/dropped.yaml
    column: str = ""
    value: str = ""

    def told(self, language: str) -> str:
        say = Phrases("roadcrew.world", "dropped", language)
        why = say(self.why, column=self.column, value=self.value[:40])
        return say("record", source=self.source, name=self.name[:40], why=why).strip()


class BadFile(InputError):
    """A data file cannot be read at all. `key` names a sentence in data/bad_files.yaml."""

    def __init__(self, key: str, name: str, dropped: Sequence[Dropped] = (), **fields: object) -> None:
        self.key, self.dropped, self.fields = key, dropped, {"name": name, **fields}
        super().__init__(self.worded("en"))

    def worded(self, language: str, for_page: bool = False) -> str:
        say, why = Phrases("roadcrew.world", "bad_files", language), [*self.dropped][:1]
        key = f"{self.key}_on_page" if for_page and f"{self.key}_on_page" in say else self.key
        return say(key, why="".join(f" ({one.told(language)})" for one in why), **self.fields)


@dataclass
class Contents:
    places: list[Place] = field(default_factory=list)
    dropped: list[Dropped] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    credit: Credit | None = None
    is_map: bool = False  # it holds all that lies in an area, where a table or an article holds a choice
    is_saved: bool = False  # the user wants to go to what it holds
    names: list[str] = field(default_factory=list)  # of saved places with no position
    addressed: list[Place] = field(
        default_factory=list
    )  # their positions mean nothing until they are located
    unread: list[Dropped] = field(default_factory=list)  # columns and cells of records that were kept
    shapes: Callable[[Box], list[Shape]] | None = None
    article: "Article | None" = None


@cache
def _words(name: str) -> tuple[str, ...]:
    return tuple(map(fold, table("roadcrew.world", "table")[name]))


def is_no_sight(name: str) -> bool:
    """Whether the name is that of a hospital, a car park or the like."""
    bare = bare_name(name)
    return bare.endswith(_words("no_sights")) and not any(map(fold(name).__contains__, _words("former")))


@cache
def _closed_marks() -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, table("roadcrew.world", "table")["closed_marks"])))


def is_marked_closed(text: str) -> bool:
    return _closed_marks().search(text.lower()) is not None


@lru_cache(maxsize=4096)
def believable_hours(text: str, categories: tuple[str, ...]) -> str | None:
    """The hours, unless they are an implausible "all day", which lists use for unknown."""
    hours = read_hours(text)
    is_suspect = hours == "00:00-24:00" and (main := main_category(categories)) and main.staffed
    return None if is_suspect else hours


def one_line(text: str) -> str:
    """Without line breaks, odd spaces, or the control codes that a terminal would obey."""
    if not text.isprintable():
        text = re.sub(r"\x1b\[[\d;]*m|[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text)
    return " ".join(text.split())


def web_address(text: str) -> str:
    """The text if it is one http(s) address, which a page may safely link to; otherwise nothing."""
    return text if re.fullmatch(r"https?://[^\s<>\"]+", text) else ""
