"""Times a sketch of a whole trip, at the level of spending that its budget allows."""

import datetime as dt
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from roadcrew.trip.brief import Request
from roadcrew.trip.plan import Day
from roadcrew.trip.plan.budget import against_budget, left_out
from roadcrew.trip.research.shortlist import Shortlist
from roadcrew.trip.schedule.days import StaySolver
from roadcrew.trip.schedule.fixed import with_fixed
from roadcrew.trip.schedule.frame import Frame
from roadcrew.trip.schedule.hops import Hop
from roadcrew.trip.schedule.hotels import Hotels
from roadcrew.trip.schedule.items import day_of, numbered
from roadcrew.trip.schedule.moves import Moves, Routed
from roadcrew.trip.schedule.outline import Base, frames, landing
from roadcrew.trip.schedule.restaurants import Restaurants
from roadcrew.trip.schedule.rhythm import tidy
from roadcrew.trip.schedule.route import Route
from roadcrew.trip.schedule.sketch import Sketch, Travel
from roadcrew.trip.schedule.spending import BARE, LAVISH, SPARING, STYLES, THRIFTY, Spending
from roadcrew.trip.schedule.stays import Stay, stays
from roadcrew.world.costs import usual_prices
from roadcrew.world.exchange import convert
from roadcrew.world.money import Money, Rate
from roadcrew.world.survey import Weather

AIM = 0.88  # of what the fares leave of the budget
SPARE = 0.05  # is kept in any case: estimates need room to be wrong, and revisions room to differ
TRIES = 3
IN_HAND = 30  # minutes that the local expert may keep spare at the station
THRIFT_MARGIN = 1.2
BARE_SHARE = 0.55  # of a thrifty trip's costs in town: no cutting gets below this

Planner = Callable[[Sequence[Stay], float], tuple[Day, ...]]


@dataclass(frozen=True)
class StayLayout:
    """A stay with its hotel and its days' free hours, at one level of spending."""

    stay: Stay
    base: Base
    spending: Spending
    frames: list[Frame]
    shared: tuple[Frame, ...] = ()  # its part of days that are mostly another city's

    @property
    def shortlist(self) -> Shortlist:
        return self.stay.shortlist


