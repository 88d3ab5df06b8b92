"""Gives each day a place. In order of weight: a lunch every day, variety, rest, and then merit."""

import datetime as dt
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from heapq import nlargest

from roadcrew.lunch.options import Eatery

Menu = dict[dt.date, Eatery]

LUNCH, SAME_AS_NEIGHBOUR, NOT_RESTED = 10_000, 1000, 100
FAVOURITE, LIKE_NEIGHBOUR, CUISINE_AGAIN = 4.0, 0.6, 0.35
WALK_MINUTE, WALK_MINUTE_IN_RAIN = 0.1, 0.5
BEAM, CANDIDATES, ALIKE_KEPT = 120, 24, 3
NEARLY_AS_GOOD = 0.6


def arrange(
    choices: Mapping[dt.date, Sequence[Eatery]],
    wet: Collection[dt.date] = (),
    picked: Mapping[Eatery, float] | None = None,
) -> list[Menu]:
    """The best week by a beam search, and after it up to two that are nearly as good with other places."""
    dates = sorted(choices)

    def worth(option: Eatery, date: dt.date) -> float:
        walk = option.walk * (WALK_MINUTE_IN_RAIN if date in wet else WALK_MINUTE)
        # A favourite takes the first day that it is open.
        fondness = FAVOURITE - 0.3 * dates.index(date) if option.is_favourite else 0
        merit = option.merit + (picked or {}).get(option, 0) + fondness
        return LUNCH + merit - walk - NOT_RESTED * option.is_resting

    open_on = {date: {one: worth(one, date) for one in choices[date]} for date in dates}
    beam: list[tuple[float, Menu]] = [(0.0, {})]
    for date in sorted(dates, key=lambda date: len(open_on[date])):
        candidates = _candidates(open_on[date], len(dates))
        grown = list(beam)
        for score, menu in beam:
            taken = {option.key for option in menu.values()}
            eaten = {id for option in menu.values() for id in option.cuisines}
            beside = [menu[other] for other in neighbours(date, dates) if other in menu]
            same, kin = (
                {id for one in beside for id in one.cuisines},
                {id for one in beside for id in one.kin},
            )
            for option in candidates:
                if option.key not in taken:
                    cost = (
                        SAME_AS_NEIGHBOUR * bool(option.cuisines & same)
                        + LIKE_NEIGHBOUR * bool(option.kin & kin)
                        + CUISINE_AGAIN * bool(option.cuisines & eaten)
                    )
                    grown.append((score + open_on[date][option] - cost, {**menu, date: option}))
        beam = list(_varied(grown))
    close = (menu for score, menu in beam if score >= beam[0][0] - NEARLY_AS_GOOD)
    distinct: dict[frozenset[Eatery], Menu] = {}
    for menu in close:
        distinct.setdefault(frozenset(menu.values()), dict(sorted(menu.items())))
    return list(distinct.values())[:3]


def neighbours(date: dt.date, dates: Sequence[dt.date]) -> list[dt.date]:
    """The workdays before and after."""
    at = dates.index(date)
    return [*dates[max(0, at - 1) : at], *dates[at + 1 : at + 2]]


def days_served(options: Sequence[Eatery], dates: Sequence[dt.date]) -> int:
    """The most days that can each have a place of their own: a bipartite matching."""
    day_of: dict[str, dt.date] = {}

    def seat(date: dt.date, tried: set[str]) -> bool:
        for option in options:
            if date in option.sittings and option.key not in tried:
                tried.add(option.key)
                if option.key not in day_of or seat(day_of[option.key], tried):
                    day_of[option.key] = date
                    return True
        return False

    return sum(seat(date, set()) for date in dates)


def _candidates(worth: Mapping[Eatery, float], days: int) -> list[Eatery]:
    """The best, with no more of one cuisine than there are days, and one branch of a chain."""
    kept: dict[str, Eatery] = {}
    alike: Counter[frozenset[str]] = Counter()
    for option in sorted(worth, key=worth.__getitem__, reverse=True):
        if option.key not in kept and alike[option.cuisines] < days and len(kept) < CANDIDATES:
            kept[option.key] = option
            alike[option.cuisines] += 1
    return list(kept.values())


def _varied(weeks: list[tuple[float, Menu]]) -> Iterator[tuple[float, Menu]]:
    """The best, with few of any one run of cuisines: one that starts worse may alone end well."""
    alike: Counter[object] = Counter()
    kept = 0
    for score, menu in nlargest(20 * BEAM, weeks, key=lambda week: week[0]):
        run = tuple((date, option.cuisines) for date, option in menu.items())
        alike[run] += 1
        if alike[run] <= ALIKE_KEPT or len(weeks) <= 4 * BEAM:
            yield score, menu
            kept += 1
            if kept == BEAM:
                return
