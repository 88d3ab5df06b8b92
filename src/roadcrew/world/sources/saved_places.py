"""Places that the user saved in a map app, and so wants to go to: KML, GPX, GeoJSON and lists of names."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import nan
from statistics import fmean
from typing import Any, NamedTuple

from roadcrew.tables import table
from roadcrew.world.categories import classify
from roadcrew.world.geo import Point
from roadcrew.world.names import language_of
from roadcrew.world.place import Place, PlaceKind
from roadcrew.world.sources.contents import BadFile, Contents, Dropped, one_line
from roadcrew.world.sources.table_header import meaning

MAX_SAVED = 5000
LONGEST_NAME, LONGEST_NOTE = 200, 500
FAME = 0.6
FACTS = ("opening_hours", "closed", "price", "minutes", "rating")


class SavedPlace(NamedTuple):
    source: str
    name: str
    points: Sequence[Point] = ()  # none, where the sources have to find it
    kind: str = ""
    note: str = ""
    address: str = ""


def saved_contents(entries: Iterable[SavedPlace], name: str) -> Contents:
    contents = Contents(is_saved=True)
    for count, entry in enumerate(entries):
        if count == MAX_SAVED:
            raise BadFile("too_many", name, most=MAX_SAVED)
        title = one_line(entry.name)[:LONGEST_NAME]
        points = [point for point in entry.points if any(point)]  # Takeout puts 0,0 for no position
        if not any(map(str.isalnum, title)):
            contents.dropped.append(Dropped(entry.source, "", "empty", "name"))
        elif not all(abs(lat) <= 90 and abs(lon) <= 180 for lat, lon in points):
            contents.dropped.append(Dropped(entry.source, title, "not_wgs84"))
        elif points:
            contents.places.append(_place(entry, title, points))
        else:
            contents.names.append(title)
    if not (contents.places or contents.names):
        raise BadFile("no_row", name, contents.dropped)
    return contents


def read_xml(data: bytes, name: str) -> Contents:
    """KML or GPX. A line or a track is no place, and is named as left out."""
    from lxml import etree  # type: ignore[import-untyped]

    try:
        root = etree.fromstring(data, etree.XMLParser(resolve_entities=False, no_network=True))
    except etree.XMLSyntaxError as error:
        raise BadFile("invalid", name, format="XML", cause=error.msg) from error
    lines = [one for one in root.iter("{*}trk", "{*}Placemark") if _is_a_line(one)]
    marks = (one for one in root.iter("{*}Placemark", "{*}wpt", "{*}rtept") if not _is_a_line(one))
    contents = saved_contents((_mark(one, name) for one in marks), name)
    contents.dropped += [Dropped(f"{name}:{one.sourceline}", _text(one, "name"), "line") for one in lines]
    return contents


def read_features(features: Sequence[tuple[str, dict[str, Any], list[list[Point]]]], name: str) -> Contents:
    """Plain GeoJSON, or either form of Google Takeout's. A table's other columns are named as unread."""
    saved, lines, unread = [], [], dict[str, None]()
    for source, properties, parts in features:
        entry = _from_properties(source, properties, [point for part in parts for point in part])
        if any(part and part[0] != part[-1] for part in parts):
            lines.append(Dropped(source, entry.name, "line"))
        else:
            saved.append(entry)
        unread |= {
            key: None for key, value in properties.items() if value and meaning("columns", key) in FACTS
        }
    contents = saved_contents(saved, name)
    contents.dropped += lines
    contents.unread += [Dropped("", one_line(key), "table_only") for key in unread]
    return contents


def _from_properties(source: str, properties: Mapping[str, Any], points: Sequence[Point]) -> SavedPlace:
    fields = {key.lower(): value for key, value in properties.items()}
    if isinstance(location := fields.get("location"), Mapping):
        fields |= {key.lower(): value for key, value in location.items()}
    known = {meaning("columns", key): str(value) for key, value in reversed(fields.items()) if value}
    title = fields.get("name") or fields.get("business name") or known.get("name") or known.get("address", "")
    return SavedPlace(
        source, str(title), points, *(known.get(one, "") for one in ("kind", "note", "address"))
    )


def _is_a_line(element: Any) -> bool:
    return element.tag.endswith("trk") or element.find(".//{*}LineString") is not None


def _text(element: Any, tag: str) -> str:
    return str(element.findtext(f"{{*}}{tag}") or "").strip()


def _mark(element: Any, name: str) -> SavedPlace:
    return SavedPlace(
        source=f"{name}:{element.sourceline}",
        name=_text(element, "name"),
        points=list(_points(element)),
        kind=_text(element, "type"),
        note=_text(element, "desc"),
        address=_text(element, "address"),
    )


def _points(element: Any) -> Iterator[Point]:
    triples = (element.findtext(".//{*}coordinates") or "").replace(", ", ",").split()
    pairs = [triple.split(",")[1::-1] for triple in triples]
    for pair in [[element.get("lat"), element.get("lon")]] if "lat" in element.attrib else pairs:
        try:
            yield Point(*map(float, pair))
        except (TypeError, ValueError):
            yield Point(nan, nan)


def _place(entry: SavedPlace, title: str, points: Sequence[Point]) -> Place:
    kind = meaning("kinds", entry.kind) or _kind_by_name(title)
    note = one_line(entry.note)[:LONGEST_NOTE]
    return Place(
        name=title,
        lat=fmean(point.lat for point in points),
        lon=fmean(point.lon for point in points),
        source=entry.source,
        kind=kind,
        categories=classify(kind, title),
        fame=FAME,
        descriptions={language_of(note): note} if note else {},
        address=one_line(entry.address),
    )


def _kind_by_name(title: str) -> PlaceKind:
    words = title.lower()
    for kind, signs in table("roadcrew.world", "table")["kind_in_a_name"].items():
        if any(words.endswith(sign) or words.startswith(f"{sign} ") for sign in signs):
            found: PlaceKind = kind
            return found
    return "food" if classify("food", title) and not classify("sight", title) else "sight"
