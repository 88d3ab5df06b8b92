"""Judges a plan's JSON against a labelled fixed thing. It imports nothing from Roadcrew."""

import datetime as dt
from collections.abc import Iterator
from math import cos, hypot, radians
from typing import Any, NamedTuple

Json = dict[str, Any]
SAME_SPOT_KM = 0.3
TICKET_EARLY, TICKET_LATE = 30, 15  # minutes
AT_THE_GATE = {"flight": 60, "train": 15, "ferry": 20, "coach": 10}


class Stop(NamedTuple):
    item: Json
    start: dt.datetime
    end: dt.datetime

    def __str__(self) -> str:
        return f"{self.item['kind']} {self.item['id']} at {self.start:%m-%d %H:%M}"

    @property
    def kind(self) -> str:
        return str(self.item["kind"])

    def is_named(self, spellings: list[str] | None) -> bool:
        place = self.item["place"] or {"name": "", "names": {}}
        return _holds([self.item["title"], place["name"], *place["names"].values()], spellings)


def faults_of(plan: Json, thing: Json) -> list[str]:
    stops = [
        Stop(item, _moment(day["date"], item["start"]), _moment(day["date"], item["end"]))
        for day in plan["days"]
        for item in day["items"]
    ]
    if thing["kind"] == "free":
        dates = [thing["date"]] if thing.get("date") else [day["date"] for day in plan["days"]]
        return [fault for date in dates for fault in _free(stops, thing, date, plan)]
    judge = {"appointment": _appointment, "ticket": _appointment, "journey": _journey, "stay": _stay}
    return list(judge[thing["kind"]](stops, thing))


def _appointment(stops: list[Stop], thing: Json) -> Iterator[str]:
    start = _moment(thing["date"], thing["start"])
    end = _moment(thing["date"], thing["end"]) if thing.get("end") else start + _minutes(15)
    is_ticket = thing["kind"] == "ticket"

    def is_it(stop: Stop) -> bool:
        early, late = (TICKET_EARLY, TICKET_LATE) if is_ticket else (0, 0)
        is_on_time = start - _minutes(early) <= stop.start <= start + _minutes(late)
        is_a_visit = stop.kind == "fixed" or (stop.kind in ("sight", "meal") and thing.get("place"))
        return bool(is_on_time and is_a_visit and stop.is_named(thing.get("place")))

    found = next(filter(is_it, stops), None)
    if found is None:
        yield "it is not in the plan at its time and place"
    elif found.end < end and not is_ticket:
        yield f"it ends early: {found}"
    elif found.item["place"] and _is_out_of_reach(stops, found, found.item["place"]):
        yield "there is no ride to it"
    if not (is_ticket and found):
        yield from (f"it clashes with {stop}" for stop in _during(stops, start, end) if stop != found)


def _journey(stops: list[Stop], thing: Json) -> Iterator[str]:
    def is_it(stop: Stop) -> bool:
        leaves = not thing.get("departs") or stop.start == _moment(thing["date"], thing["departs"])
        date = thing.get("arrival_date") or thing.get("date")
        return leaves and (not thing.get("arrives") or stop.end == _moment(date, thing["arrives"]))

    found = next((stop for stop in stops if stop.kind == "journey" and is_it(stop)), None)
    if found is None:
        leaves = thing.get("departs") and _moment(thing["date"], thing["departs"])
        if not any(stop.kind == "fixed" and stop.start == leaves for stop in stops):  # a day trip
            yield from _unplanned_journey(stops, thing)
        return
    leg, at = found.item["leg"], stops.index(found)
    if thing.get("mode") not in (None, leg["mode"]):
        yield f"it goes by {leg['mode']}"
    for label, end in (("from", "start"), ("to", "end")):
        if not _holds([leg[end]["name"]], thing.get(label)):
            yield f"it goes {label} {leg[end]['name']}"
    at_the_gate = found.start - _minutes(AT_THE_GATE.get(leg["mode"], 0))
    if at and stops[at - 1].kind != "hotel" and stops[at - 1].end > at_the_gate:
        yield f"there is no time to board after {stops[at - 1]}"
    if _is_out_of_reach(stops, found, leg["start"]):
        yield "there is no ride to it"
    yield from (f"{stop} is before it arrives" for stop in stops[at + 1 : at + 2] if stop.start < found.end)


