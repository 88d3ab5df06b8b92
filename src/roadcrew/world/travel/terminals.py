"""The station or airport where a journey starts or ends."""

from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from math import atan2, cos, degrees, exp, radians
from typing import NamedTuple

from roadcrew.world.geo import KM_A_DEGREE, Point, distance_km
from roadcrew.world.leg import JourneyMode
from roadcrew.world.place import City, Place, PlaceKind
from roadcrew.world.survey import Credit
from roadcrew.world.travel.networks import facts, joined_by_road
from roadcrew.world.value import Language

TERMINALS_CREDIT = Credit(
    name="OpenTravelData", licence="CC BY 4.0", url="https://github.com/opentraveldata/opentraveldata"
)
STATION_REACH_KM = 28
AIRPORT_REACH_KM = 250


class Port(NamedTuple):
    """An airport or a station in OpenTravelData."""

    code: str  # IATA
    city_code: str
    name: str
    lat: float
    lon: float
    country: str
    traffic: float  # PageRank by seats flown, the world's busiest being 1
    other_names: str
    city: str  # that it serves, in English

    def as_place(self, kind: PlaceKind, language: Language) -> Place:
        pairs = [entry.split("|") for entry in self.other_names.split("=")]
        chinese = [pair[1] for code in ("zh-CN", "zh", "wuu") for pair in pairs if pair[0] == code]
        names = {"en": self.name} | ({"zh": chinese[0]} if chinese else {})
        name, source = names.get(language, self.name), f"opentraveldata:{self.code}"
        return Place(name=name, lat=self.lat, lon=self.lon, source=source, kind=kind, names=names)


def terminal(
    city: City, mode: JourneyMode, places: Sequence[Place], toward: City, language: Language
) -> Place:
    """Where to board in `city` for `toward`: one of `places`, else OpenTravelData's, else an area."""
    found = None
    if mode == "flight":
        found = _airport(city, places, toward, language)
    elif mode == "train":
        found = _station(city, places, toward, language)
    return found or area_for(city, mode, toward, language)


def main_airport(city: City, toward: City) -> Port | None:
    """The best trade between size and nearness, among airports with scheduled flights."""
    unsuited = facts()["domestic_airports"].split() if toward.country != city.country else []

    def appeal(port: Port) -> float:
        usable = port.country == city.country and port.code not in unsuited
        return port.traffic * exp(-distance_km(city, port) / 20) * (1 if usable else 0.03)

    near = _near(city, all_ports()["airport"], AIRPORT_REACH_KM)
    return max((port for port in near if joined_by_road(city, port)), key=appeal, default=None)


def _airport(city: City, places: Sequence[Place], toward: City, language: Language) -> Place | None:
    known = [place for place in places if place.kind == "airport"]
    if main := main_airport(city, toward):
        same = (place for place in known if distance_km(place, main) < 4)
        return next(same, None) or main.as_place("airport", language)
    return max(known, key=lambda place: place.fame, default=None)


def _station(city: City, places: Sequence[Place], toward: City, language: Language) -> Place | None:
    known = [p for p in places if p.kind == "station" and distance_km(city, p) <= STATION_REACH_KM]
    if main := _main_station(city, toward, language):
        same = (p for p in known if distance_km(p, main) < 1 and _is_named_like(p, main))
        return next((p.but(names=main.names | p.names) for p in same), main)
    # A suburban halt that merely happens to be known is not where the express stops.
    if likely := [
        station for station in known if _importance(station, city) or distance_km(city, station) < 3
    ]:
        return max(likely, key=lambda one: (_importance(one, city), one.fame, -distance_km(city, one)))
    # OpenTravelData's stations are a scattering, so only one that is plainly the main one is taken.
    for port in _near(city, all_ports()["station"], STATION_REACH_KM):
        if _bears_only_the_name_of(city, station := port.as_place("station", language)):
            names = {"zh": facts()["station_of"].format(city=city.names.get("zh", city.name))} | station.names
            return station.but(name=names[language], names=names)
    return None


