"""The notes that come with Roadcrew. Of other cities' files, only the opening lines are read."""

from functools import cache, lru_cache
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from roadcrew.world.gazetteer import key_of
from roadcrew.world.geo import Point, distance_km
from roadcrew.world.notes import Notes, Overview, Tip
from roadcrew.world.place import City

__all__ = ["FOLDER", "country_tips", "nearest_notes", "overviews", "read_notes", "shipped_notes"]

FOLDER = Path(__file__).parents[1] / "data" / "notes"
SAME_SPOT_KM = 8
NAMESAKE_KM = 120  # a gazetteer may pin a region at its seat, far from where its visitors stay


class NotesIndexEntry(NamedTuple):
    path: Path
    names: frozenset[str]
    centre: Point
    country: str


def shipped_notes(city: City) -> Notes | None:
    names = {key_of(name) for name in (city.name, *city.names.values())}
    fitting = [
        heading
        for heading in _headings()
        if heading.country == city.country
        and distance_km(city, heading.centre) <= (NAMESAKE_KM if names & heading.names else SAME_SPOT_KM)
    ]
    return read_notes(min(fitting, key=lambda one: distance_km(city, one.centre)).path) if fitting else None


def nearest_notes(city: City, km: float, most: int) -> list[Notes]:
    """Of the destinations within `km`, those in the same country first."""
    near = [heading for heading in _headings() if distance_km(city, heading.centre) <= km]
    near.sort(key=lambda heading: (heading.country != city.country, distance_km(city, heading.centre)))
    return [read_notes(heading.path) for heading in near[:most]]


@lru_cache(maxsize=16)
def read_notes(path: Path) -> Notes:
    """A destination's notes, with its country's tips after its own."""
    notes = Notes.model_validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))
    return notes.but(tips=(*notes.tips, *country_tips(notes.country)))


def country_tips(country: str) -> list[Tip]:
    path = FOLDER / "countries" / f"{country}.yaml"
    rows = yaml.load(path.read_bytes(), yaml.CSafeLoader) if path.exists() else []
    return [Tip.model_validate(row) for row in rows]


def overviews() -> list[Overview]:
    return [Overview.model_validate(_opening(path)) for path in sorted(FOLDER.glob("*.yaml"))]


@cache
def _headings() -> list[NotesIndexEntry]:
    headings = []
    for path in sorted(FOLDER.glob("*.yaml")):
        head = _opening(path, (b"name:", b"centre:", b"country:"))
        names = frozenset(map(key_of, head["name"].values()))
        headings.append(NotesIndexEntry(path, names, Point(*head["centre"]), head["country"]))
    return headings


def _opening(path: Path, keys: tuple[bytes, ...] = (b"",)) -> Any:
    with path.open("rb") as file:
        opening = takewhile(lambda line: not line.startswith(b"sights:"), file)
        return yaml.load(b"".join(line for line in opening if line.startswith(keys)), yaml.CSafeLoader)
