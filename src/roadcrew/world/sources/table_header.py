"""What the columns of a user's table mean."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any, Literal

from roadcrew.tables import table
from roadcrew.world.lexicon import fold
from roadcrew.world.sources.contents import BadFile

REQUIRED = ("name", "kind", "lat", "lon")
OF_A_LIST = {"name", "kind", "note", "tags", "url", ""}  # all that a list of saved places holds
HEADER_WITHIN = 30  # rows of titles and notes above it

Row = tuple[int, Sequence[str]]


@dataclass
class Header:
    titles: Sequence[str]
    meanings: list[str]  # empty for a column that is not read
    form: Literal["positions", "addresses", "names"]
    unused: dict[str, None] = field(
        default_factory=dict
    )  # the titles of columns whose cells were passed over

    def read(self, cells: Sequence[str]) -> dict[str, str]:
        """Of two columns with one meaning, the first that is filled counts."""
        row: dict[str, str] = {}
        for title, column, cell in zip(self.titles, self.meanings, cells, strict=False):
            if cell and (text := cell.strip()) and (not column or row.setdefault(column, text) != text):
                self.unused[title.strip() or "(no title)"] = None
        return row

    def unit(self, column: str) -> str:
        """What a title says in brackets: "Price (USD)", "游玩时长(小时)"."""
        titles = (title for title, meant in zip(self.titles, self.meanings, strict=True) if meant == column)
        unit = re.search(r"[(\[]([^()\[\]]+)[)\]]", fold(next(titles, "")))
        return unit[1].strip() if unit else ""


def find_header(rows: Iterator[Row], name: str) -> Header | None:
    """Leaves the rows at the first one below the header."""
    filled = (row for row in rows if any(row[1]))
    for _, (line, cells) in zip(range(HEADER_WITHIN), filled, strict=False):
        meanings = _meanings(cells)
        missing = [column for column in REQUIRED if column not in meanings]
        if not missing:
            return Header(cells, meanings, "positions")
        if "name" not in meanings and len(missing) > 1:
            continue
        if missing[-2:] == ["lat", "lon"] and "address" in meanings:
            return Header(cells, meanings, "addresses")
        if missing[-2:] == ["lat", "lon"] and OF_A_LIST.issuperset(meanings) and "url" in meanings:
            return Header(cells, meanings, "names")
        if len(missing) <= 2:
            raise BadFile("no_column", name, line=line, columns=", ".join(missing))
    return None


def _meanings(titles: Sequence[str]) -> list[str]:
    """What each column means. 地点 is the name only if no column is plainly called so."""
    meanings = [meaning("columns", title) or "" for title in titles]
    words = list(_synonyms("columns"))
    names = [n for n, meant in enumerate(meanings) if meant == "name"]
    best = min(names, key=lambda n: words.index(plain(titles[n])), default=None)
    return ["" if n in names and n != best else meant for n, meant in enumerate(meanings)]


@cache
def _synonyms(section: str) -> dict[str, Any]:
    entries = table("roadcrew.world", "table")[section]
    return {plain(word): meant for meant, words in entries.items() for word in (meant, *words)}


@lru_cache(maxsize=1024)
def meaning(section: str, word: str) -> Any:
    return _synonyms(section).get(plain(word))


def plain(word: str) -> str:
    return re.sub(r"\(.*\)|\[.*\]|[\W_]", "", fold(word))
