"""Reads a planned day back into the scheduler's terms, so that it can be changed as little as possible."""

import datetime as dt
from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import mean
from typing import get_args

from roadcrew.trip.brief import Request
from roadcrew.trip.brief.wishes import BookedStay
from roadcrew.trip.plan import Day, Item, Plan
from roadcrew.trip.schedule.dining import NEARBY_KM, Dining, Sitting
from roadcrew.trip.schedule.frame import Bed, Frame
from roadcrew.trip.schedule.moves import Moves, Transfer
from roadcrew.trip.schedule.restaurants import Restaurants
from roadcrew.trip.schedule.rhythm import Mealtime, rhythm_of
from roadcrew.trip.schedule.spending import LAVISH, SPARING, STYLES, Spending
from roadcrew.world.clock import DAY
from roadcrew.world.geo import Located, distance_km
from roadcrew.world.leg import LocalMode, Stop
from roadcrew.world.place import City, Place
from roadcrew.world.survey import Survey
from roadcrew.world.travel import CHECK_IN_MINUTES

KEPT_MEAL = 0.5  # worth a detour of an hour and more
KEPT_NEARBY_MEAL = 2.0  # and, where it is no detour, a shorter visit
CHOSEN_MEAL = 25.0


def is_at(a: Located | None, b: Located | None) -> bool:
    return a is not None and b is not None and (a.lat, a.lon) == (b.lat, b.lon)


def stops_of(day: Day) -> tuple[Item, ...]:
    """Its sights and meals. A visit that is resumed after a meal inside is one stop, with that meal."""
    visits = day.visits
    meals = [i for i in day.items if i.kind == "meal" and not any(v.start < i.start < v.end for v in visits)]
    return tuple(sorted((*visits, *meals), key=lambda item: item.start))


def hotel_of(plan: Plan, day: Day) -> Place | None:
    """Where the day sleeps or, on a day of leaving, where it slept."""
    nights = [i.place for one, i in plan.walk("hotel") if one.city.id == day.city.id and one.date <= day.date]
    return nights[-1] if nights else None


def spending_of(plan: Plan, city: City) -> Spending:
    """The level that the plan's meals show."""
    spending = Spending.of(plan.request, city, STYLES[None])
    meals = [i.cost for day, i in plan.walk("meal") if day.city.id == city.id]
    if not meals:
        return spending
    level = mean(spending.local(cost) / cost.quantity for cost in meals) / spending.usual.meal.usual
    is_short = any(unmet.wish == "budget" for unmet in plan.unmet)
    return replace(spending, level=SPARING if is_short else min(LAVISH, max(SPARING, 0.9 * level)))


def frame_of(plan: Plan, day: Day) -> Frame:
    """The day's fixed parts."""
    hotel = hotel_of(plan, day)
    eve = next((one for one in plan.days if one.date == day.date - dt.timedelta(1)), day)
    woke_at = (hotel_of(plan, eve) if eve.city.id == day.city.id else None) or hotel
    woke_at = hotel if woke_at == hotel else woke_at  # One object, or there would be a ride between them.
    items, rhythm, is_last = (
        list(day.items),
        rhythm_of(plan.request, day.date),
        day.date == plan.days[-1].date,
    )
    rides = [item for _, item in plan.walk("journey")]
    goes_home = is_last and plan.request.origin is not None and len(rides) > 1
    after = (items.pop(),) if goes_home and items and items[-1].kind == "journey" else ()
    boarded = max((n + 1 for n, item in enumerate(items) if item.kind == "journey"), default=0)
    before, body = tuple(items[:boarded]), items[boarded:]
    sleeps = any(item.kind == "hotel" for item in body)
    frame = Frame(
        day.date,
        day.city,
        start=woke_at,
        free_from=min([rhythm.set_out, *(item.start.minutes for item in body[:1])]),
        free_until=max([rhythm.back_by, *(item.start.minutes for item in body[-1:])]),
        hotel=hotel,
        way_back=(hotel,) if hotel and sleeps else (),
        stays_the_night=sleeps,
        before=before,
        after=after,
        weather=day.weather,
        leave_bags_at=hotel if sleeps and woke_at != hotel else None,
        bed=_bed_of(plan, day),
        fixed=tuple(item for item in body if item.kind == "fixed"),
    )
    first, last = (body[0].leg, body[-1].leg) if body else (None, None)
    if first and not is_at(first.start, woke_at):
        bags = hotel if sleeps else None
        frame = replace(
            frame,
            start=terminal_at(first.start),
            free_from=body[0].start.minutes,
            arrival=True,
            leave_bags_at=bags,
        )
    elif before:  # aboard all night
        return replace(frame, start=None, free_from=DAY, free_until=0)
    if last and is_last:
        check_in = CHECK_IN_MINUTES.get(after[0].leg.mode, 0) if after and after[0].leg else 0  # type: ignore[arg-type]
        until = max(body[-1].end.minutes, after[0].start.minutes - check_in if after else 0)
        way_back = (*([hotel] if hotel and not frame.arrival else []), terminal_at(last.end))
        frame = replace(frame, way_back=way_back, free_until=until, departure=True)
    return frame


