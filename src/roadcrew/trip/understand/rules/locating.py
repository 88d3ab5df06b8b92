"""Turns the route's names into cities: a region into a tour, and a shared name into one of its towns."""

from decimal import Decimal
from importlib.resources import files

import yaml

from roadcrew.trip.brief import MAX_DAYS
from roadcrew.trip.understand.rules.message import Parse
from roadcrew.trip.understand.rules.names import GREAT, Toponym
from roadcrew.trip.understand.rules.numbers import count_in
from roadcrew.world.areas import areas_named
from roadcrew.world.cities import AmbiguousCity, as_city, likeliest, rank_towns
from roadcrew.world.gazetteer import key_of
from roadcrew.world.geo import distance_km
from roadcrew.world.place import City
from roadcrew.world.regions import find_region
from roadcrew.world.value import Language

CANDIDATES = 4  # cities to choose among, where the text names none
LARGE_TOWN = 90_000  # people
OUTING_KM = 70
SHORT_TRIP_DAYS, NEARBY_KM, LONG_HAUL_KM = 3, 500, 5000


def cities_of_region(name: str, days: int, language: Language) -> tuple[City, ...]:
    return find_region(name, language).tour(days)


def is_close(one: Toponym, other: Toponym) -> bool:
    claims = rank_towns(one.name, areas=one.areas), rank_towns(other.name, areas=other.areas)
    return all(claims) and distance_km(claims[0][0][1], claims[1][0][1]) < OUTING_KM


def city_of_sight(name: str) -> Toponym | None:
    """The destination whose shipped notes put that sight highest."""
    found = []
    for path in (files("roadcrew.world") / "data" / "notes").iterdir():
        if path.is_file() and name in (text := path.read_text("utf-8")):
            notes = yaml.load(text, yaml.CSafeLoader)
            found += [
                (at, notes["name"]["en"], notes["country"])
                for at, sight in enumerate(notes["sights"])
                if key_of(name) in map(key_of, (sight["zh"], sight["en"], *sight.get("also", ())))
            ]
    return Toponym(min(found)[1], GREAT, areas=(min(found)[2],)) if found else None


def locate(message: Parse, origin: Toponym | None, stops: list[Toponym]) -> None:
    language, said = message.brief.language, message.said
    named = (_unmistakable(one, language) for one in (*stops, *filter(None, [origin])))
    anchor = next(filter(None, (*named, *message.brief.destinations)), None)
    if origin:
        said["origin"] = _home(message, origin, anchor)
    count = message.all.take("number describing? counter? cities")
    cities: list[City] = []
    for stop in stops:
        near = cities[-1] if cities else message.current("origin") or anchor
        if stop.is_only_a_region or (stop.is_region and count_in(count) > 1):
            cities += _tour(message, stop, near, count.value("number"), len(stops))
        else:
            cities.append(_city(message, stop, near))
    if cities:
        said["destinations"] = tuple({city.id or city.name: city for city in cities}.values())


def without_hosts(stops: list[Toponym]) -> list[Toponym]:
    """In "Japan: Tokyo and Kyoto" the country is no stop of its own."""
    towns = [
        claims[0][1]
        for one in stops
        if not one.is_only_a_region and (claims := rank_towns(one.name, areas=one.areas))
    ]
    areas = {area for town in towns for area in (town.country, town.province)}
    return [one for one in stops if not one.is_only_a_region or areas.isdisjoint(areas_named(one.name))]


def _unmistakable(one: Toponym, language: Language) -> City | None:
    if one.is_only_a_region:
        return find_region(one.name, language).gateway
    claims = rank_towns(one.name, areas=one.areas)
    is_clear = claims and (len(claims) == 1 or claims[0][0] > 10 * claims[1][0])
    return as_city(claims[0][1], language) if is_clear else None


def _home(message: Parse, origin: Toponym, anchor: City | None) -> City:
    """People start from a town, so a region's name first means a large town of that name."""
    namesakes = rank_towns(origin.name, areas=(anchor.country,)) if anchor else []
    if not origin.is_only_a_region or any(town.population > LARGE_TOWN for _, town in namesakes):
        return _city(message, origin, anchor, is_home=True)
    gateway = find_region(origin.name, message.brief.language).gateway
    message.assume("origin", "origin_in_region", region=origin.name, city=gateway.name)
    return gateway


def _tour(
    message: Parse, stop: Toponym, near: City | None, count: Decimal | None, shares: int
) -> tuple[City, ...]:
    said, origin = message.said, message.current("origin")
    refused = [token.text for token in message.all.tokens if token["against"]]
    region = find_region(stop.name, message.brief.language, near).without(refused)
    if shares == 1 and not count and message.all.has("choosing|anywhere"):
        picked, said["choose"] = region.tour(MAX_DAYS, CANDIDATES, origin), True
    else:
        wanted = 1 if said.get("choose") or said.get("stay_days") else int(count or 0)
        picked = region.tour((message.current("days") or 1) // shares, wanted, origin)
    said["region"] = region.name
    return picked


def _city(message: Parse, one: Toponym, near: City | None, is_home: bool = False) -> City:
    """Few cross an ocean for three days, so "St. Petersburg to Rockford" may well start in Florida."""
    language, days = message.brief.language, message.current("days")
    if given := [city for name, city in message.known.items() if key_of(name) == key_of(one.name)]:
        return given[0]
    city = likeliest(one.name, rank_towns(one.name, near, one.areas), language)
    if not near or not days or days > SHORT_TRIP_DAYS or distance_km(city, near) < LONG_HAUL_KM:
        return city
    for _, town in rank_towns(one.name, areas=one.areas):
        is_at_hand = town.country == near.country != city.country or distance_km(town, near) < NEARBY_KM
        if is_at_hand and town.population > LARGE_TOWN and key_of(town.en).startswith(key_of(one.name)):
            both = city, as_city(town, language)
            sums = [sum for sum in message.all.values("money") if is_home]
            paying = [
                one for one in both if any(sum.money([one.currency]).currency == one.currency for sum in sums)
            ]
            if len(paying) != 1:
                raise AmbiguousCity(one.name, both, language)
            return paying[0]
    return city