class Solver:
    def __init__(
        self,
        request: Request,
        shortlists: Sequence[Shortlist],
        weather: Mapping[dt.date, Weather],
        rates: Sequence[Rate] = (),
        travel: Travel | None = None,
    ) -> None:
        self.travel = travel
        self.request, self.shortlists, self.weather, self.rates = request, shortlists, weather, rates
        self._restaurants = [Restaurants(request, shortlist) for shortlist in shortlists]
        self._hotels: dict[tuple[str, object], Hotels] = {}
        self._moves: dict[tuple[str, float], Moves] = {}

    def layout(self) -> list[StayLayout]:
        """The stays that a sketch has to fit into. The budget may still change hotels and spending."""
        route, level = self._first_try()
        return list(self._layouts(route, max(level, THRIFTY), Sketch({}), {}))

    def _stays(self, least_saving: float = 1.0) -> list[Stay]:
        return stays(self.request, self.shortlists, least_saving, self.travel)

    def open_journeys(self) -> dict[int, Hop]:
        """The journeys that are not booked, keyed by the number of stays before each."""
        route, _ = self._first_try()
        ways = [*(stay.way_in for stay in route), route[-1].way_home]
        return {n: way for n, way in enumerate(ways) if way and not way.booking}

    def left_after_fares(self) -> Money | None:
        budget = self.request.budget
        return budget and Money.of(
            round(float(budget.amount) - self._fares(self._first_try()[0])), budget.currency
        )

    def _first_try(self) -> tuple[list[Stay], float]:
        request, route = self.request, self._stays()
        if request.budget is None:
            return route, STYLES[request.style]
        budget = float(request.budget.amount)
        if self._affordable_level(route, budget) < 2 * THRIFTY:
            route = self._stays(least_saving=0.2)
        return route, min(
            self._affordable_level(route, budget), STYLES[request.style] if request.style else LAVISH
        )

    def solve(
        self, sketch: Sketch, previous: Sequence[Day] = (), routed: Routed | None = None
    ) -> tuple[Day, ...]:
        """The sketch's days, within the budget if they can be, and else as cheap as is decent.

        A visit that the `previous` days have on the same date stays near its time.
        """
        plan = partial(self._days, sketch=sketch, previous=previous, routed=routed or {})
        route, level = self._first_try()
        if self.request.budget is None:
            return plan(route, level)
        budget = float(self.request.budget.amount)
        free = budget - self._fares(route)
        for _ in range(TRIES):
            if level <= THRIFTY:
                break
            days = plan(route, level)
            if (total := self._total(days)) <= budget - SPARE * free:
                return days
            level *= (AIM * free / (total - budget + free)) ** 1.6
        return self._thriftily(route, budget, plan)

    def _thriftily(self, route: Sequence[Stay], budget: float, plan: Planner) -> tuple[Day, ...]:
        """Lowers spending until the budget fits, or only to a thrifty level if it never can."""
        cheapest = self._stays(least_saving=0.0)
        allowance = THRIFT_MARGIN * self._usual_cost(route, thrifty=True)
        fallback = None
        for level in (THRIFTY, SPARING, BARE):
            days = plan(route, level)
            total = self._total(days)
            if total <= budget:
                return days
            in_town = total - self._fares(route)
            is_hopeless = self._fares(cheapest) + BARE_SHARE * in_town > budget
            if in_town <= allowance:
                fallback = days if level != BARE or fallback is None else fallback
                if is_hopeless:
                    break
            route = route if is_hopeless else cheapest
        return fallback or days

    def _affordable_level(self, route: Sequence[Stay], budget: float) -> float:
        return AIM * (budget - self._fares(route)) / self._usual_cost(route)

    def _usual_cost(self, route: Sequence[Stay], thrifty: bool = False) -> float:
        """What rooms, meals, tickets and rides usually come to, going by the cities' price levels."""
        request, total = self.request, 0.0
        for stay in route:
            usual, days = usual_prices(stay.city), len(stay.dates)
            room, meal = (tiers.thrifty if thrifty else tiers.usual for tiers in (usual.room, usual.meal))
            a_head = 2.6 * meal + (0.7 if thrifty else 1.5) * usual.ticket
            paid = sum(wish.paid for _, wish in stay.booked)
            nights = 0 if "hotel" in left_out(request) else len(stay.nights) - paid
            local = room * request.rooms_needed * nights + a_head * request.people * days
            total += self._at_home(Money.of(local, stay.city.currency))
        return total

    def _fares(self, route: Sequence[Stay]) -> float:
        """The total of the fares between cities that come out of the budget."""
        costs = [way.cost for stay in route for way in (stay.way_in, stay.way_home) if way]
        is_covered = "journey" not in left_out(self.request)
        return sum(self._at_home(cost) for cost in costs if is_covered and not cost.paid)

    def _at_home(self, money: Money) -> float:
        return float(convert(money, (self.request.budget or money).currency).amount)

    def _total(self, days: Sequence[Day]) -> float:
        return float(against_budget(self.request, days, self.rates).amount)

    def _layouts(
        self, route: Sequence[Stay], level: float, sketch: Sketch, routed: Routed
    ) -> Iterator[StayLayout]:
        request, last_base = self.request, None
        for stay in route:
            city, bed = stay.city, sketch.beds.get(stay.city.id)
            spending = Spending.of(request, city, level)
            if (city.id, id(bed)) not in self._hotels:
                self._hotels[city.id, id(bed)] = Hotels(request, stay.shortlist, len(stay.dates), bed)
            hotels = self._hotels[city.id, id(bed)]
            hotel = hotels.choose(spending) if stay.nights else None
            beds = hotels.beds(stay, hotel, landing(request, stay), spending) if hotel else {}
            moves = Moves(request, stay.shortlist.survey, spending, routed)
            moves = moves if routed else self._moves.setdefault((city.id, level), moves)
            base = Base(hotel, moves, beds, stay.nights)
            outline = frames(request, stay, base, last_base, self.weather)
            outline = [with_fixed(frame, request, stay.shortlist, moves) for frame in outline]
            own = [frame for frame in outline if frame.date in stay.dates]
            yield StayLayout(stay, base, spending, own, tuple(f for f in outline if f.date not in stay.dates))
            last_base = base

    def _days(
        self, route: Sequence[Stay], level: float, sketch: Sketch, previous: Sequence[Day], routed: Routed
    ) -> tuple[Day, ...]:
        days: dict[dt.date, Day] = {}
        for one, restaurants in zip(
            self._layouts(route, level, sketch, routed), self._restaurants, strict=True
        ):
            own = replace(
                sketch, days={date: day for date, day in sketch.days.items() if date in one.stay.dates}
            )
            solver = StaySolver(restaurants, own, one.base.moves, one.spending, previous)
            outline = [_after(frame, days.get(frame.date)) for frame in (*one.frames, *one.shared)]
            for frame, timed in solver.solve(outline):
                day = day_of(
                    self._leaving_when_done(frame, timed, one.stay), timed, self.request, one.spending
                )
                sketched = own.days.get(frame.date)
                is_kept = sketched and all(stop.name in timed.seen for stop in sketched.stops)
                day = day.but(title=sketched.title) if sketched and is_kept else day
                if earlier := days.get(frame.date):
                    day = (day if frame.date in one.stay.dates else earlier).but(
                        items=earlier.items + day.items
                    )
                days[frame.date] = day
        return numbered([days[date] for date in sorted(days)])

    def _leaving_when_done(self, frame: Frame, route: Route, stay: Stay) -> Frame:
        """Brings an unbooked journey home forward, so that nobody sits waiting for it."""
        way = stay.way_home
        if not (way and frame.after and route.steps) or way.date != frame.date:
            return frame
        if way.departs is not None and not way.is_advised:
            return frame
        departs = tidy(route.now + way.check_in + IN_HAND * way.is_advised, 15)
        if departs >= frame.after[0].start.minutes or frame.after[0].end.minutes >= 24 * 60:
            return frame
        return replace(frame, after=(way.item(departs),)) if way.arrives(departs) >= 0 else frame


def _after(frame: Frame, morning: Day | None) -> Frame:
    """The rest of a day that began in another city."""
    eaten = {item.meal for item in morning.items} if morning else set()
    return replace(
        frame, meals_had=max((n + 1 for n, meal in enumerate(frame.meals) if meal.name in eaten), default=0)
    )
