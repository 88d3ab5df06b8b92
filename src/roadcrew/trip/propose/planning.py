"""From ranked places to checked days: a sketch, the solver, the checker, and the repair of what fails."""

import asyncio
import datetime as dt
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import get_args

from roadcrew.trip.check import check
from roadcrew.trip.plan import Day, Plan
from roadcrew.trip.propose.by_code import Bans, sketch_by_code, sketch_from
from roadcrew.trip.propose.timetable import solver_for, timetabled
from roadcrew.trip.research.shortlist import Shortlist
from roadcrew.trip.schedule import Solver
from roadcrew.trip.schedule.sketch import AdvisedJourney, Sketch, Travel
from roadcrew.trip.schedule.stays import stay_dates
from roadcrew.world.atlas import Atlas
from roadcrew.world.clock import DAY
from roadcrew.world.geo import distance_km
from roadcrew.world.leg import JourneyMode
from roadcrew.world.money import Money
from roadcrew.world.place import EXPERT, Place

REPAIRS = 2
PACES = ("relaxed", "normal", "packed")


async def planned(
    plan: Plan, shortlists: Sequence[Shortlist], atlas: Atlas, previous: Plan | None = None
) -> Plan:
    """`plan` with checked days from code's sketch. With a `previous` version, as like its days as can be."""
    solver = await solver_for(plan.request, shortlists, atlas)
    if previous is None:
        return await repaired(plan, solver, partial(sketch_by_code, solver), atlas)
    if travel := _travel_of(previous, plan):
        solver = Solver(solver.request, solver.shortlists, solver.weather, solver.rates, travel)
    days = list(_on_new_dates(previous, plan, shortlists))
    wants_more = PACES.index(plan.request.pace) > PACES.index(previous.request.pace)
    return await repaired(plan, solver, partial(sketch_from, days, solver, wants_more), atlas, days)


async def repaired(
    plan: Plan, solver: Solver, sketch: Callable[[Bans], Sketch], atlas: Atlas, previous: Sequence[Day] = ()
) -> Plan:
    """Sketches the days again, keeping each sight that failed a check off that day."""
    bans: set[tuple[dt.date, str]] = set()
    tried: list[Plan] = []
    for _ in range(1 + REPAIRS):
        tried.append(await checked(plan, solver, await asyncio.to_thread(sketch, bans), atlas, previous))
        if not (blamed := set(culprits(tried[-1])) - bans):
            break
        bans |= blamed
    return min(tried, key=problems_in)


async def checked(
    plan: Plan, solver: Solver, sketch: Sketch, atlas: Atlas, previous: Sequence[Day] = ()
) -> Plan:
    plan = await timetabled(plan, solver, sketch, atlas, previous)
    return plan.but(verdict=await asyncio.to_thread(check, plan, [one.survey for one in solver.shortlists]))


def problems_in(plan: Plan) -> int:
    return len(plan.verdict.problems) if plan.verdict else 0


def culprits(plan: Plan) -> Iterator[tuple[dt.date, str]]:
    """The sight to blame for each problem: its own, or the day's furthest, but never a wished one."""
    for finding in plan.verdict.problems if plan.verdict else ():
        for day in (day for day in plan.days if day.date == finding.date):
            free = [(item.id, item.place) for item in day.visits if item.place and not item.wish]
            named = [place for id, place in free if id == finding.item] or [place for _, place in free]
            if named:
                yield day.date, max(named, key=partial(distance_km, day.city)).key


def _travel_of(previous: Plan, plan: Plan) -> Travel:
    """The journeys that the local expert chose, while the route and the wishes about them stand."""
    is_same = all(
        getattr(previous.request, name) == getattr(plan.request, name)
        for name in ("origin", "destinations", "transport", "avoid_transport", "budget")
    )
    ways = [(item, item.leg) for _, item in previous.walk("journey") if item.leg]
    return {
        number: AdvisedJourney(
            next(
                (mode for mode in get_args(JourneyMode) if mode == leg.mode and item.end.minutes < DAY), None
            ),
            item.start.minutes,
            leg.minutes,
            Money(amount=item.cost.each, currency=item.cost.currency),
            *(
                Place(name=end.name, lat=end.lat, lon=end.lon, source=EXPERT, kind="station")
                for end in (leg.start, leg.end)
            ),
        )
        for number, (item, leg) in enumerate(ways, 0 if plan.request.origin else 1)
        if previous.is_designed and is_same and not item.wish
    }


def _on_new_dates(previous: Plan, plan: Plan, shortlists: Sequence[Shortlist]) -> Iterator[Day]:
    """Moves each day to the same day of its city's new stay. A day that is cut off gets no date."""
    stays = dict(zip((one.city.id for one in shortlists), stay_dates(plan.request, shortlists), strict=True))
    for city, days in groupby(previous.days, key=lambda day: day.city.id):
        dates = iter(stays.get(city, ()))
        yield from (day.but(date=next(dates, dt.date.min)) for day in days)
