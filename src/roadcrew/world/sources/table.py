"""The user's own table of places, as CSV or XLSX, in the forms that people and spreadsheets save."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any

from roadcrew.errors import InputError
from roadcrew.tables import table
from roadcrew.world.categories import classify, draw, with_dishes
from roadcrew.world.lexicon import fold
from roadcrew.world.money import Money
from roadcrew.world.names import language_of
from roadcrew.world.place import Place, Standing
from roadcrew.world.prices import LOCAL, currency_of, read_concessions, read_price
from roadcrew.world.sources.contents import (
    Contents,
    Dropped,
    believable_hours,
    is_marked_closed,
    is_no_sight,
    one_line,
)
from roadcrew.world.sources.table_lines import add_lines

REQUIRED = ("name", "kind", "lat", "lon")
HEADER_WITHIN = 30  # rows of titles and notes above it
HALF_FAME_RANK = 25
MAX_ROWS = 200_000
_TAG_BREAK = re.compile(r"\s*[;；]\s*")
_BARE_LIST = re.compile("[^。！，,、]*[,、][^。！，]*")
_DISH_BREAK = re.compile("[;；,，、]")

Row = tuple[int, Sequence[str]]


class _BadRow(Exception):
    """Its arguments are those of `Dropped` after the name."""


def read_csv(text: str, name: str, standing: Standing = "sourced") -> Contents:
    for delimiter in ",;\t|":
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        rows = ((reader.line_num, cells) for cells in reader)
        try:
            if columns := _find_header(rows, name):
                return _usable(_read_rows(rows, columns, name, standing), name)
        except csv.Error as error:
            raise InputError(
                f"{name}, line {reader.line_num}: {error}. Is a quotation mark left open?"
            ) from error
    raise _no_header(name)


def read_workbook(data: bytes, name: str) -> Contents:
    from python_calamine import CalamineError, CalamineWorkbook

    contents, found = Contents(), False
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for title in book.sheet_names:
            cells = book.get_sheet_by_name(title).to_python(skip_empty_area=False)
            rows = enumerate(([_as_text(cell) for cell in row] for row in cells), 1)
            if columns := _find_header(rows, name):
                sheet = _read_rows(rows, columns, f"{name}#{title}" if found else name, "sourced")
                contents.places += sheet.places
                contents.lines += sheet.lines
                contents.dropped += sheet.dropped
                found = True
    except CalamineError as error:
        raise InputError(f"{name} is not a readable workbook ({error}). Save it again as XLSX.") from error
    if not found:
        raise _no_header(name)
    return _usable(contents, name)


def _as_text(cell: object) -> str:
    """A workbook keeps every number as a float, the restaurant called 1912 included."""
    return str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)


def _usable(contents: Contents, name: str) -> Contents:
    if not contents.places:
        reason = f" ({contents.dropped[0].told('en')})" if contents.dropped else ""
        raise InputError(f"{name} has no usable row{reason}.")
    return contents


def _no_header(name: str) -> InputError:
    return InputError(f"{name} has no header row with the columns {', '.join(REQUIRED)}.")


@cache
def _synonyms(section: str) -> dict[str, Any]:
    entries = table("roadcrew.world", "table")[section]
    return {_plain(word): meaning for meaning, words in entries.items() for word in (meaning, *words)}


@lru_cache(maxsize=1024)
def _meaning(section: str, word: str) -> Any:
    return _synonyms(section).get(_plain(word))


def _plain(word: str) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", fold(word))


def _find_header(rows: Iterator[Row], name: str) -> list[str] | None:
    """The meaning of each column, leaving the rows at the first one below the header."""
    filled = (row for row in rows if any(row[1]))
    for _, (line, cells) in zip(range(HEADER_WITHIN), filled, strict=False):
        columns = [_meaning("columns", cell) or "" for cell in cells]
        missing = [column for column in REQUIRED if column not in columns]
        if not missing:
            return columns
        if len(missing) <= 2 and "name" in columns:
            raise InputError(f"{name}, line {line}: the header lacks the column {' and '.join(missing)}.")
    return None


def _read_rows(rows: Iterable[Row], columns: list[str], name: str, standing: Standing) -> Contents:
    contents, ranks = Contents(), Counter[str]()
    on_lines: list[tuple[str, Place]] = []
    for line, cells in rows:
        if line > MAX_ROWS:
            raise InputError(
                f"{name} has more than {MAX_ROWS:,} rows. Keep to the cities that you will visit."
            )
        row = {
            column: text
            for column, cell in zip(columns, cells, strict=False)
            if cell and (text := cell.strip())
        }
        row.pop("", None)
        if _is_no_record(row):
            continue
        try:
            if any(cells[len(columns) :]):
                raise _BadRow("cells")
            place = _place(row, f"{name}:{line}", ranks, standing)
            if "line" in row and place.kind in ("station", "metro"):
                on_lines.append((one_line(row["line"]), place))
            else:
                contents.places.append(place)
        except _BadRow as bad:
            contents.dropped.append(Dropped(f"{name}:{line}", row.get("name", ""), *bad.args))
    add_lines(contents, on_lines)
    return contents


def _is_no_record(row: dict[str, str]) -> bool:
    """An empty row, a note, a row of units or totals, or the header again."""
    if "kind" in row:
        return bool(_meaning("columns", row["kind"]) == "kind")
    return len(row) < 2 or _plain(row.get("name", "total")) in table("roadcrew.world", "table")["totals"]


def _place(row: dict[str, str], source: str, ranks: Counter[str], standing: Standing) -> Place:
    for column in REQUIRED:
        if column not in row:
            raise _BadRow("empty", column)
    name, kind = one_line(row["name"]), _meaning("kinds", row["kind"])
    if kind is None:
        raise _BadRow("kind", "kind", row["kind"])
    lat, lon = _degrees(row["lat"], "lat", 90), _degrees(row["lon"], "lon", 180)
    if kind == "sight" and is_no_sight(name):
        raise _BadRow("no_sight")
    if is_marked_closed(name):
        raise _BadRow("closed")
    tags = _tags(row.get("tags", ""))
    categories = classify(kind, name, tags)
    if not categories and "name_en" in row:
        categories = classify(kind, row["name_en"])
    facts: dict[str, Any] = {"names": _by_language(row, "name_en", "name_zh")}
    if hours := row.get("opening_hours"):
        facts["hours"] = believable_hours(hours, categories)
    if "price" in row:
        # Where the coordinates have decimal commas, a point can only part thousands.
        cell = re.sub(r"\.(?=\d{3})", "", row["price"]) if "," in row["lat"] else row["price"]
        facts["price"] = _price(cell, row.get("currency", LOCAL), kind == "sight")
        if facts["price"] and kind == "sight" and not cell.isdigit():
            facts["concessions"] = read_concessions(cell, facts["price"].amount)
    if "minutes" in row and (minutes := _minutes(row["minutes"])) and 0 < minutes <= 24 * 60:
        facts["minutes"] = round(minutes)
    if "rating" in row and (rating := _number(row["rating"])) and 0 < rating <= 5:
        facts["rating"] = rating
    facts["descriptions"], facts["dishes"] = _notes(row, kind)
    rank = ranks[kind]
    ranks[kind] += 1
    return Place(
        name=name,
        lat=lat,
        lon=lon,
        source=source,
        kind=kind,
        standing=standing,
        categories=with_dishes(categories, facts["dishes"]),
        tags=tags,
        fame=draw(categories) / (1 + rank / HALF_FAME_RANK),
        address=row.get("address", ""),
        field_sources={},
        **facts,
    )


@lru_cache(maxsize=4096)
def _tags(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, _TAG_BREAK.split(cell)))


def _number(cell: str) -> float | None:
    try:
        return float(cell)
    except ValueError:
        pass
    try:
        return float(fold(cell).lstrip("'").replace(",", ".").replace("−", "-"))
    except ValueError:
        return None


def _minutes(cell: str) -> float | None:
    if cell.isascii() and cell.isdigit():
        return float(cell)
    if span := re.fullmatch(r"(\d+):(\d\d)(?::00)?", cell):
        return 60 * float(span[1]) + float(span[2])
    measure = re.fullmatch(r"(.+?) *(?:(h|hrs?|hours?|个?小时)|m|mins?|minutes?|分钟?)?", cell.lower())
    number = _number(measure[1]) if measure else None
    return number * 60 if number and measure and measure[2] else number


def _degrees(cell: str, column: str, limit: int) -> float:
    degrees = _number(cell)
    if degrees is None and (compass := re.fullmatch(r"([-\d.,]+) *°? *([NESW]?)", cell)):
        degrees = (_number(compass[1]) or float("nan")) * (-1 if compass[2] in ("S", "W") else 1)
    if degrees is None or not -limit <= degrees <= limit:
        raise _BadRow("degrees", column, cell)
    return degrees


@lru_cache(maxsize=4096)
def _price(cell: str, currency: str, may_be_free: bool) -> Money | None:
    code = currency if currency == LOCAL else currency_of(currency.rstrip("."), LOCAL)
    if code is None:
        raise _BadRow("currency", "currency", currency)
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", cell) and code not in ("KWD", "BHD", "OMR", "JOD", "TND"):
        raise _BadRow("amount", "price", cell)
    is_plain = re.fullmatch(r"\d{1,9}(\.\d+)?", cell)
    price = Money.of(Decimal(cell), code) if is_plain else read_price(cell.lstrip("'"), code)
    if price and code not in (LOCAL, price.currency):
        raise _BadRow("two_currencies", "price", cell)
    # A restaurant or a hotel at 0 is one whose price nobody knew.
    return price if price and (price.amount or may_be_free) else None


def _by_language(row: dict[str, str], *columns: str) -> dict[str, str]:
    return {column[-2:]: one_line(row[column]) for column in columns if column in row}


def _notes(row: dict[str, str], kind: str) -> tuple[dict[str, str], tuple[str, ...]]:
    """Descriptions by language, and dishes. A restaurant's note that is a bare list is its dishes."""
    descriptions = _by_language(row, "note_en", "note_zh")
    dishes = _DISH_BREAK.split(row["dishes"]) if "dishes" in row else []
    if note := row.get("note"):
        language = language_of(note)
        if kind == "food" and not dishes and language == "zh" and _BARE_LIST.fullmatch(note):
            dishes = _DISH_BREAK.split(note)
        else:
            descriptions.setdefault(language, note)
    return descriptions, tuple(filter(None, map(str.strip, dishes)))
