"""A country, province or touring region as a few cities in a sensible order."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, permutations

from roadcrew.errors import InputError
from roadcrew.tables import table
from roadcrew.world import gazetteer
from roadcrew.world.areas import area_index, area_name, areas_named
from roadcrew.world.cities import UnknownCity, as_city, distinct, rank_towns
from roadcrew.world.gazetteer import GeoName, key_of
from roadcrew.world.geo import distance_km
from roadcrew.world.place import City
from roadcrew.world.value import Language

__all__ = ["TravelRegion", "begins_a_region", "find_region", "is_region"]

DAYS_A_CITY = 2.5
MOST_CITIES = 6
WORTH_A_STOP = 1 / 400  # of the weight of the region's first city


@dataclass(frozen=True)
class TravelRegion:
    name: str
    cities: tuple[City, ...]  # the most worth a visit first

    @property
    def gateway(self) -> City:
        return self.cities[0]

    def without(self, names: Iterable[str]) -> "TravelRegion":
        unwanted = set(map(key_of, names))
        kept = tuple(city for city in self.cities if unwanted.isdisjoint(map(key_of, city.names.values())))
        return TravelRegion(self.name, kept or self.cities)

    def tour(self, days: int, count: int | None = None, origin: City | None = None) -> tuple[City, ...]:
        """As many cities as the days allow, or `count`, by the shortest way from the first."""
        away = [city for city in self.cities if not origin or city.id != origin.id] or list(self.cities)
        wanted = count or round(days / DAYS_A_CITY)
        first, *others = away[: max(1, min(wanted, days, MOST_CITIES))]
        tours = [(first, *order) for order in permutations(others)]
        return min(tours, key=lambda tour: sum(distance_km(a, b) for a, b in pairwise(tour)))


def is_region(name: str) -> bool:
    return key_of(name) in _listed() or any(map(_is_toured, areas_named(name.lower())))


def begins_a_region(key: str) -> bool:
    keys = _sorted_keys()
    at = bisect_left(keys, key)
    return at < len(keys) and keys[at].startswith(key)


@cache
def _sorted_keys() -> list[str]:
    return sorted([*_listed(), *area_index()])


def find_region(name: str, language: Language = "en", near: City | None = None) -> TravelRegion:
    """From data/regions.yaml where it is listed, or else the area's best-known towns."""
    codes = sorted(areas_named(name), key=lambda code: not near or code[:2] != near.country)
    keys = [key_of(name), *(key_of(area_name(code, "en")) for code in codes[:1])]
    if row := next(filter(None, map(_listed().get, keys)), None):
        names, country, cities = row
        towns = [_town(city, country) for city in cities]
        return TravelRegion(names[language == "zh"], tuple(as_city(town, language) for town in towns))
    if not codes:
        raise UnknownCity(name, language)
    towns = distinct(gazetteer.towns_in(codes[0]), MOST_CITIES + 1)
    worthy = [
        town for town in towns if town.weight >= towns[0].weight * WORTH_A_STOP or town.population >= 50_000
    ]
    return TravelRegion(area_name(codes[0], language), tuple(as_city(town, language) for town in worthy))


def _is_toured(code: str) -> bool:
    """Whether the area is a country, or a province in a country whose provinces people ask to tour."""
    return "." not in code or code[:2] in table("roadcrew.world", "regions")["provinces_toured_in"]


def _town(name: str, country: str) -> GeoName:
    claims = rank_towns(name, areas=tuple(country.split()))
    if not claims:
        raise InputError(f"data/regions.yaml names {name}, which the gazetteer lacks in {country}.")
    return claims[0][1]


@cache
def _listed() -> dict[str, tuple[list[str], str, list[str]]]:
    rows = [
        (names.split(", "), country, cities.split(", "))
        for country, regions in table("roadcrew.world", "regions")["regions"].items()
        for names, cities in regions.items()
    ]
    return {key_of(name): row for row in rows for name in row[0]}