def _main_station(city: City, toward: City, language: Language) -> Place | None:
    for row in facts()["main_stations"]:
        at, (first, last) = Point(*row["at"]), row.get("bearings", (0, 360))
        is_its_own = row["en"].startswith(city.names.get("en", city.name))
        if distance_km(city, at) <= (STATION_REACH_KM if is_its_own else 8) and (
            first <= _bearing(city, toward) <= last
        ):
            return Place(
                name=row[language],
                names={"zh": row["zh"], "en": row["en"]},
                lat=at.lat,
                lon=at.lon,
                source="estimate",
                kind="station",
                standing="unverified",
            )
    return None


def _is_named_like(place: Place, station: Place) -> bool:
    return any(own in name or name in own for name in _spellings(place) for own in _spellings(station))


def _importance(station: Place, city: City) -> int:
    spellings = _spellings(station)
    if any(word in name for name in spellings for word in facts()["main_station_words"]):
        return 3
    if _bears_only_the_name_of(city, station):
        return 2
    return int(any(own in name for name in spellings for own in _spellings(city)))


def _bears_only_the_name_of(city: City, station: Place) -> bool:
    return any(
        name.startswith(own) and name.removeprefix(own).strip() in facts()["station_endings"]
        for name in _spellings(station)
        for own in _spellings(city)
    )


def _spellings(named: City | Place) -> list[str]:
    return [name.casefold().removesuffix("市") for name in (named.name, *named.names.values())]


def area_for(city: City, mode: JourneyMode, toward: City, language: Language) -> Place:
    area = facts()["areas"][mode]
    name = area[language].format(city=city.name)
    north = area["km"] / KM_A_DEGREE * (1 if toward.lat >= city.lat else -1)
    kind: PlaceKind = "airport" if mode == "flight" else "station"
    return Place(
        name=name,
        lat=round(city.lat + north, 4),
        lon=city.lon,
        source="estimate",
        kind=kind,
        standing="area",
        names={language: name},
    )


def _bearing(start: City, end: City) -> float:
    return degrees(atan2((end.lon - start.lon) * cos(radians(start.lat)), end.lat - start.lat)) % 360


def _near(city: City, ports: Iterable[Port], km: float) -> list[Port]:
    return [p for p in ports if abs(p.lat - city.lat) * KM_A_DEGREE <= km and distance_km(city, p) <= km]


@cache
def all_ports() -> dict[PlaceKind, list[Port]]:
    # NeoBase's own loader takes several times as long, and drops the names in other languages.
    ports: dict[PlaceKind, list[Port]] = {"airport": [], "station": []}
    with files("neobase").joinpath("optd_por_public.csv").open("rb") as lines:
        column = {name: n for n, name in enumerate(next(lines).decode().strip().split("^"))}
        sort, closed, rank = column["location_type"], column["envelope_id"], column["page_rank"]
        wanted = [
            "iata_code",
            "city_code_list",
            "name",
            "latitude",
            "longitude",
            "country_code",
            "alt_name_section",
            "city_name_list",
        ]
        for line in lines:
            head = line.split(b"^", rank + 1)  # most rows are airstrips, and need no more splitting
            if not head[rank] and head[column["fcode"]] != b"RSTN":
                continue
            row = line.split(b"^")
            is_airport = b"A" in row[sort] and row[rank]
            if row[closed] or not (is_airport or row[sort] == b"R") or not row[column["latitude"]]:
                continue
            code, cities, name, lat, lon, country, names, towns = (row[column[n]].decode() for n in wanted)
            traffic, town = float(row[rank] or 0), towns.partition("=")[0]
            port = Port(code, cities[:3], name, float(lat), float(lon), country, traffic, names, town)
            ports["airport" if is_airport else "station"].append(port)
    return ports
