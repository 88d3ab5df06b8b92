"""Walks, public transport and taxis, door to door."""

from math import ceil

from roadcrew.world.costs import surcharged_km, tariff
from roadcrew.world.leg import LocalMode
from roadcrew.world.place import City

TAXI_SEATS = 4

STREET_DETOUR = 1.3  # street km for each km of straight line
WALK_KMH = 4.6
METRO_POPULATION = 1_000_000  # a smaller city has buses, which come less often and go slower


def local_move(mode: LocalMode, km_straight: float, city: City) -> tuple[int, float]:
    """Minutes, and the fare in the city's currency: for a person on transit, for a vehicle otherwise."""
    km = km_straight * STREET_DETOUR
    if mode == "walk":
        return walk_minutes(km_straight), 0.0
    if mode in ("taxi", "car"):
        minutes = (5 if mode == "taxi" else 8) + _riding_minutes(km, 22, 42, 82)
    elif city.population >= METRO_POPULATION:
        minutes = 13 + _riding_minutes(km, 22, 32, 62)
    else:
        minutes = 15 + _riding_minutes(km, 19, 28, 55)
    to_board, per_km = tariff(mode, city.country, city.currency)
    fare = to_board + per_km * (surcharged_km(km, city.country) if mode == "taxi" else km)
    return ceil(minutes), round(fare, 0) if fare >= 1 else round(fare, 1)


def walk_minutes(km_straight: float) -> int:
    return max(2, ceil(60 * km_straight * STREET_DETOUR / WALK_KMH))


def _riding_minutes(km: float, centre_kmh: float, suburb_kmh: float, open_road_kmh: float) -> float:
    """The first 6 km are slow and the next 14 quicker; a longer ride leaves town."""
    if km <= 6:
        return 60 * km / centre_kmh
    if km <= 20:
        return 60 * (6 / centre_kmh + (km - 6) / suburb_kmh)
    return 60 * (6 / centre_kmh + 14 / suburb_kmh + (km - 20) / open_road_kmh)
