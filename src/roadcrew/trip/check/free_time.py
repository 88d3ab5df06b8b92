"""The hours of each day that the traveller has at a destination."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from roadcrew.trip.clock import DAY
from roadcrew.trip.plan import Item, Plan

# What a careful traveller allows. The least that is safe is in days.py.
USUAL_CHECK_IN = {"flight": 120, "ferry": 45, "train": 30, "coach": 30}
SETTLING_IN = 45  # luggage, and finding the way
GETTING_AWAY = 30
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
    """For each day, the stretches that travel leaves free."""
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
        there = sum(map(length, _transfers(reversed(timeline[:n])))) + check_in + GETTING_AWAY
        if not (request.origin and n == journeys[0]):
            stays.append(Window(start, midnight + journey.start.minutes - there))
        start = midnight + journey.end.minutes + sum(map(length, _transfers(timeline[n + 1 :]))) + SETTLING_IN
    if not (request.origin and len(journeys) > 1):
        stays.append(Window(start, end))
    return [
        [Window(max(s.start - at, 0), min(s.end - at, DAY)) for s in stays if s.overlap(at, at + DAY)]
        for at in range(0, last + 1, DAY)
    ]


def terminal_transfers(plan: Plan) -> set[str]:
    """The ids of the transfers to and from journeys, any stop for the bags included."""
    timeline = [item for _, item in plan.walk()]
    runs: list[Sequence[Item]] = []
    for n, item in enumerate(timeline):
        if item.kind == "journey":
            runs += _transfers(reversed(timeline[:n])), _transfers(timeline[n + 1 :])
    return {transfer.id for run in runs for transfer in run}


def _transfers(items: Iterable[Item]) -> list[Item]:
    return list(takewhile(lambda item: item.kind == "transfer", items))
