"""Cities by name or by position."""

import re
from math import sqrt

from roadcrew.errors import InputError, OpenQuestion
from roadcrew.world import gazetteer
from roadcrew.world.areas import areas_named, country_name, province_name
from roadcrew.world.gazetteer import GeoName, key_of
from roadcrew.world.geo import Located, distance_km
from roadcrew.world.place import City
from roadcrew.world.value import Language

__all__ = ["AmbiguousCity", "UnknownCity", "city_at", "city_label", "find_city", "neighbours"]

OTHER_NAME_SHARE = 0.1  # of a town's weight, when the name is not its own
SAME_COUNTRY_FACTOR = 6
NEARBY_FACTOR, NEARBY_KM = 4, 300
TIE_WEIGHT_RATIO, TIE_POPULATION_RATIO = 2.0, 1.6
SETTING_OUT_KM = 40  # any journey is this much trouble, so a suburb does not win by being next door
ONE_TOWN_KM = 40  # namesakes this close are a town and its district


class UnknownCity(InputError):
    """The gazetteer lacks the name. A live geocoder may know it."""

    def __init__(self, name: str, language: Language) -> None:
        self.name = name
        guess = gazetteer.spelled_like(name)
        advice = f"Did you mean {guess.en}?" if guess else "Check the spelling, or name a larger town nearby."
        super().__init__(
            {
                "en": f"I don't know a city called “{name}”. {advice}",
                "zh": f"找不到叫“{name}”的城市。请检查写法，或改用附近较大的城市。",
            }[language]
        )


class AmbiguousCity(OpenQuestion):
    """Several cities have an equal claim to the name."""

    def __init__(self, name: str, candidates: tuple[City, ...], language: Language) -> None:
        self.name, self.candidates = name, candidates
        labels = [city_label(city, language) for city in candidates]
        super().__init__(
            {
                "en": f"Which {name} do you mean: {' or '.join(labels)}?",
                "zh": f"你说的“{name}”是哪一个：{'，还是'.join(labels)}？",
            }[language]
        )


def find_city(name: str, language: Language = "en", *, near: City | None = None, within: str = "") -> City:
    """The city that a traveller most likely means.

    `name` may end with its province or country ("Portland, Maine"), or `within` may give that area's code
    ("US", "US.ME"). `near` is another city of the same trip. Raises UnknownCity or AmbiguousCity.
    """
    areas = (within,) if within else ()
    claims = rank_towns(name, near, areas) or rank_towns(name.strip().rstrip("市县縣"), near, areas)
    if not claims and (qualified := re.fullmatch(r"(.+?)\s*[,，(（]\s*([^,，()（）]+).*", name)):
        claims = rank_towns(qualified[1], near, areas_named(qualified[2]) or ("nowhere",))
    return likeliest(name, claims, language)


def rank_towns(
    name: str, near: City | None = None, areas: tuple[str, ...] = ()
) -> list[tuple[float, GeoName]]:
    """The towns with this name in any of `areas`, each with the strength of its claim, strongest first."""
    claims = []
    entries = gazetteer.towns_named(key_of(name))
    # Austin was once Waterloo, but nobody who says Waterloo means it.
    is_taken = any(is_own_name and town.population >= 50_000 for town, is_own_name in entries)
    share = OTHER_NAME_SHARE**3 if is_taken else OTHER_NAME_SHARE
    for town, is_own_name in entries:
        if areas and town.country not in areas and town.province not in areas:
            continue
        claim = town.weight * (1 if is_own_name else share)
        if near and near.id != f"geonames:{town.id}":
            claim *= SAME_COUNTRY_FACTOR if near.country == town.country else 1
            claim *= NEARBY_FACTOR if distance_km(near, town) < NEARBY_KM else 1
        claims.append((claim, town))
    return sorted(claims, reverse=True)


def likeliest(name: str, claims: list[tuple[float, GeoName]], language: Language) -> City:
    if not claims:
        raise UnknownCity(name, language)
    strongest, first = claims[0]
    rivals = [
        town
        for claim, town in claims[1:4]
        if claim * TIE_WEIGHT_RATIO > strongest
        and town.population * TIE_POPULATION_RATIO > first.population
        and town.province != first.province
        and distance_km(town, first) > ONE_TOWN_KM
    ]
    if rivals:
        raise AmbiguousCity(name, tuple(as_city(town, language) for town in (first, *rivals)), language)
    return as_city(first, language)


def city_at(point: Located, language: Language = "en") -> City:
    """The city that a position belongs to: the largest that spreads over it, or else the nearest town."""
    for km in (40, 400, 1500, 20_000):
        towns = [town for town in gazetteer.towns_in_band(point.lat, km) if distance_km(point, town) <= km]
        if towns:
            break
    nearest = min(towns, key=lambda town: distance_km(point, town))
    covering = [town for town in towns if town.country == nearest.country and covers(town, point)]
    return as_city(max(covering, key=lambda town: town.weight, default=nearest), language)


def neighbours(city: City, language: Language = "en", *, km: float = 200, limit: int = 3) -> tuple[City, ...]:
    """Better-known cities within reach in the same country, the best known for its distance first."""
    around = [
        town
        for town in gazetteer.towns_in_band(city.lat, km)
        if town.country == city.country and town.population >= 10_000 and distance_km(city, town) <= km
    ]
    apart = [town for town in distinct(around, 12) if not covers(town, city) and distance_km(city, town) > 15]
    apart.sort(key=lambda town: town.weight / (SETTING_OUT_KM + distance_km(city, town)) ** 2, reverse=True)
    return tuple(as_city(town, language) for town in apart[:limit])


def city_label(city: City, language: Language) -> str:
    """The name with its province and country, so that a wrong namesake is seen at once."""
    country = country_name(city.country, language)
    areas = [area for area in (city.region, country) if area and area != city.name]
    if language == "zh":
        return f"{city.name}（{' '.join(reversed(areas))}）" if areas else city.name
    return ", ".join([city.name, *areas])


def is_easily_mistaken(city: City) -> bool:
    """Whether it is small, or another sizeable town could have been meant by its name."""
    return city.population < 100_000 or any(
        is_own_name and town.population * 10 > city.population and distance_km(city, town) > ONE_TOWN_KM
        for town, is_own_name in gazetteer.towns_named(key_of(city.name))
    )


def distinct(towns: list[GeoName], limit: int) -> list[GeoName]:
    """The best-known towns, less those that are districts of another."""
    kept: list[GeoName] = []
    for town in sorted(towns, key=lambda town: town.weight, reverse=True):
        if len(kept) == limit:
            break
        if not any(covers(larger, town, margin=1.8) for larger in kept):
            kept.append(town)
    return kept


def covers(town: GeoName, point: Located, margin: float = 1.0) -> bool:
    """Whether the point lies in the town's built-up area, guessed from its population."""
    return distance_km(town, point) <= margin * min(30.0, 1.5 + sqrt(town.population) / 100)


def as_city(town: GeoName, language: Language) -> City:
    names = {"en": town.en} | ({"zh": town.zh} if town.zh else {})
    return City(
        name=names.get(language, town.en),
        lat=town.lat,
        lon=town.lon,
        country=town.country,
        zone=town.zone,
        currency=gazetteer.countries()[town.country]["currency"],
        region=province_name(town.province, language),
        population=town.population,
        id=f"geonames:{town.id}" if town.id > 0 else f"destination:{-town.id}",
        names=names,
    )
