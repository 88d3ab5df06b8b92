"""A metro network from the rows of a table that name a line."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise

from roadcrew.world.geo import distance_km
from roadcrew.world.lines import Line, Station
from roadcrew.world.place import Place
from roadcrew.world.sources.contents import Contents

LONGEST_HOP_KM = 50  # further on, a line of the same name is another city's
SHORTEST_LOOP = 8  # stations


def add_lines(contents: Contents, rows: Iterable[tuple[str, Place]]) -> None:
    """Takes each row's line and station, in order. An interchange has several rows, and becomes one place."""
    runs: dict[str, list[list[Station]]] = defaultdict(list)
    places: dict[tuple[str, int, int], Place] = {}
    for line, row in rows:
        station = Station(row.name, row.lat, row.lon, row.names.get("en", ""), row.names.get("zh", ""))
        if not runs[line] or distance_km(runs[line][-1][-1], station) > LONGEST_HOP_KM:
            runs[line].append([])
        runs[line][-1].append(station)
        places.setdefault((row.name, round(row.lat * 10), round(row.lon * 10)), row)
    contents.places += (place.but(kind="metro") for place in places.values())
    contents.lines += (Line(name, _closed(run)) for name in runs for run in runs[name] if len(run) > 1)


def _closed(run: list[Station]) -> tuple[Station, ...]:
    """The stations, closed into a loop if the ends are as near as neighbouring stations."""
    hops = [distance_km(a, b) for a, b in pairwise(run)]
    is_loop = len(run) >= SHORTEST_LOOP and distance_km(run[0], run[-1]) <= min(
        1.5 * max(hops), sum(hops) / 7
    )
    return (*run, run[0]) if is_loop and run[0].name != run[-1].name else tuple(run)
