"""The hours of each day that the traveller has at a destination."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from roadcrew.trip.plan import Day, Item, Plan
from roadcrew.world.clock import DAY
from roadcrew.world.geo import distance_km
from roadcrew.world.leg import Stop

# What a careful traveller allows. The least that is safe is in days.py.
USUAL_CHECK_IN = {"flight": 120, "ferry": 45, "train": 30, "coach": 30}
SETTLING_IN = 45  # luggage, and finding the way
GETTING_AWAY = 30
TO_AND_FROM_FIXED = 45
AT_TERMINAL_KM = 0.5
LATE_LANDING, BY_THE_AIRPORT_KM = 23 * 60, 8
TERMINAL_TO_TOWN = 60  # for a stated arrival or departure, whose terminal is not known


class Window(NamedTuple):
    start: int
    end: int

    def overlap(self, start: int, end: int) -> int:
        return max(0, min(self.end, end) - max(self.start, start))


WHOLE_DAY = [Window(0, DAY)]


def length(item: Item) -> int:
    return item.end.minutes - item.start.minutes


def free_windows(plan: Plan) -> list[list[Window]]:
    """For each day, the stretches that travel and fixed items leave free."""
    items = [(n * DAY, item) for n, day in enumerate(plan.days) for item in day.items]
    timeline = [item for _, item in items]
    journeys = [n for n, item in enumerate(timeline) if item.kind == "journey"]
    request, last = plan.request, (len(plan.days) - 1) * DAY
    start = request.arrival.minutes + TERMINAL_TO_TOWN + SETTLING_IN if request.arrival else 0
    end = last + (request.departure.minutes - TERMINAL_TO_TOWN - 120 if request.departure else DAY)

    stays = []
    for n in journeys:
        midnight, journey = items[n]
        check_in = USUAL_CHECK_IN.get(journey.leg.mode, 0) if journey.leg else 0
        to_it, from_it = _to_and_from(timeline, n)
        there = sum(map(length, to_it)) + check_in + GETTING_AWAY
        if not (request.origin and n == journeys[0]):
            stays.append(Window(start, midnight + journey.start.minutes - there))
        start = midnight + journey.end.minutes + sum(map(length, from_it)) + SETTLING_IN
    if not (request.origin and len(journeys) > 1):
        stays.append(Window(start, end))
    for midnight, item in items:
        if item.kind == "fixed":
            start, end = (
                midnight + item.start.minutes - TO_AND_FROM_FIXED,
                midnight + item.end.minutes + TO_AND_FROM_FIXED,
            )
            halves = (
                w
                for s in stays
                for w in (Window(s.start, min(s.end, start)), Window(max(s.start, end), s.end))
            )
            stays = [half for half in halves if half.start < half.end]
    return [
        [Window(max(s.start - at, 0), min(s.end - at, DAY)) for s in stays if s.overlap(at, at + DAY)]
        for at in range(0, last + 1, DAY)
    ]


def is_by_a_late_landing(day: Day, night: Item) -> bool:
    """Whether the hotel is a short ride from where the party arrived, late that night."""
    ways = [item for item in day.items if item.kind == "transfer"]
    leg = ways[-1].leg if ways and ways[-1].start.minutes >= LATE_LANDING else None
    return bool(leg and night.kind == "hotel" and distance_km(leg.start, leg.end) <= BY_THE_AIRPORT_KM)


def terminal_transfers(plan: Plan) -> set[str]:
    """The ids of the transfers to and from journeys, any stop for the bags included."""
    timeline = [item for _, item in plan.walk()]
    journeys = [n for n, item in enumerate(timeline) if item.kind == "journey"]
    ways = [way for n in journeys for way in _to_and_from(timeline, n)]
    for yesterday, day in pairwise(plan.days):
        if yesterday.items and is_by_a_late_landing(yesterday, yesterday.items[-1]):
            ways.append(list(day.items[:1]))
    # With no origin there is no journey, though the traveller may have said when they land or leave.
    if plan.request.arrival and timeline and (leg := timeline[0].leg):
        ways.append(list(_on_the_way(timeline, leg.start)))
    if plan.request.departure and timeline and (leg := timeline[-1].leg):
        ways.append(list(_on_the_way(reversed(timeline), leg.end)))
    return {item.id for way in ways for item in way if item.kind == "transfer"}


def _to_and_from(timeline: list[Item], journey: int) -> tuple[list[Item], list[Item]]:
    if not (leg := timeline[journey].leg):
        return [], []
    before, after = reversed(timeline[:journey]), timeline[journey + 1 :]
    return list(_on_the_way(before, leg.start)), list(_on_the_way(after, leg.end))


def _on_the_way(items: Iterable[Item], terminal: Stop) -> Iterator[Item]:
    """From a journey outwards, as far as the first stop in town. A meal at the terminal is on the way."""
    for item in items:
        is_at_terminal = item.place and distance_km(item.place, terminal) <= AT_TERMINAL_KM
        if not (item.kind == "transfer" or (item.kind == "meal" and is_at_terminal)):
            return
        yield item
