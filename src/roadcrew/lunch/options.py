"""The places that keep every rule, on which days, and how good each is."""

import datetime as dt
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from roadcrew.lunch.request import SHORTEST_MEAL
from roadcrew.lunch.week import LunchRequest
from roadcrew.lunch.words import pattern
from roadcrew.world.categories import category, is_meal, local_cuisines, mentions, serves
from roadcrew.world.costs import usual_prices
from roadcrew.world.exchange import convert
from roadcrew.world.geo import distance_km
from roadcrew.world.hours import open_intervals
from roadcrew.world.lexicon import fold
from roadcrew.world.money import Money
from roadcrew.world.names import display_name, name_key
from roadcrew.world.place import Place
from roadcrew.world.travel import local_move

USUAL_MEAL = 45
NO_CUISINE = frozenset({"spicy", "vegetarian", "halal", "local", "fine_dining"})
HOT_WHERE_LOCAL = ("hotpot", "snacks", "noodles")  # in Sichuan or Hunan, whatever the tags say
USUAL_RATING = 4.0


@dataclass(frozen=True, eq=False)
class Option:
    place: Place
    key: str  # the same for the branches of a chain
    cuisines: frozenset[str]
    walk: int
    sittings: dict[dt.date, tuple[int, int]]  # when lunch would begin and end, on the days that it can
    has_hours: bool
    is_favourite: bool
    is_resting: bool
    merit: float  # all but the walk, whose weight depends on the weather


def options_among(places: Iterable[Place], request: LunchRequest) -> list[Option]:
    """The best first."""
    meals = [place for place in places if is_meal(place)]
    favourites = [place for place in meals if is_any_of(place, request.liked, request.language)]
    fond_of = {*request.wishes.likes, *(id for place in favourites for id in cuisines_of(place))}
    resting = set(map(name_key, request.resting))
    options = []
    for place in meals:
        walk = walk_to(place, request)
        if walk > reach(request) or not is_affordable(place, request) or not suits(place, request):
            continue
        hours = {date: open_intervals(place.hours, date, request.city) for date in request.dates}
        sittings = {date: one for date in hours if (one := _sitting(hours[date], walk, request))}
        has_hours = None not in hours.values()
        is_favourite = is_any_of(
            place, [name for name in request.liked if not _cuisine(name)], request.language
        )
        merit = _merit(place, request) + 0.6 * has_hours + 0.4 * any(serves(place, id) for id in fond_of)
        key = name_key(place.name)
        if sittings:
            is_resting = key in resting and not is_favourite
            cuisines = cuisines_of(place)
            options.append(
                Option(place, key, cuisines, walk, sittings, has_hours, is_favourite, is_resting, merit)
            )
    return sorted(options, key=lambda one: (one.is_resting, not one.is_favourite, one.walk / 10 - one.merit))


def reach(request: LunchRequest) -> int:
    """The walk asked for, or less if the break leaves no time for it."""
    return min(request.walk, (request.break_minutes - SHORTEST_MEAL) // 2)


def walk_to(place: Place, request: LunchRequest) -> int:
    return local_move("walk", distance_km(place, request.workplace), request.city)[0]


def price_of(place: Place) -> Money | None:
    """No lunch is free: a table's 0 means that nobody knew."""
    return place.price if place.price and place.price.amount else None


def cuisines_of(place: Place) -> frozenset[str]:
    return frozenset(id for id in place.categories if id not in NO_CUISINE and category(id).meal)


def is_affordable(place: Place, request: LunchRequest) -> bool:
    price, budget = price_of(place), request.budget
    if not (price and budget):
        return True
    return (
        (request.lowest.amount if request.lowest else 0)
        <= convert(price, budget.currency).amount
        <= budget.amount
    )


def suits(place: Place, request: LunchRequest) -> bool:
    wishes = request.wishes
    is_hot_here = any(
        id != "local" and "spicy" in category(id).implies for id in local_cuisines(request.city)
    )
    avoided = (*wishes.avoid, *HOT_WHERE_LOCAL) if "spicy" in wishes.avoid and is_hot_here else wishes.avoid
    return (
        all(serves(place, diet) for diet in wishes.diets)
        and not any(serves(place, id) for id in avoided)
        and not is_ruled_out(place.name, request)
        and not is_any_of(place, request.disliked, request.language)
    )


def is_ruled_out(name: str, request: LunchRequest) -> bool:
    """Whether the name of a place or a dish tells of something that the user does not eat."""
    text, wishes = fold(name), request.wishes
    telling: list[str] = [kind for kind in ("spicy", "seafood") if kind in wishes.avoid]
    telling += [
        kind
        for kind in ("pork", "beef", "lamb", "nuts")
        if any(map(pattern(kind).search, wishes.avoid_words))
    ]
    return any(pattern(kind).search(text) for kind in telling) or any(
        (word.removesuffix("s") if len(word) > 3 else word) in text for word in wishes.avoid_words
    )


def is_any_of(place: Place, names: Sequence[str], language: str) -> bool:
    """A name is a place's, as it was shown or a telling part of it; or else a cuisine."""
    if not names:
        return False
    keys = [name_key(name) for name in (place.name, display_name(place, language), *place.names.values())]
    for name in names:
        key, cuisine = name_key(name), _cuisine(name)
        is_telling = len(key) >= (5 if key.isascii() else 2)
        if key in keys or (
            serves(place, cuisine) if cuisine else is_telling and any(key in one for one in keys)
        ):
            return True
    return False


@lru_cache(maxsize=1024)
def _cuisine(name: str) -> str:
    whole = (id for start, end, id in mentions(name) if end - start == len(name))
    return next((id for id in whole if category(id).kind == "food"), "")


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
