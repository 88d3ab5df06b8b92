"""The user's own table of places, as CSV or XLSX, in the forms that people and spreadsheets save."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import lru_cache
from itertools import product
from typing import Any

from roadcrew.tables import table
from roadcrew.world.categories import classify, draw, with_dishes
from roadcrew.world.hours import read_hours
from roadcrew.world.lexicon import fold
from roadcrew.world.money import Money
from roadcrew.world.names import language_of
from roadcrew.world.place import Place, Standing
from roadcrew.world.prices import LOCAL, currency_of, read_concessions, read_price
from roadcrew.world.sources.contents import (
    BadFile,
    Contents,
    Dropped,
    believable_hours,
    is_marked_closed,
    is_no_sight,
    one_line,
    web_address,
)
from roadcrew.world.sources.saved_places import SavedPlace, saved_contents
from roadcrew.world.sources.table_header import REQUIRED, Header, Row, find_header, meaning, plain
from roadcrew.world.sources.table_lines import add_lines

DELIMITERS = ",;\t|"
SHORTEST_VISIT = 5  # minutes; a bare "3" may well mean hours
MOST_NAMES, LONGEST_NAME = 300, 80
_NO_NAME = re.compile(r"[,;\t|{}<>=。]|\d[.,]\d")
HALF_FAME_RANK = 25
MAX_ROWS = 200_000
_TAG_BREAK = re.compile(r"\s*[;；]\s*")
_BARE_LIST = re.compile("[^。！，,、]*[,、][^。！，]*")
_DISH_BREAK = re.compile("[;；,，、]")


class _BadRow(Exception):
    """A row that cannot be used. Its arguments are those of `Dropped` after the name."""


def read_csv(text: str, name: str, standing: Standing = "sourced") -> Contents:
    for delimiter in DELIMITERS:
        rows = _rows(text, delimiter, name)
        if header := find_header(rows, name):
            return _usable(_read_rows(rows, header, name, standing), name)
    return _bare_names(enumerate(text.splitlines(), 1), name)


def _rows(text: str, delimiter: str, name: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    has_position = re.compile(rf"\n.*(?:\d[.,]\d+\"?{re.escape(delimiter)} *\"?-?\d+[.,]\d)")
    start = 1
    try:
        for cells in reader:
            if reader.line_num > start and any(map(has_position.search, cells)):
                raise csv.Error
            yield reader.line_num, cells
            start = reader.line_num + 1
    except csv.Error as error:
        raise BadFile("open_quote", name, line=start) from error


def _bare_names(lines: Iterable[tuple[int, str]], name: str) -> Contents:
    """A file with no header is a list of places, if each of its lines could be a name."""
    names = [(number, text) for number, line in lines if (text := line.strip(' \t,;"-*•'))]
    if len(names) > MOST_NAMES or any(len(text) > LONGEST_NAME or _NO_NAME.search(text) for _, text in names):
        raise BadFile("no_header", name)
    return saved_contents(
        (
            SavedPlace(f"{name}:{number}", text)
            for number, text in names
            if meaning("columns", text) != "name"
        ),
        name,
    )


def read_workbook(data: bytes, name: str) -> Contents:
    from python_calamine import CalamineError, CalamineWorkbook

    sheets: list[Contents] = []
    passed_over: dict[str, list[list[str]]] = {}
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for title in book.sheet_names:
            grid = book.get_sheet_by_name(title).to_python(skip_empty_area=False)
            cells = [[_as_text(cell) for cell in row] for row in grid]
            rows = enumerate(cells, 1)
            if header := find_header(rows, name):
                sheets.append(_read_rows(rows, header, f"{name}#{title}" if sheets else name, "sourced"))
            elif any(map(any, cells)):
                passed_over[title] = cells
    except CalamineError as error:
        raise BadFile("no_workbook", name) from error
    if not sheets:
        return _bare_names(
            enumerate((",".join(row) for cells in passed_over.values() for row in cells), 1), name
        )
    contents = Contents(unread=[Dropped("", title, "sheet") for title in passed_over])
    for sheet, part in product(sheets, ("places", "lines", "dropped", "names", "addressed", "unread")):
        getattr(contents, part).extend(getattr(sheet, part))
    return _usable(contents, name)


def _as_text(cell: object) -> str:
    """A cell as text. A workbook keeps numbers as floats, even in a name such as 1912."""
    return str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)


def _usable(contents: Contents, name: str) -> Contents:
    if not (contents.places or contents.addressed or contents.names):
        raise BadFile("no_row", name, contents.dropped)
    return contents


def _read_rows(rows: Iterable[Row], header: Header, name: str, standing: Standing) -> Contents:
    contents, ranks = Contents(), Counter[str]()
    on_lines: list[tuple[str, Place]] = []
    for line, cells in rows:
        if line > MAX_ROWS:
            raise BadFile("too_many", name, most=MAX_ROWS)
        row, source = header.read(cells), f"{name}:{line}"
        if header.form == "names":
            if any(map(str.isalnum, row.get("name", ""))):
                contents.names.append(one_line(row["name"])[:LONGEST_NAME])
            continue
        if _is_no_record(row):
            continue
        try:
            if any(cells[len(header.meanings) :]):
                raise _BadRow("cells")
            if header.form == "addresses":
                row |= {"lat": "0", "lon": "0"} | _kind_and_tags(row)
            place = _place(_with_units(row, header), source, ranks, standing)
        except _BadRow as bad:
            contents.dropped.append(Dropped(source, row.get("name", ""), *bad.args))
            continue
        contents.unread += [Dropped(source, place.name, "cell", one, row[one]) for one in _unread(row, place)]
        if "line" in row and place.kind in ("station", "metro"):
            on_lines.append((one_line(row["line"]), place))
        else:
            (contents.addressed if header.form == "addresses" else contents.places).append(place)
    add_lines(contents, on_lines)
    contents.unread[:0] = [Dropped("", one_line(title), "column") for title in header.unused]
    return contents


def _kind_and_tags(row: dict[str, str]) -> dict[str, str]:
    """A list of addresses gives a cuisine or a sort of sight as its kind. Any other is somewhere to eat."""
    said = row.get("kind", "")
    if meaning("kinds", said):
        return {}
    is_a_sight = classify("sight", row.get("name", ""), (said,)) and not classify(
        "food", row.get("name", ""), (said,)
    )
    is_a_sight = is_a_sight and (not said or classify("sight", "", (said,)))
    return {"kind": "sight" if is_a_sight else "food", "tags": f"{said};{row.get('tags', '')}"}


def _with_units(row: dict[str, str], header: Header) -> dict[str, str]:
    """Adds the unit in a column's title to each cell that has none of its own."""
    more = {}
    if "price" in row and "currency" not in row and (unit := header.unit("price")):
        codes = (currency_of(word, LOCAL) for word in re.split(r"[ /,]+", unit))
        more["currency"] = next(filter(None, codes), LOCAL)
    if "minutes" in row and _number(row["minutes"]) and _minutes(f"1 {header.unit('minutes')}".strip()) == 60:
        more["minutes"] = f"{row['minutes']} h"
    if "closed" in row and "opening_hours" in row:
        shut = (
            row["closed"]
            if re.search("闭|休|关|(?i:closed|off)", row["closed"])
            else f"closed {row['closed']}"
        )
        if hours := read_hours(f"{row['opening_hours']}, {shut}"):
            more["opening_hours"] = hours
            del row["closed"]
    return row | more


