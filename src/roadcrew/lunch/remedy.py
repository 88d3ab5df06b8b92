"""The least change of walk or budget that would fill a week."""

from collections.abc import Iterator, Sequence
from decimal import ROUND_CEILING

from roadcrew.lunch.arranging import days_served
from roadcrew.lunch.options import SHORTEST_MEAL, Eatery, is_affordable, options_among, price_of, reach
from roadcrew.lunch.week import LunchRequest
from roadcrew.lunch.words import LunchWords
from roadcrew.world.exchange import convert
from roadcrew.world.money import Money
from roadcrew.world.place import Place

MOST_NAMED = 5


def remedy(places: Sequence[Place], request: LunchRequest, furthest: int) -> str:
    """Empty if no walk of up to `furthest` minutes would, at any price."""
    words = LunchWords(request.language)

    def is_enough(options: Sequence[Eatery]) -> bool:
        return days_served(options, request.dates) == len(request.dates)

    def walks() -> Iterator[LunchRequest]:
        for walk in range(reach(request) + 1, furthest + 1):
            time = max(request.break_minutes, 2 * walk + SHORTEST_MEAL)
            yield request.but(walk=max(walk, request.walk), break_minutes=time)

    def at_any_price(changed: LunchRequest) -> list[Eatery]:
        return options_among(places, changed.but(budget=None, lowest=None))

    def with_least_budget(changed: LunchRequest) -> LunchRequest | None:
        options = at_any_price(changed)
        if not (request.budget and is_enough(options)):
            return None
        currency = request.budget.currency
        prices = {convert(price, currency).amount for one in options if (price := price_of(one.place))}
        ceilings = {max(request.budget.amount, price.to_integral_value(ROUND_CEILING)) for price in prices}
        for ceiling in sorted(ceilings):
            for lowest in (request.lowest, None):
                wider = changed.but(lowest=lowest, budget=Money.of(ceiling, currency))
                if is_enough([one for one in options if is_affordable(one.place, wider)]):
                    return wider
        return None

    further = next((changed for changed in walks() if is_enough(options_among(places, changed))), None)
    dearer = next(filter(None, map(with_least_budget, (request, *walks()))), None) if request.budget else None
    if further and dearer and reach(dearer) >= reach(further):
        dearer = None
    found = list(filter(None, (further, dearer)))
    changes = words("or").join(_difference(request, one, words) for one in found)
    if not found:
        return ""
    had = {one.key for one in options_among(places, request)}
    added = [one.place for one in options_among(places, found[0]) if one.key not in had]
    return words.sentences(words("remedy", changes=changes), words("remedy_adds", names=_named(added, words)))


def unlocated(rows: Sequence[Place], request: LunchRequest) -> str:
    """Names the rows of a table that have no position, and would fit if they were near."""
    words, here = LunchWords(request.language), request.workplace
    fitting = options_among((row.but(lat=here.lat, lon=here.lon) for row in rows), request)
    return words("unlocated", names=_named([one.place for one in fitting], words)) if fitting else ""


def _named(places: Sequence[Place], words: LunchWords) -> str:
    def priced(place: Place) -> str:
        name, price = words.short_name(place), price_of(place)
        return words("priced", name=name, price=words.money(price)) if price else name

    return words.listing(map(priced, places[:MOST_NAMED]))


def _difference(asked: LunchRequest, changed: LunchRequest, words: LunchWords) -> str:
    parts = []
    if changed.walk != asked.walk:
        parts.append(words("remedy_walk", walk=changed.walk))
    if changed.break_minutes != asked.break_minutes:
        parts.append(words("remedy_break", minutes=changed.break_minutes))
    if changed.budget and (changed.lowest, changed.budget) != (asked.lowest, asked.budget):
        parts.append(words("remedy_budget", budget=words.budget(changed.lowest, changed.budget)))
    return words.listing(parts)
