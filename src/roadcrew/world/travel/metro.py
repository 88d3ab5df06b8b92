"""The quickest way on a city's lines. Times come from distances: there is no timetable here."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

import rustworkx

from roadcrew.world.geo import KM_A_DEGREE, Located, distance_km
from roadcrew.world.lines import Line, Station, Stretch, Vehicle
from roadcrew.world.travel.in_town import walk_minutes

INTERCHANGE_KM = {"metro": 0.9, "train": 0.5, "tram": 0.2, "ferry": 0.2}  # between platforms of one name
CHANGE_KM = 0.35  # between stations of different names
SHORTEST_RIDE_KM = 0.5
STATIONS_TRIED = 4  # at each end
HOP_KM = 3  # a vehicle is up to its top speed after this


class Pace(NamedTuple):
    boarding: float  # minutes to the platform, and waiting there
    leaving: float
    stopping: float
    kmh: float  # over the straight line
    top_kmh: float


PACES: dict[Vehicle, Pace] = {
    "metro": Pace(5, 2, 1, 55, 100),
    "train": Pace(9, 2, 1.2, 60, 100),
    "tram": Pace(5, 1, 0.6, 22, 35),
    "ferry": Pace(12, 2, 2, 15, 30),
}


class Platform(NamedTuple):
    line: int  # an index into the lines
    station: Station


class Entrance(NamedTuple):
    """A station within a walk of some place."""

    node: int
    station: Station
    minutes: int


class Way(NamedTuple):
    minutes: float  # door to door
    board: Entrance
    alight: Entrance


class Metro:
    """A graph with a node for each station, and one for each line's platform there."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self._lines = lines
        self._graph: rustworkx.PyDiGraph[Station | Platform, float] = rustworkx.PyDiGraph()
        self._named: dict[str, list[tuple[Station, int]]] = {}
        self._minutes: dict[int, Mapping[int, float]] = {}
        platforms = [node for n, line in enumerate(lines) for node in self._add(n, line)]
        self._stations = sorted(
            (one for namesakes in self._named.values() for one in namesakes), key=lambda one: one[0].lat
        )
        self._lats = [station.lat for station, _ in self._stations]
        for node, station, leaving in platforms:
            for km, other, entrance in self._within(station, CHANGE_KM):
                if other.name != station.name:
                    self._graph.add_edge(node, entrance, leaving + walk_minutes(km))

    def entrances(
        self, at: Located, km: float, is_cut_off: Callable[[Located, Located], bool]
    ) -> list[Entrance]:
        """The nearest few stations within `km`."""
        nearest = sorted(self._within(at, km))[:STATIONS_TRIED]
        return [
            Entrance(node, one, walk_minutes(far)) for far, one, node in nearest if not is_cut_off(at, one)
        ]

    def way(self, starts: Sequence[Entrance], ends: Sequence[Entrance]) -> Way | None:
        ways = []
        for board in starts if ends else ():
            riding = self._minutes_from(board.node)
            ways += [
                (board.minutes + riding[alight.node] + alight.minutes, board, alight)
                for alight in ends
                if alight.node in riding
            ]
        rides = (
            way for way in sorted(ways) if distance_km(way[1].station, way[2].station) > SHORTEST_RIDE_KM
        )
        return next((Way(*way) for way in rides), None)

    def stretches(self, way: Way) -> list[Stretch]:
        """Each line to take, with the stations at which to board and to leave it."""
        start, end = way.board.node, way.alight.node
        path = rustworkx.digraph_dijkstra_shortest_paths(self._graph, start, end, float)[end]
        stops = (self._graph[node] for node in path)
        runs = groupby(stops, key=lambda stop: stop.line if isinstance(stop, Platform) else None)
        aboard = ([stop for stop in run if isinstance(stop, Platform)] for _, run in runs)
        return [
            Stretch(self._lines[run[0].line], run[0].station, run[-1].station)
            for run in aboard
            if len(run) > 1
        ]

    def _minutes_from(self, node: int) -> Mapping[int, float]:
        if node not in self._minutes:
            lengths = rustworkx.digraph_dijkstra_shortest_path_lengths(self._graph, node, float)
            self._minutes[node] = lengths
        return self._minutes[node]

    def _add(self, number: int, line: Line) -> Iterator[tuple[int, Station, float]]:
        graph, pace = self._graph, PACES[line.vehicle]
        nodes = {
            station: graph.add_node(Platform(number, station)) for station in dict.fromkeys(line.stations)
        }
        for station, node in nodes.items():
            entrance = self._entrance(station, INTERCHANGE_KM[line.vehicle])
            graph.add_edges_from([(entrance, node, pace.boarding), (node, entrance, pace.leaving)])
            yield node, station, pace.leaving
        for here, there in pairwise(line.stations):
            km = distance_km(here, there)
            minutes = pace.stopping + 60 * (min(km, HOP_KM) / pace.kmh + max(0, km - HOP_KM) / pace.top_kmh)
            graph.add_edge(nodes[here], nodes[there], minutes)
            if not line.one_way:
                graph.add_edge(nodes[there], nodes[here], minutes)

    def _entrance(self, station: Station, km: float) -> int:
        namesakes = self._named.setdefault(station.name, [])
        for other, node in namesakes:
            if distance_km(other, station) <= km:
                return node
        namesakes.append((station, self._graph.add_node(station)))
        return namesakes[-1][1]

    def _within(self, at: Located, km: float) -> list[tuple[float, Station, int]]:
        tall = km / KM_A_DEGREE
        band = self._stations[
            bisect_left(self._lats, at.lat - tall) : bisect_right(self._lats, at.lat + tall)
        ]
        return [(far, one, node) for one, node in band if (far := distance_km(at, one)) <= km]


@lru_cache(maxsize=8)
def metro_of(lines: tuple[Line, ...]) -> Metro:
    return Metro(lines)