def _bed_of(plan: Plan, day: Day) -> Bed | None:
    """The night's booking, if it has one."""
    night = next((item for item in day.items if item.kind == "hotel"), None)
    booking = next((one for one in plan.brief.of(BookedStay) if night and one.id == night.wish), None)
    if not (night and night.place and booking):
        return None
    nights = booking.nights or sum(item.wish == booking.id for _, item in plan.walk("hotel"))
    return Bed(night.place, booking, nights)


def terminal_at(stop: Stop) -> Place:
    names = {"zh": stop.name, "en": stop.name}
    return Place(name=stop.name, names=names, lat=stop.lat, lon=stop.lon, source="plan", kind="station")


class KeptMoves(Moves):
    """Between two places that a day already joins, the way stays as it is."""

    def __init__(self, request: Request, survey: Survey, spending: Spending, kept: Sequence[Item]) -> None:
        super().__init__(request, survey, spending, {})
        self._kept = [item for item in kept if item.kind == "transfer"]

    def _choose(self, start: Place, end: Place) -> Transfer:
        move = super()._choose(start, end)
        for item in self._kept:
            leg = item.leg
            if leg and is_at(leg.start, start) and is_at(leg.end, end) and not is_at(start, end):
                slot, cost = item.end.minutes - item.start.minutes, item.cost
                mode = next(mode for mode in get_args(LocalMode) if mode == leg.mode)
                tip = move.tip if mode == move.mode else ""
                fare = {"fare": float(cost.each), "fares": cost.quantity}
                return replace(move, mode=mode, minutes=slot, routed=leg, tip=tip, **fare)  # type: ignore[arg-type]
        return move


class KeptDining(Dining):
    """Offers a day's own restaurants first. A locked one, or one that the user chose, has no rival."""

    def __init__(
        self,
        restaurants: Restaurants,
        spending: Spending,
        area: Callable[[Place], Place],
        kept: Sequence[Item],
        chosen: Sequence[str],
        pinned: Sequence[str],
    ) -> None:
        super().__init__(restaurants, spending, area)
        self._kept = {item.meal: item for item in kept}
        self._chosen, self._pinned = chosen, pinned

    def options(self, spot: Place, meal: Mealtime, date: dt.date) -> list[Sitting]:
        others = super().options(spot, meal, date)
        item = self._kept.get(meal.name)
        if item is None or item.place is None:
            return others
        start, end = item.start.minutes, item.end.minutes
        is_firm = item.id in self._chosen or item.id in self._pinned
        if item.place.standing == "area":
            if not is_firm and distance_km(spot, item.place) > 1:
                return others
            sitting: Sitting | None = Sitting(item.place, "", meal, ((0, DAY),), meal.minutes, 0.0)
        else:
            sitting = self.sitting(item.place, meal, date)
        if sitting is None:
            return others
        worth = KEPT_NEARBY_MEAL if distance_km(spot, item.place) <= NEARBY_KM else KEPT_MEAL
        sitting = replace(
            sitting,
            minutes=end - start or sitting.minutes,
            was_at=start,
            wish=item.wish,
            worth=CHOSEN_MEAL if is_firm else worth,
        )
        if item.id in self._pinned and sitting.first_start(start) == start:
            sitting = replace(sitting, windows=((start, end),))
        return (
            [sitting]
            if is_firm
            else [sitting, *(other for other in others if other.name != sitting.name or not sitting.name)]
        )
