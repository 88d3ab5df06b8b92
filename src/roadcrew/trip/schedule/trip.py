"""Schedules a whole trip, at the level of spending that its budget allows."""

import datetime as dt
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from roadcrew.trip.brief import Request
from roadcrew.trip.plan import Day
from roadcrew.trip.plan.budget import add_up
from roadcrew.trip.research.shortlist import Shortlist
from roadcrew.trip.schedule.dining import Dining, Restaurants
from roadcrew.trip.schedule.frame import Frame
from roadcrew.trip.schedule.hotels import Hotels
from roadcrew.trip.schedule.items import day_of, numbered
from roadcrew.trip.schedule.moves import Moves, Routed
from roadcrew.trip.schedule.outline import Base, Stay, frames, stays
from roadcrew.trip.schedule.rhythm import tidy
from roadcrew.trip.schedule.route import Route
from roadcrew.trip.schedule.spending import BARE, LAVISH, SPARING, STYLES, THRIFTY, Spending
from roadcrew.trip.schedule.tour import Tour
from roadcrew.trip.words import Words
from roadcrew.world.costs import usual_prices
from roadcrew.world.exchange import convert
from roadcrew.world.money import Money, Rate
from roadcrew.world.survey import Weather

AIM = 0.88  # of what the fares leave of the budget
SPARE = 0.05  # is kept in any case: estimates need room to be wrong, and revisions room to differ
TRIES = 3
THRIFT_MARGIN = 1.2
BARE_SHARE = 0.55  # of a thrifty trip's costs in town: no cutting gets below this

Planner = Callable[[Sequence[Stay], float], tuple[Day, ...]]


class Scheduler:
    def __init__(
        self,
        request: Request,
        shortlists: Sequence[Shortlist],
        weather: Mapping[dt.date, Weather],
        rates: Sequence[Rate] = (),
    ) -> None:
        self._request, self._shortlists, self._weather, self._rates = request, shortlists, weather, rates
        self._restaurants = [Restaurants(request, shortlist) for shortlist in shortlists]
        days = len(request.dates) // len(shortlists)
        self._hotels = [Hotels(request, shortlist, days) for shortlist in shortlists]

    def schedule(self, routed: Routed | None = None) -> tuple[Day, ...]:
        """The best days that fit the budget; if none do, the cheapest that are decent."""
        request = self._request
        plan = partial(self._days, routed=routed or {})
        route = stays(request, self._shortlists)
        if request.budget is None:
            return plan(route, STYLES[request.style])
        budget = float(request.budget.amount)
        if self._affordable_level(route, budget) < 2 * THRIFTY:
            route = stays(request, self._shortlists, least_saving=0.2)
        free = budget - self._fares(route)
        level = min(self._affordable_level(route, budget), STYLES[request.style] if request.style else LAVISH)
        for _ in range(TRIES):
            if level <= THRIFTY:
                break
            days = plan(route, level)
            if (total := self._total(days)) <= budget - SPARE * free:
                return days
            level *= (AIM * free / (total - budget + free)) ** 1.6
        return self._thriftily(route, budget, plan)

    def _thriftily(self, route: Sequence[Stay], budget: float, plan: Planner) -> tuple[Day, ...]:
        """Cuts until the budget fits. If it never can, cuts only until the trip is a thrifty one."""
        cheapest = stays(self._request, self._shortlists, least_saving=0.0)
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
        request, total = self._request, 0.0
        for stay in route:
            usual, days = usual_prices(stay.city), len(stay.dates)
            room, meal = (tiers.thrifty if thrifty else tiers.usual for tiers in (usual.room, usual.meal))
            a_head = 2.6 * meal + (0.7 if thrifty else 1.5) * usual.ticket
            local = (
                room * request.rooms_needed * (days - (stay is route[-1])) + a_head * request.people * days
            )
            total += self._at_home(Money.of(local, stay.city.currency))
        return total

    def _fares(self, route: Sequence[Stay]) -> float:
        return sum(self._at_home(way.cost) for stay in route for way in (stay.way_in, stay.way_home) if way)

    def _at_home(self, money: Money) -> float:
        return float(convert(money, (self._request.budget or money).currency).amount)

    def _total(self, days: Sequence[Day]) -> float:
        currency = (self._request.budget or days[0].city).currency
        return float(add_up(days, currency, self._rates).total.amount)

    def _days(self, route: Sequence[Stay], level: float, routed: Routed) -> tuple[Day, ...]:
        request, days, last_base = self._request, list[Day](), None
        for stay, restaurants, hotels in zip(route, self._restaurants, self._hotels, strict=True):
            spending = Spending(level, usual_prices(stay.city), stay.city.currency)
            hotel = hotels.choose(spending) if stay.dates[0] != request.dates[-1] else None
            base = Base(hotel, Moves(request, stay.city, spending, routed))
            dining = Dining(restaurants, spending, partial(Words(request.language).area, "food"))
            outline = frames(request, stay, base, last_base, self._weather)
            routes = Tour(request, stay.shortlist, base.moves, dining, spending).plan(outline)
            for frame, day_route in zip(outline, routes, strict=True):
                days.append(
                    day_of(self._leaving_when_done(frame, day_route, stay), day_route, request, spending)
                )
            last_base = base
        return numbered(days)

    def _leaving_when_done(self, frame: Frame, route: Route, stay: Stay) -> Frame:
        """The time of the journey home is only a suggestion, so nobody need sit waiting for it."""
        way = stay.way_home
        if not (way and frame.after) or self._request.departure or not route.steps:
            return frame
        departs = tidy(route.now + way.check_in, 15)
        if departs >= frame.after[0].start.minutes or frame.after[0].end.minutes >= 24 * 60:
            return frame
        return replace(frame, after=(way.item(departs),)) if way.arrives(departs) >= 0 else frame
