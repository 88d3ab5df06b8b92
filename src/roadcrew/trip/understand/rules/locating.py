"""Turns the route's names into cities: a region into a tour, and a shared name into one of its towns."""

from collections.abc import Collection

from roadcrew.trip.brief import MAX_DAYS
from roadcrew.trip.understand.rules.doubts import answer_to
from roadcrew.trip.understand.rules.route import Route
from roadcrew.trip.understand.rules.whereabouts import Toponym
from roadcrew.world.cities import AmbiguousCity, as_city, likeliest, neighbours, rank_towns
from roadcrew.world.gazetteer import Town, key_of
from roadcrew.world.geo import distance_km
from roadcrew.world.place import City
from roadcrew.world.regions import find_region

CANDIDATES = 4  # cities to choose among, where the text names none
LARGE_TOWN = 100_000  # people
SHORT_TRIP_DAYS, LONG_HAUL_KM = 3, 5000


def locate(route: Route, currencies: Collection[str]) -> None:
    """`currencies` are those that the text's sums may be in, which hint at where the writer lives."""
    draft = route.draft
    named = [*route.stops, *filter(None, [route.origin])]
    anchor = next(filter(None, (_unmistakable(route, one) for one in named)), None)
    if route.origin:
        draft.fields["origin"] = _home(route, route.origin, anchor, currencies)
    cities: list[City] = []
    for stop in route.stops:
        near = cities[-1] if cities else draft.origin or anchor
        cities += (
            _tour(route, stop, near) if stop.is_only_a_region else filter(None, [_city(route, stop, near)])
        )
    if not route.stops and draft.origin and route.sheet.take("{nearby}"):
        cities = list(neighbours(draft.origin, draft.language, limit=CANDIDATES))
        draft.fields["choose"] = len(cities) > 1
    draft.fields["destinations"] = tuple({city.id or city.name: city for city in cities}.values())


def _unmistakable(route: Route, one: Toponym) -> City | None:
    if one.is_only_a_region:
        return find_region(one.name, route.draft.language).gateway
    claims = rank_towns(one.name, areas=one.areas)
    if claims and (len(claims) == 1 or claims[0][0] > 10 * claims[1][0]):
        return as_city(claims[0][1], route.draft.language)
    return None


def _home(route: Route, origin: Toponym, anchor: City | None, currencies: Collection[str]) -> City | None:
    """People start from a town, so a region's name first means a large town of that name."""
    namesakes = rank_towns(origin.name, areas=(anchor.country,)) if anchor else []
    if not origin.is_only_a_region or any(town.population > LARGE_TOWN for _, town in namesakes):
        return _city(route, origin, anchor, currencies)
    gateway = find_region(origin.name, route.draft.language).gateway
    route.draft.assume("origin", "origin_in_region", region=origin.name, city=gateway.name)
    return gateway


def _tour(route: Route, stop: Toponym, near: City | None) -> tuple[City, ...]:
    draft, fields = route.draft, route.draft.fields
    region = find_region(stop.name, draft.language, near).without(fields.get("avoid_places", ()))
    if len(route.stops) == 1 and route.is_choice and not route.city_count:
        picked, fields["choose"] = region.tour(MAX_DAYS, CANDIDATES, draft.origin), True
    else:
        count = 1 if fields["choose"] or fields.get("stay_days") else route.city_count
        picked = region.tour((fields.get("days") or 1) // len(route.stops), count, draft.origin)
    fields["region"] = region.name
    names = draft.say("comma").join(city.name for city in picked)
    draft.assume("destinations", "region_as_cities", region=region.name, cities=names)
    return picked


def _city(route: Route, one: Toponym, near: City | None, currencies: Collection[str] = ()) -> City | None:
    """None if the name is a tie, which becomes the draft's question."""
    draft = route.draft
    for name, city in route.known.items():
        if key_of(name) == key_of(one.name):
            return city
    claims = rank_towns(one.name, near, one.areas)
    try:
        city = likeliest(one.name, claims, draft.language)
        if near and (town := _domestic_namesake(one, city, near, draft.fields.get("days"))):
            both = city, as_city(town, draft.language)
            paying = [candidate for candidate in both if candidate.currency in currencies]
            if len(paying) != 1:
                raise AmbiguousCity(one.name, both, draft.language)
            return paying[0]
        return city
    except AmbiguousCity as tie:
        answer = answer_to(tie, route.sheet)
        draft.question = draft.question or (None if answer else str(tie))
        return answer


def _domestic_namesake(one: Toponym, city: City, near: City, days: int | None) -> Town | None:
    """Few cross an ocean for three days, so "St. Petersburg to Rockford" may well start in Florida."""
    if (
        not days
        or days > SHORT_TRIP_DAYS
        or city.country == near.country
        or distance_km(city, near) < LONG_HAUL_KM
    ):
        return None
    towns = (town for _, town in rank_towns(one.name, areas=one.areas or (near.country,)))
    large = (town for town in towns if town.country == near.country and town.population > LARGE_TOWN)
    return next((town for town in large if key_of(town.en) == key_of(one.name)), None)
