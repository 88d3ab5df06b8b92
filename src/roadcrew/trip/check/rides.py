"""Rule 4: each move has its time, each ride is on a line that is running, and no walk crosses water."""

from collections.abc import Iterator, Sequence

from roadcrew.trip.check.case import Case, Objection, notice, problem
from roadcrew.trip.check.route import moves_are_possible
from roadcrew.world.crossings import crossings
from roadcrew.world.geo import distance_km
from roadcrew.world.leg import Ride
from roadcrew.world.lines import Line
from roadcrew.world.transit import service_hours, shuttles


def are_possible(case: Case) -> Iterator[Objection]:
    yield from moves_are_possible(case)
    towns = [(survey, crossings(survey)) for survey in case.surveys]
    for day, item in case.plan.walk("transfer"):
        if not (leg := item.leg) or not towns or leg.basis == "sourced":
            continue
        survey, water = min(towns, key=lambda one: distance_km(one[0].city, leg.start))
        if leg.mode == "walk" and water.need_a_ride(leg.start, leg.end):
            yield problem("walk_on_water", day, item)
        if leg.mode == "transit" and not service_hours(survey.city).cover(item.start.minutes):
            say = notice if "taxi" in case.request.avoid_transport else problem
            yield say("after_last_train", day, item, time=item.start)
        for ride in leg.rides if survey.lines else ():
            if not _exists(ride, survey.lines):
                yield problem("no_such_ride", day, item, line=ride.line, board=ride.board, alight=ride.alight)


def _exists(ride: Ride, lines: Sequence[Line]) -> bool:
    """Whether the ride's line and stations are known, by a source's name or a readable form of it."""
    if any(ride.line in (train.stretch.line.en, train.stretch.line.zh) for train in shuttles()):
        return True
    return any(
        _shows(ride.line, line.name)
        and all(
            any(_shows(end, one.name, one.zh) for one in line.stations) for end in (ride.board, ride.alight)
        )
        for line in lines
    )


def _shows(shown: str, *names: str) -> bool:
    return any(shown == name or shown.endswith((f" ({name})", f" · {name}")) for name in names)
