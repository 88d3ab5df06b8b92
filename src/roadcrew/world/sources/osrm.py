"""OSRM: walking and driving times, from one table request for many legs."""

from collections.abc import Sequence
from math import ceil
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from roadcrew.world.leg import Leg
from roadcrew.world.sources.access.fetcher import Fetcher
from roadcrew.world.sources.access.services import Unavailable

Profile = Literal["foot", "car"]
Measure = Annotated[float, Field(ge=0, lt=1e8)]

PROFILES: dict[str, Profile] = {"walk": "foot", "taxi": "car", "car": "car"}
LEGS_A_REQUEST = 50  # A server takes 100 locations by default.
FARTHEST_SNAP_METRES = 500  # Beyond it, the route found is some other place's.
WALK_METRES_A_SECOND = 1.25
HAILING_MINUTES = 5


class Waypoint(BaseModel):
    distance: Measure = 0  # from the point asked for to the nearest road


class Table(BaseModel):
    code: str
    durations: list[list[Measure | None]] = Field(default_factory=list)
    distances: list[list[Measure | None]] = Field(default_factory=list)
    sources: list[Waypoint] = Field(default_factory=list)
    destinations: list[Waypoint] = Field(default_factory=list)


class RoadRoute(BaseModel):
    seconds: float | None = None  # None where there is no way
    metres: float | None = None


class Osrm:
    def __init__(self, fetcher: Fetcher) -> None:
        self._fetcher = fetcher
        self.service = fetcher.service("osrm")

    async def time(self, legs: Sequence[Leg], profile: Profile) -> dict[Leg, Leg]:
        """Each leg of this profile that can be routed, and the same with its sourced time."""
        keys = {leg: f"{profile} {_ends(leg)}" for leg in legs if PROFILES.get(leg.mode) == profile}

        async def fetch(missing: list[str]) -> dict[str, RoadRoute]:
            found = await self._diagonal([key.split()[1] for key in missing], profile)
            return dict(zip(missing, found, strict=True))

        routes = await self._fetcher.remember_each(
            self.service, keys.values(), RoadRoute, fetch, batch=LEGS_A_REQUEST
        )
        return {leg: timed for leg, key in keys.items() if (timed := _timed(leg, routes.get(key)))}

    async def probe(self) -> object:
        return await self._diagonal(["24.95220,60.16950;24.94140,60.17190"], "foot")

    async def _diagonal(self, pairs: list[str], profile: Profile) -> list[RoadRoute]:
        # The public server picks the mode by the path's first part, and ignores the later word.
        url = f"{self.service.url.replace('{profile}', profile)}/table/v1/{profile}/{';'.join(pairs)}"
        starts, ends = (";".join(map(str, range(first, 2 * len(pairs), 2))) for first in (0, 1))

        def read(body: bytes) -> list[RoadRoute]:
            table = Table.model_validate_json(body)
            if table.code != "Ok":
                raise Unavailable(self.service, "refused", table.code, rest=0)
            try:
                return [_route(table, index) for index in range(len(pairs))]
            except IndexError:
                raise Unavailable(self.service, "garbage") from None

        # OSRM's grammar wants its semicolons and commas as they are.
        query = f"?sources={starts}&destinations={ends}&annotations=duration,distance"
        return await self._fetcher.ask(self.service, read, url + query)


def _ends(leg: Leg) -> str:
    return ";".join(f"{stop.lon:.5f},{stop.lat:.5f}" for stop in (leg.start, leg.end))


def _route(table: Table, index: int) -> RoadRoute:
    seconds = table.durations[index][index]
    snaps = [ends[index].distance for ends in (table.sources, table.destinations) if ends]
    if seconds is None or max(snaps, default=0) > FARTHEST_SNAP_METRES:
        return RoadRoute()
    metres = table.distances[index][index] if table.distances else None
    on_foot = sum(snaps)
    return RoadRoute(seconds=seconds + on_foot / WALK_METRES_A_SECOND, metres=metres and metres + on_foot)


def _timed(leg: Leg, route: RoadRoute | None) -> Leg | None:
    if route is None or route.seconds is None:
        return None
    minutes = max(1, ceil(route.seconds / 60)) + (HAILING_MINUTES if leg.mode == "taxi" else 0)
    km = round(route.metres / 1000, 2) if route.metres else leg.km
    return leg.but(minutes=minutes, km=km, basis="sourced", source="OSRM")
