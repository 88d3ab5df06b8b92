"""One survey from two: the user's files, and what the live sources add."""

import re
from collections.abc import Iterable, Sequence

from roadcrew.world.merge import merge
from roadcrew.world.names import name_key
from roadcrew.world.place import City, Place
from roadcrew.world.survey import Credit, Survey

TABLE_ROW = re.compile(r".*\.(csv|tsv|txt|xlsx|xls|ods)(\.gz)?(#.*)?:\d+", re.IGNORECASE)


def joined(own: Survey, other: Survey) -> Survey:
    places = own_rows_first(own.places, other.places, own.city)
    unlocated = dict.fromkeys((*own.unlocated, *other.unlocated))
    told = {(passage.topic, passage.language) for passage in own.passages}
    return own.but(
        places=tuple(places),
        passages=(*own.passages, *(one for one in other.passages if (one.topic, one.language) not in told)),
        unlocated=tuple(_still_unlocated(unlocated, places)),
        credits=distinct_credits((*own.credits, *other.credits)),
        gaps=(*own.gaps, *other.gaps),
        lines=own.lines or other.lines,
    )


def own_rows_first(own: Sequence[Place], others: Sequence[Place], city: City | None = None) -> list[Place]:
    """One record a place. The rows of the user's table keep their order, ahead of all else of their kind."""
    if not others or not own:
        return [*own, *others]
    rows = {place.source: place for place in own if TABLE_ROW.fullmatch(place.source)}
    last = {row.kind: row.fame for row in sorted(rows.values(), key=lambda row: -row.fame)}
    leading = (place.but(fame=1 + place.fame) if place.source in rows else place for place in own)
    ranked = [
        place.but(
            fame=rows[place.source].fame if place.source in rows else place.fame * last.get(place.kind, 1)
        )
        for place in merge([*leading, *others], city)
    ]
    return sorted(ranked, key=lambda place: (-place.fame, place.source not in rows))


def _still_unlocated(names: Iterable[str], places: Sequence[Place]) -> list[str]:
    located = {name_key(name) for place in places for name in (place.name, *place.names.values())}
    return [name for name in names if name_key(name) not in located]


def distinct_credits(credits: Iterable[Credit]) -> tuple[Credit, ...]:
    return tuple({credit.name: credit for credit in credits}.values())