def _unread(row: dict[str, str], place: Place) -> Iterator[str]:
    """The cells that say something and gave nothing. A price of 0 or "all day" is doubted on purpose."""
    if "price" in row and place.price is None and re.search("[1-9]", row["price"]):
        yield "price"
    if "opening_hours" in row and place.hours is None and read_hours(row["opening_hours"]) is None:
        yield "opening_hours"
    yield from (
        one for one in ("minutes", "rating") if one in row and getattr(place, one) is None and row[one] != "0"
    )
    if re.search(r"\w", row.get("closed", "")) and row["closed"].lower() not in ("无", "none", "no"):
        yield "closed"


def _is_no_record(row: dict[str, str]) -> bool:
    """An empty row, a note, a row of units or totals, or the header again."""
    if "kind" in row:
        return bool(meaning("columns", row["kind"]) == "kind")
    return len(row) < 2 or plain(row.get("name", "total")) in table("roadcrew.world", "table")["totals"]


def _place(row: dict[str, str], source: str, ranks: Counter[str], standing: Standing) -> Place:
    for column in REQUIRED:
        if column not in row:
            raise _BadRow("empty", column)
    name, kind = one_line(row["name"]), meaning("kinds", row["kind"])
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
    if "minutes" in row and (minutes := _minutes(row["minutes"])) and SHORTEST_VISIT <= minutes <= 24 * 60:
        facts["minutes"] = round(minutes)
    if "rating" in row and (rating := _number(row["rating"].rstrip("分星"))) and 0 < rating <= 5:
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
        url=web_address(row.get("url", "")),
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
    price = Money.of(Decimal(cell), code) if is_plain else read_price(_usual_price(cell), code)
    if price and code not in (LOCAL, price.currency):
        raise _BadRow("two_currencies", "price", cell)
    # A restaurant or a hotel at 0 is one whose price nobody knew.
    return price if price and (price.amount or may_be_free) else None


def _usual_price(cell: str) -> str:
    """In a price column a labelled number needs no currency: 人均50, "adult 80, child 40"."""
    labels = "|".join(table("roadcrew.world", "table")["usual_price"])
    labelled = re.search(
        rf"(?:{labels})[ :约]*(\d+(?:\.\d+)?)(?=$|[,;/ ]+\D)|^(\d+) ?(?:/|per )(?:人|person)$", fold(cell)
    )
    return labelled[1] or labelled[2] if labelled else cell.lstrip("'")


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
