"""The ways from one city to another, from distance and region alone: there are no timetables here."""

import datetime as dt
from math import ceil
from typing import Any, Literal
from urllib.parse import quote

from roadcrew.world.costs import Tariff, tariff, two_figures
from roadcrew.world.exchange import rate
from roadcrew.world.geo import distance_km
from roadcrew.world.leg import JourneyMode
from roadcrew.world.money import Money
from roadcrew.world.place import City
from roadcrew.world.travel.networks import facts, joined_by_road, railway
from roadcrew.world.travel.terminals import main_airport
from roadcrew.world.value import Language, Value

CHECK_IN_MINUTES: dict[JourneyMode, int] = {"train": 30, "flight": 100, "coach": 20, "car": 0, "ferry": 40}

GROUND_DETOUR = 1.25  # km of track or road for each km of straight line
SHORTEST_FLIGHT_KM = 350  # where there is a road
LONGEST_FERRY_KM = 130  # beyond it, people fly if they can
LONGEST_HOURS = {"train": 18, "coach": 14, "car": 14}
PREFERRED_ROAD_HOURS = 5
SMALL_TOWN = 120_000
NONSTOP_KM = 13_000


class Journey(Value):
    mode: JourneyMode
    km: float
    minutes: int  # from terminal to terminal
    fare: Money  # a person, or a vehicle by car; in the origin's currency
    link: str


def journeys(origin: City, destination: City, date: dt.date, language: Language) -> tuple[Journey, ...]:
    """One journey for each mode that is feasible, and never none. The first is what a local would take."""
    straight = distance_km(origin, destination)
    km = straight * GROUND_DETOUR
    preferred: list[Journey] = []
    slow: list[Journey] = []

    def journey(mode: JourneyMode, km: float, minutes: float, fare: float) -> Journey:
        price = Money.of(round(fare) if 10 <= fare < 1000 else two_figures(fare), origin.currency)
        link = _link(mode, origin, destination, date, language)
        return Journey(mode=mode, km=round(km), minutes=5 * ceil(minutes / 5), fare=price, link=link)

    def by_ground(mode: JourneyMode, minutes: float, fare: float, preferred_hours: float) -> None:
        if minutes <= 60 * LONGEST_HOURS[mode]:
            (preferred if minutes <= 60 * preferred_hours else slow).append(journey(mode, km, minutes, fare))

    def local_fare(mode: Literal["coach", "car", "ferry"]) -> float:
        countries = origin.country, destination.country
        return sum(tariff(mode, country, origin.currency).fare(km) for country in countries) / 2

    if line := railway(origin, destination):
        fare = Tariff(*line.fare).fare(km) * float(rate(line.currency, origin.currency).rate)
        by_ground(
            "train",
            5 + 60 * km / line.kmh + _branch_line(origin, destination, km, line.kmh),
            fare,
            line.preferred_hours,
        )
    if road := joined_by_road(origin, destination):
        border = 0 if origin.country == destination.country else 20
        by_ground("coach", 20 + border + 60 * km / 75, local_fare("coach"), PREFERRED_ROAD_HOURS)
        by_ground("car", 15 + border + 60 * km / 88, local_fare("car"), 0)  # not everyone has one

    can_fly = straight >= (SHORTEST_FLIGHT_KM if road else LONGEST_FERRY_KM)
    if can_fly and (not preferred + slow or _airports_differ(origin, destination)):
        minutes = 40 + 60 * straight / 790 + (150 if straight > NONSTOP_KM else 0)
        preferred.append(journey("flight", straight, minutes, _air_fare(origin, destination)))
    elif not road:
        preferred.append(journey("ferry", straight, 20 + 60 * straight / 40, local_fare("ferry")))
    return (*preferred, *slow)


def _branch_line(origin: City, destination: City, km: float, kmh: float) -> float:
    """The extra minutes for a small town, which is seldom on the fast line."""
    is_small = 0 < min(origin.population, destination.population) < SMALL_TOWN
    return min(120, 0.4 * km) if is_small and kmh > 150 else 0


def _airports_differ(origin: City, destination: City) -> bool:
    here, there = main_airport(origin, destination), main_airport(destination, origin)
    return bool(here and there and distance_km(here, there) >= SHORTEST_FLIGHT_KM / 2)


def _air_fare(origin: City, destination: City) -> float:
    flights = facts()["flights"]
    row: Any = origin.country == destination.country and flights["domestic"].get(origin.country)
    is_low_cost = {origin.country, destination.country} <= set(flights["low_cost"]["countries"].split())
    row = row or flights["low_cost" if is_low_cost else "default"]
    exchange = float(rate(row["currency"], origin.currency).rate)
    return two_figures(Tariff(*row["fare"]).fare(distance_km(origin, destination)) * exchange)


def _link(mode: JourneyMode, origin: City, destination: City, date: dt.date, language: Language) -> str:
    links = facts()["links"]
    in_china = origin.country == destination.country == "CN"
    template = (in_china and links["china"].get(mode)) or links["zh" if in_china else language].get(mode)
    fields = {"date": date.isoformat()}
    for role, city, other in (("origin", origin, destination), ("destination", destination, origin)):
        fields[role] = quote(city.names.get("en", city.name), safe="")
        fields[f"{role}_zh"] = quote(city.names.get("zh", city.name), safe="")
        if mode == "flight":
            airport = main_airport(city, other)
            fields[f"{role}_code"] = airport.city_code.lower() if airport else ""
            template = template if airport else None
    return str(template or links["other"]).format(**fields)
