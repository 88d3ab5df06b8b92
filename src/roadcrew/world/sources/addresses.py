"""Finds where the rows of a table lie that has addresses and no coordinates."""

import re
from collections import Counter
from collections.abc import Sequence

from roadcrew.world.cities import as_city, rank_towns
from roadcrew.world.lexicon import fold
from roadcrew.world.names import name_key
from roadcrew.world.place import Place

SHORTEST_BUILDING = 4  # characters of its name
LARGE_CITY = 500_000
UNKNOWN = "unknown"  # the source of a position that is only its city's


def located(row: Place, known: Sequence[Place]) -> Place | None:
    """The row, placed by another source's record of it or by the building that its address names."""
    name, words = name_key(row.name), fold(f"{row.address} {row.name}")
    branch = _branch(row)
    same = (
        one for one in known if one.kind == row.kind and name_key(one.name) == name and _branch(one) == branch
    )
    buildings = (one for one in known if len(one.name) >= SHORTEST_BUILDING and fold(one.name) in words)
    anchor = next(same, None) or max(buildings, key=lambda one: len(one.name), default=None)
    return anchor and placed_at(row, anchor)


def placed_at(row: Place, anchor: Place) -> Place:
    source = anchor.field_sources.get("position", anchor.source)
    return row.but(lat=anchor.lat, lon=anchor.lon, field_sources=row.field_sources | {"position": source})


def building_named(text: str, rows: Sequence[Place]) -> Place | None:
    """A building that only these addresses know. Its city is the large one that their names begin with."""
    inside = [row for row in rows if len(text) >= SHORTEST_BUILDING and fold(text) in fold(row.address)]
    openings = (re.match(r"[\u3400-\u9fff]{2}", words) for row in rows for words in (row.name, row.address))
    towns = Counter(
        town
        for opening in filter(None, openings)
        for _, town in rank_towns(opening[0])[:1]
        if town.population >= LARGE_CITY and town.zh == opening[0]
    )
    if not (inside and towns):
        return None
    city = as_city(towns.most_common(1)[0][0], "zh")
    where = {"lat": city.lat, "lon": city.lon, "field_sources": {"position": UNKNOWN}}
    return Place.model_validate(
        {"name": text, "source": inside[0].source, "kind": "sight", "standing": "area"} | where
    )


def _branch(place: Place) -> str:
    return fold(place.name).partition("(")[2].rstrip(")")
