"""Transitous, or any MOTIS server: connections by public transport, from open timetables."""

import datetime as dt
from math import ceil

from pydantic import AwareDatetime, BaseModel, Field

from roadcrew.world.geo import Located, Point
from roadcrew.world.leg import Connection, Ride
from roadcrew.world.sources.access.fetcher import Fetcher
from roadcrew.world.sources.contents import one_line

MODES = {"transit": "TRANSIT", "train": "RAIL,SUBWAY", "coach": "COACH,BUS"}
CHANGE_MINUTES = 8  # what people will pay in time to save a change


class End(BaseModel):
    name: str = ""


class Stage(BaseModel):
    mode: str
    start: End = Field(alias="from")
    end: End = Field(alias="to")
    starts: AwareDatetime = Field(alias="startTime")
    ends: AwareDatetime = Field(alias="endTime")
    display_name: str = Field("", alias="displayName")
    route: str = Field("", alias="routeShortName")
    agency: str = Field("", alias="agencyName")

    @property
    def line(self) -> str:
        """The line's name, filled out where it is a bare "B" or "12"."""
        name = one_line(self.display_name or self.route)
        kind = self.mode.title() if self.mode in ("BUS", "TRAM", "FERRY", "SUBWAY") else one_line(self.agency)
        return name if len(name) > 3 else f"{kind} {name}".strip()


class Itinerary(BaseModel):
    legs: list[Stage] = Field(min_length=1)


class Itineraries(BaseModel):
    itineraries: list[Itinerary]


class Transitous:
    def __init__(self, fetcher: Fetcher) -> None:
        self._fetcher = fetcher
        self.service = fetcher.service("transitous")

    async def connection(
        self, start: Located, end: Located, mode: str, at: dt.datetime, arrive_by: bool = False
    ) -> Connection | None:
        """The best one that sets out after `at`, or that arrives before it."""
        query = _query(start, end, mode, at, arrive_by)
        answer = await self._fetcher.remember(
            self.service, " ".join(query.values()), Itineraries, lambda: self._ask(query)
        )

        def trouble(one: Connection) -> float:
            idle = at - one.arrives if arrive_by else one.departs - at
            return one.minutes + idle.total_seconds() / 120 + CHANGE_MINUTES * len(one.rides)

        found = filter(None, map(_connection, answer.itineraries))
        in_time = (one for one in found if (one.arrives <= at if arrive_by else one.departs >= at))
        return min(in_time, key=trouble, default=None)

    async def probe(self) -> object:
        now = dt.datetime.now(dt.UTC)
        return await self._ask(
            _query(Point(60.1719, 24.9414), Point(60.1878, 24.9607), "transit", now, False)
        )

    async def _ask(self, query: dict[str, str]) -> Itineraries:
        url = f"{self.service.url}/api/v5/plan"
        return await self._fetcher.ask(self.service, Itineraries.model_validate_json, url, query=query)


def _query(start: Located, end: Located, mode: str, at: dt.datetime, arrive_by: bool) -> dict[str, str]:
    return {
        "fromPlace": f"{start.lat:.4f},{start.lon:.4f}",
        "toPlace": f"{end.lat:.4f},{end.lon:.4f}",
        "time": f"{at.astimezone(dt.UTC):%Y-%m-%dT%H:%M:%SZ}",
        "arriveBy": str(arrive_by).lower(),
        "transitModes": MODES[mode],
        "maxMatchingDistance": "250",  # metres: a large sight is pinned far from any street
        "detailedTransfers": "false",
    }


def _connection(itinerary: Itinerary) -> Connection | None:
    first, last = itinerary.legs[0], itinerary.legs[-1]
    ridden = [stage for stage in itinerary.legs if stage.mode != "WALK"]
    if not ridden or last.ends <= first.starts:
        return None
    walks = ridden[0].starts - first.starts, last.ends - ridden[-1].ends
    return Connection(
        departs=first.starts,
        arrives=last.ends,
        rides=tuple(
            Ride(line=one.line, board=one_line(one.start.name), alight=one_line(one.end.name))
            for one in ridden
        ),
        walks=(ceil(walks[0].total_seconds() / 60), ceil(walks[1].total_seconds() / 60)),
        source="Transitous",
    )
