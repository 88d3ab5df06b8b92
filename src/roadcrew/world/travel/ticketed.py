"""The town and the terminal that a ticket means by "PVG", "Paris Nord" or 北京南站."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from roadcrew.errors import InputError
from roadcrew.world.cities import city_at, find_city
from roadcrew.world.gazetteer import key_of
from roadcrew.world.geo import Point, distance_km
from roadcrew.world.leg import JourneyMode
from roadcrew.world.place import City, Place, PlaceKind
from roadcrew.world.travel.networks import facts
from roadcrew.world.travel.terminals import AIRPORT_REACH_KM, Port, all_ports
from roadcrew.world.value import Language

LONGEST_TOWN = 5  # in words, or in Chinese characters
STATION_KM = 40
LARGE_TOWN = 200_000
_CODE = re.compile(r"(?:^|\()([A-Z]{3})(?:$|\))|(?<=[a-z]) ([A-Z]{3})$")
_AIRPORT = re.compile(r"\b(?:airport|apt|flughafen|a[eé]ro\w+)\b|机场|機場|空港", re.IGNORECASE)
_STATION = re.compile(r"\b(?:railway|rail|train|station)\b|(?:火车|高铁)?站|駅", re.IGNORECASE)
_ASIDE = re.compile(r"\b(?:the|international|intl|terminal \w+)\b|T\d|\(.*?\)|国际|航站楼", re.IGNORECASE)
_PIECE = re.compile(r"[\u3400-\u9fff]|[^\W\d_\u3400-\u9fff]+")


@lru_cache(maxsize=256)
def town_served(name: str, mode: JourneyMode | None, language: Language) -> City | None:
    """The town that a terminal of this name serves, or None if the name does not tell."""
    if not name:
        return None
    if port := _port(name, mode):
        with suppress(InputError):
            served = find_city(port.city, language, within=port.country)
            if distance_km(served, port) < AIRPORT_REACH_KM:
                return served
        return city_at(port, language)
    pieces = _PIECE.findall(name)
    for count in range(min(len(pieces), LONGEST_TOWN), 0, -1):
        if (town := _town(" ".join(pieces[:count]), language)) and (count < len(pieces) or _is_whole(name)):
            return town
    return city_at(station, language) if (station := _listed_station(name, language)) else None


def is_an_airport(name: str) -> bool:
    """Whether it is an airport's name, with or without the word for one."""
    return len(name) > 1 and _port(name, "flight") is not None


def mode_at(name: str) -> JourneyMode | None:
    """What leaves from a terminal of this name, if the name tells."""
    if _AIRPORT.search(name) or ((port := _port(name, None)) and port in all_ports()["airport"]):
        return "flight"
    return "train" if _STATION.search(name) else None


def terminal_named(
    name: str, mode: JourneyMode | None, city: City, places: Sequence[Place], language: Language
) -> Place | None:
    """The terminal of this name, or None if it is only a town's. An unknown one is placed in `city`."""
    if key_of(name) in ("", *map(key_of, (city.name, *city.names.values()))):
        return None
    if port := _port(name, mode, Point(city.lat, city.lon)):
        place = port.as_place("airport" if port in all_ports()["airport"] else "station", language)
        # Whoever flies to Haneda would not know it as Tokyo International Airport.
        is_told = _CODE.search(name) or key_of(_bare(_AIRPORT.sub(" ", name))) in key_of(place.name)
        return place if is_told else place.but(name=f"{place.name} ({name})", names={})
    if (_town(name, language) and _is_whole(name)) or not _bare(_AIRPORT.sub("", name)):
        return None
    kind: PlaceKind = "airport" if mode == "flight" or _AIRPORT.search(name) else "station"
    for place in places:
        is_named = _bare(name) in map(_bare, (place.name, *place.names.values()))
        if is_named and place.kind in (kind, "metro") and distance_km(place, city) < STATION_KM:
            return place.but(kind=kind, name=name, names={})
    own = Place(name=name, lat=city.lat, lon=city.lon, source="request", kind=kind, standing="unverified")
    return _listed_station(name, language) or own


def _is_whole(name: str) -> bool:
    """Whether the name has no word for a station or an airport."""
    return not (_STATION.search(name) or _AIRPORT.search(name))


def _town(name: str, language: Language) -> City | None:
    with suppress(InputError):
        return find_city(name, language) if len(key_of(name)) >= (3 if name.isascii() else 2) else None
    return None


def _bare(name: str) -> str:
    return key_of(_STATION.sub(" ", _ASIDE.sub(" ", name)))


def _listed_station(name: str, language: Language) -> Place | None:
    for row in facts()["main_stations"]:
        bare, names = _bare(name), {"zh": row["zh"], "en": row["en"]}
        if not _town(name, language) and bare in map(_bare, names.values()):
            lat, lon = Point(*row["at"])
            return Place(
                name=names[language], names=names, lat=lat, lon=lon, source="estimate", kind="station"
            )
    return None


@lru_cache(maxsize=256)
def _port(name: str, mode: JourneyMode | None, near: Point | None = None) -> Port | None:
    if not name:
        return None
    airports, stations = all_ports()["airport"], all_ports()["station"]
    # Railways have codes of their own: KGX is King's Cross, and an airstrip in Alaska.
    if (code := _CODE.search(name)) and (mode == "flight" or name == code[1]):
        coded = (port for port in (*airports, *stations) if port.code == (code[1] or code[2]))
        if port := next(coded, None):
            return port
    if mode == "flight" or _AIRPORT.search(name):
        words = (
            _ASIDE.sub(" ", _AIRPORT.sub(" ", name)).casefold().replace("-", " ").replace(",", " ").split()
        )
        town = _town(name, "en") if _is_whole(name) and near is None else None
        if not words or (town and town.population >= LARGE_TOWN):
            return None
        found = [port for port in airports if _bears(port, words)]
        # There is a village called Heathrow, and an airport named after a George.
        found = [port for port in found if town and distance_km(port, town) < STATION_KM] or found
    else:
        found = [port for port in stations if not _town(name, "en") and _is_called(port, name)]
    found = [port for port in found if near is None or distance_km(port, near) < AIRPORT_REACH_KM]
    return max(found, key=lambda port: port.traffic, default=None)


def _bears(port: Port, words: Sequence[str]) -> bool:
    names = f"{port.code} {port.name} {port.city} {port.other_names}".casefold()
    return all(
        word in names and (not word.isascii() or re.search(rf"\b{re.escape(word)}(?!\w)", names))
        for word in words
    )


def _is_called(port: Port, name: str) -> bool:
    head = name[:3].casefold()
    return port.name.casefold().startswith(head) and _bare(port.name) == _bare(name)
