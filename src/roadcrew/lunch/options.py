"""The places that keep every rule, on which days, and how good each is."""

import datetime as dt
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from roadcrew.lunch.cuisines import cuisines_of, kin_of
from roadcrew.lunch.diet import suits
from roadcrew.lunch.tastes import cuisine_named, is_any_of
from roadcrew.lunch.week import LunchRequest
from roadcrew.lunch.wishes import wishes_of
from roadcrew.trip.brief.wishes import AvoidWish
from roadcrew.world.categories import is_meal, serves
from roadcrew.world.costs import usual_prices
from roadcrew.world.exchange import convert
from roadcrew.world.geo import distance_km
from roadcrew.world.hours import open_intervals
from roadcrew.world.money import Money
from roadcrew.world.names import name_key
from roadcrew.world.place import Place
from roadcrew.world.travel import local_move

SHORTEST_MEAL, USUAL_MEAL = 30, 45
USUAL_RATING = 4.0


@dataclass(frozen=True, eq=False)
class Eatery:
    place: Place
    key: str  # the same for the branches of a chain
    cuisines: frozenset[str]
    kin: frozenset[str]
    walk: int
    sittings: dict[dt.date, tuple[int, int]]  # when lunch would begin and end, on the days that it can
    has_hours: bool
    is_favourite: bool
    is_resting: bool
    merit: float  # all but the walk, whose weight depends on the weather


def options_among(places: Iterable[Place], request: LunchRequest) -> list[Eatery]:
    """The best first."""
    meals, language = [place for place in places if is_meal(place)], request.language
    liked = [place for place in meals if is_any_of(place, request.liked, language)]
    fond_of = {*request.wishes.likes, *(id for place in liked for id in cuisines_of(place))}
    favourites = [name for name in request.liked if not cuisine_named(name)]
    resting = set(map(name_key, request.resting))
    particular = [
        day for day in request.dates if any(wish.date == day for wish in request.brief.of(AvoidWish))
    ]
    options = []
    for place in meals:
        walk = local_move("walk", distance_km(place, request.workplace), request.city)[0]
        if walk > reach(request) or not is_affordable(place, request):
            continue
        if not suits(place, request.wishes, request.city) or is_any_of(place, request.disliked, language):
            continue
        hours = {date: open_intervals(place.hours, date, request.city) for date in request.dates}
        hours |= {date: () for date in particular if is_ruled_out(place, request, date)}
        sittings = {date: one for date in hours if (one := _sitting(hours[date], walk, request))}
        if not sittings:
            continue
        has_hours, is_favourite = None not in hours.values(), is_any_of(place, favourites, language)
        option = Eatery(
            place=place,
            key=name_key(place.name),
            cuisines=cuisines_of(place),
            kin=kin_of(place),
            walk=walk,
            sittings=sittings,
            has_hours=has_hours,
            is_favourite=is_favourite,
            is_resting=name_key(place.name) in resting and not is_favourite,
            merit=_merit(place, request) + 0.6 * has_hours + 0.4 * any(serves(place, id) for id in fond_of),
        )
        options.append(option)
    return sorted(options, key=lambda one: (one.is_resting, not one.is_favourite, one.walk / 10 - one.merit))


def is_ruled_out(place: Place, request: LunchRequest, date: dt.date) -> bool:
    """By a wish for that day alone."""
    names = [wish.place for wish in request.brief.of(AvoidWish) if wish.date == date and wish.place]
    wishes = wishes_of(request.brief, date)
    return is_any_of(place, names, request.language) or not suits(place, wishes, request.city)


def reach(request: LunchRequest) -> int:
    """The walk asked for, or less if the break leaves no time for it."""
    return min(request.walk, (request.break_minutes - SHORTEST_MEAL) // 2)


def price_of(place: Place) -> Money | None:
    """No lunch is free: a table's 0 means that nobody knew."""
    return place.price if place.price and place.price.amount else None


def is_affordable(place: Place, request: LunchRequest) -> bool:
    price, budget = price_of(place), request.budget
    if not (price and budget):
        return True
    lowest = request.lowest.amount if request.lowest else 0
    return lowest <= convert(price, budget.currency).amount <= budget.amount


def _sitting(
    hours: Sequence[tuple[int, int]] | None, walk: int, request: LunchRequest
) -> tuple[int, int] | None:
    arrive, leave = request.at.minutes + walk, request.at.minutes + request.break_minutes - walk
    for opens, closes in ((arrive, leave),) if hours is None else hours:
        start = max(arrive, opens)
        end = min(leave, closes, start + USUAL_MEAL)
        if end - start >= SHORTEST_MEAL:
            return start, end
    return None


def _merit(place: Place, request: LunchRequest) -> float:
    """One point is worth ten minutes' walk. A known price counts for it, the more the lower it is."""
    merit = 0.8 * ((place.rating or USUAL_RATING) - USUAL_RATING) + 0.3 * place.fame
    if price := price_of(place):
        usual = request.budget or Money.of(usual_prices(request.city).meal.usual, request.city.currency)
        merit += 0.7 - 0.5 * min(6.0, float(convert(price, usual.currency).amount / usual.amount))
    is_a_long_meal = any(serves(place, id) for id in ("hotpot", "buffet", "barbecue", "fine_dining"))
    return merit + 0.2 * bool(cuisines_of(place)) - 0.5 * is_a_long_meal
