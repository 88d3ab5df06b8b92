"""Lines of public transport, from OpenStreetMap's route relations and the nodes that they call at."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from roadcrew.world.geo import Point
from roadcrew.world.lines import Line, Station, Vehicle
from roadcrew.world.sources.contents import one_line

VEHICLES: dict[str, Vehicle] = {
    "subway": "metro",
    "light_rail": "metro",
    "monorail": "metro",
    "tram": "tram",
    "train": "train",
    "ferry": "ferry",
}
NOT_IN_TOWN = ("long_distance", "high_speed", "night", "international", "national", "tourism")

Tags = Mapping[str, str]


class RouteRelation(NamedTuple):
    tags: Tags
    nodes: Sequence[tuple[int, str]]  # each member node's id and role, in order


def lines_of(routes: Iterable[RouteRelation], nodes: Mapping[int, tuple[Tags, Point]]) -> list[Line]:
    """The lines of the routes, without stops that have no name or lie outside the extract."""
    lines = []
    for tags, members in routes:
        if (vehicle := VEHICLES.get(tags.get("route", ""))) is None or tags.get("service") in NOT_IN_TOWN:
            continue
        # A stop may be listed twice, as a position on the track and as a platform.
        calls = (nodes[id] for id, role in members if id in nodes and re.search("stop|platform|^$", role))
        named = (_station(*call) for call in calls if call[0].get("name"))
        stations = tuple(next(same) for _, same in groupby(named, key=lambda station: station.name))
        if len(stations) > 1 and (name := _name(tags, vehicle)):
            one_way = tags.get("public_transport:version") == "2" or "to" in tags
            en, zh = (_before_the_ends(tags.get(key, "")) for key in ("name:en", "name:zh"))
            lines.append(Line(name, stations, vehicle, one_way, en, zh))
    return list(dict.fromkeys(lines))


def _station(tags: Tags, at: Point) -> Station:
    name, en, zh = (one_line(tags.get(key, "")) for key in ("name", "name:en", "name:zh"))
    return Station(name, at.lat, at.lon, en, zh)


def _name(tags: Tags, vehicle: Vehicle) -> str:
    ref = one_line(tags.get("ref", ""))
    return (
        _before_the_ends(tags.get("name", ""))
        or (ref and f"{vehicle.title()} {ref}")
        or one_line(tags.get("name", ""))
    )


def _before_the_ends(name: str) -> str:
    """The "Line 1" of a name like "Line 1: North => South", or "" for a name of another form."""
    head, *ends = re.split("[:：]", one_line(name), maxsplit=1)
    return head.strip() if ends or not re.search("[–→>]| - ", head) else ""