def _unplanned_journey(stops: list[Stop], thing: Json) -> Iterator[str]:
    """A trip with no origin has no journeys, but must begin and end at their terminals, in time."""
    is_one_way = bool(thing.get("arrives")) != bool(thing.get("departs"))
    if any(stop.kind == "journey" for stop in (stops[0], stops[-1])) or not is_one_way:
        yield "no journey has its date and times"
    elif thing.get("arrives"):
        lands, leg = (
            _moment(thing.get("arrival_date") or thing["date"], thing["arrives"]),
            stops[0].item["leg"],
        )
        if not (
            lands <= stops[0].start <= lands + _minutes(180)
            and leg
            and _holds([leg["start"]["name"]], thing.get("to"))
        ):
            yield f"the trip begins with {stops[0]}"
    else:
        leaves, leg = _moment(thing["date"], thing["departs"]), stops[-1].item["leg"]
        spare = _minutes(AT_THE_GATE.get(thing.get("mode", "train"), 0))
        is_in_time = leaves - _minutes(360) <= stops[-1].end <= leaves - spare
        if not (is_in_time and leg and _holds([leg["end"]["name"]], thing.get("from"))):
            yield f"the trip ends with {stops[-1]}"


def _stay(stops: list[Stop], thing: Json) -> Iterator[str]:
    booked = {dt.date.fromisoformat(thing["date"]) + dt.timedelta(n) for n in range(thing["nights"])}
    # A night that begins in the small hours is the day before's.
    nights = {
        (s.start - _minutes(360)).date() for s in stops if s.kind == "hotel" and s.is_named(thing["hotel"])
    }
    yield from (f"the night of {date} is not there" for date in sorted(booked - nights))
    yield from (f"the night of {date} is there, unbooked" for date in sorted(nights - booked))


def _free(stops: list[Stop], thing: Json, date: str, plan: Json) -> Iterator[str]:
    start, end = _moment(date, thing["start"]), _moment(date, thing["end"])
    if date not in [day["date"] for day in plan["days"]]:
        yield "its date is not in the plan"
    day = next((day["items"] for day in plan["days"] if day["date"] == date), [])
    is_on_the_road = any(item["kind"] == "journey" for item in day)
    banned = ("sight", "meal", "transfer") if thing.get("at_hotel") and not is_on_the_road else ("sight",)
    yield from (f"it has {stop}" for stop in _during(stops, start, end) if stop.kind in banned)


def _during(stops: list[Stop], start: dt.datetime, end: dt.datetime) -> list[Stop]:
    return [stop for stop in stops if stop.kind != "hotel" and stop.start < end and start < stop.end]


def _is_out_of_reach(stops: list[Stop], stop: Stop, spot: Json) -> bool:
    """Whether what comes before it leaves the party somewhere else."""
    earlier = (one.item for one in reversed(stops[: stops.index(stop)]))
    last = next(
        filter(None, (item["leg"]["end"] if item["leg"] else item["place"] for item in earlier)), None
    )
    return bool(last and _km(last, spot) > SAME_SPOT_KM)


def _holds(names: list[str], spellings: list[str] | None) -> bool:
    return not spellings or any(one.casefold() in name.casefold() for one in spellings for name in names)


def _moment(date: str, time: str) -> dt.datetime:
    return dt.datetime.fromisoformat(date) + _minutes(int(time[:2]) * 60 + int(time[3:]))


def _minutes(count: int) -> dt.timedelta:
    return dt.timedelta(minutes=count)


def _km(a: Json, b: Json) -> float:
    return 111.2 * hypot(a["lat"] - b["lat"], (a["lon"] - b["lon"]) * cos(radians(a["lat"])))
