"""Chooses where to eat near a place."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from heapq import nsmallest
from math import cos, floor, log, radians

from roadcrew.trip.brief import Request
from roadcrew.trip.research.shortlist import Shortlist
from roadcrew.trip.schedule.pricing import price_of
from roadcrew.trip.schedule.rhythm import Mealtime, tidy
from roadcrew.trip.schedule.spending import Spending
from roadcrew.world.categories import local_cuisines, serves
from roadcrew.world.geo import distance_km
from roadcrew.world.hours import open_intervals
from roadcrew.world.names import name_key
from roadcrew.world.place import Place

NEARBY_KM = 2.0  # with no restaurant this close, the meal is an area
REACH_KM = 3.5
RINGS = 7  # of grid cells: where restaurants are dense, the first few are enough
MOST_CONSIDERED = 90
BEYOND_MEANS = 3  # times what a meal should cost
QUICK_MEAL = 45
MUST_EAT = 3.0


@dataclass(frozen=True, slots=True)
class Sitting:
    """A restaurant, as it is on offer for one meal of one date."""

    place: Place
    name: str  # folded, so that two branches are one restaurant
    meal: Mealtime
    windows: tuple[tuple[int, int], ...]
    minutes: int
    worth: float
    was_at: int | None = None  # its start in the version being revised

    def first_start(self, arrival: int) -> int | None:
        for opens, closes in self.windows:
            start = max(arrival, tidy(opens))
            if start <= self.meal.latest and start + self.minutes <= closes:
                return start
        return None


class Restaurants:
    """A city's restaurants on a grid. What holds at any level of spending is worked out once."""

    def __init__(self, request: Request, shortlist: Shortlist) -> None:
        self.city = shortlist.city
        self.must_eat = [pick.place for pick in shortlist.must_eat]
        self._wished = request.cuisines
        self._local = local_cuisines(self.city)
        self._cell_height = REACH_KM / RINGS / 111
        self._cell_width = self._cell_height / max(0.05, cos(radians(self.city.lat)))
        self._grid: defaultdict[tuple[int, int], list[Place]] = defaultdict(list)
        for place in shortlist.restaurants:
            self._grid[self._cell(place)].append(place)
        self._near: dict[tuple[float, float], list[tuple[float, Place]]] = {}
        self._appeal: dict[int, float] = {}
        self._brands: dict[str, str] = {}

    def _cell(self, place: Place) -> tuple[int, int]:
        return floor(place.lat / self._cell_height), floor(place.lon / self._cell_width)

    def near(self, spot: Place) -> list[tuple[float, Place]]:
        """With their distances, the nearest first."""
        key = (spot.lat, spot.lon)
        if key not in self._near:
            row, column = self._cell(spot)
            around: list[Place] = []
            for ring in range(RINGS + 1):
                span = range(-ring, ring + 1)
                cells = ((row + r, column + c) for r in span for c in span if ring in (abs(r), abs(c)))
                around += (place for cell in cells for place in self._grid.get(cell, ()))
                if ring and len(around) >= MOST_CONSIDERED:
                    break
            reachable = (
                pair for place in around if (pair := (distance_km(spot, place), place))[0] <= REACH_KM
            )
            self._near[key] = nsmallest(MOST_CONSIDERED, reachable, key=lambda pair: pair[0])
        return self._near[key]

    def brand(self, place: Place) -> str:
        """One name for all branches, though some are known only in another language."""
        keys = [key for name in (place.name, *place.names.values()) if (key := name_key(name))] or [""]
        brand = next((self._brands[key] for key in keys if key in self._brands), keys[0])
        self._brands |= dict.fromkeys(keys, brand)
        return brand

    def is_local(self, place: Place) -> bool:
        return any(serves(place, cuisine) for cuisine in self._local)

    def wishes_served(self, place: Place) -> list[str]:
        return [c for c in self._wished if serves(place, c) or (c == "local" and self.is_local(place))]

    def appeal(self, place: Place) -> float:
        if id(place) not in self._appeal:
            self._appeal[id(place)] = (
                0.08 * place.fame
                + (0.08 * (place.rating - 4) if place.rating else 0)
                + 0.12 * self.is_local(place)
                + 0.2 * bool(self.wishes_served(place))
                - 0.06 * (place.hours is None)
                - 0.1 * serves(place, "fast_food")
            )
        return self._appeal[id(place)]


class Dining:
    """The meals of one trip: no restaurant twice, and a change of cuisine."""

    def __init__(self, restaurants: Restaurants, spending: Spending, area: Callable[[Place], Place]) -> None:
        self.restaurants, self._spending, self._area = restaurants, spending, area
        self._eaten: set[str] = set()
        self._cuisines: Counter[str] = Counter()
        self._wishes_met: set[str] = set()
        self._options: dict[tuple[float, float, str, dt.date], list[Sitting]] = {}
        self._prices: dict[int, float] = {}
        self._worth: dict[int, float] = {}

    def note_eaten(self, places: Iterable[Place]) -> None:
        for place in places:
            self._eaten.add(self.restaurants.brand(place))
            self._cuisines.update(place.categories[:1])
            self._wishes_met.update(self.restaurants.wishes_served(place))
        self._options.clear()
        self._worth.clear()

    def options(self, spot: Place, meal: Mealtime, date: dt.date) -> list[Sitting]:
        """The best few places that are open for this meal, the best first."""
        key = (spot.lat, spot.lon, meal.name, date)
        if key not in self._options:
            self._options[key] = self._rank(spot, meal, date)
        return self._options[key]

    def _rank(self, spot: Place, meal: Mealtime, date: dt.date) -> list[Sitting]:
        dearest = BEYOND_MEANS * max(self._spending.meal, 0.7 * self._spending.usual.meal.usual)
        near = [pair for pair in self.restaurants.near(spot) if self._price(pair[1]) <= dearest]
        musts = [(distance_km(spot, place), place) for place in self.restaurants.must_eat]
        ranked = sorted([*musts, *near], key=lambda pair: 0.09 * pair[0] - self._worth_of(pair[1]))
        options: list[Sitting] = []
        for _, place in ranked:
            if sitting := self.sitting(place, meal, date):
                options.append(sitting)
                if len(options) == 4:
                    break
        area = Sitting(self._area(spot), "", meal, ((0, meal.latest + 120),), meal.minutes, -0.15)
        if any(km <= NEARBY_KM and self.sitting(place, meal, date) for km, place in near):
            return options if len(options) > 1 else [*options, area]  # the only one may have served lunch
        return sorted([*options[:1], area], key=lambda one: 0.09 * distance_km(spot, one.place) - one.worth)

    def sitting(self, place: Place, meal: Mealtime, date: dt.date) -> Sitting | None:
        name = self.restaurants.brand(place)
        if name in self._eaten:
            return None
        opening = open_intervals(place.hours, date, self.restaurants.city)
        windows = ((meal.earliest + 30, meal.latest + 90),) if opening is None else opening
        minutes = QUICK_MEAL if serves(place, "snacks") or serves(place, "fast_food") else meal.minutes
        sitting = Sitting(place, name, meal, windows, minutes, self._worth_of(place))
        return sitting if sitting.first_start(meal.earliest) is not None else None

    def _price(self, place: Place) -> float:
        if id(place) not in self._prices:
            self._prices[id(place)] = self._spending.local(
                price_of(place, self.restaurants.city, self._spending)[0]
            )
        return self._prices[id(place)]

    def _worth_of(self, place: Place) -> float:
        if id(place) not in self._worth:
            spending = self._spending
            price = self._price(place)
            worth = self.restaurants.appeal(place) - 2 * spending.bother(max(0.0, price - spending.meal))
            worth -= 0.08 * max(0.0, log(spending.meal / price))
            worth -= 1.0 * (price < spending.usual.meal.thrifty / 2)  # that buys a bun, not a meal
            worth -= 0.04 * sum(self._cuisines[cuisine] for cuisine in place.categories[:1])
            worth += 0.4 * bool(set(self.restaurants.wishes_served(place)) - self._wishes_met)
            if any(place is must for must in self.restaurants.must_eat):
                worth = MUST_EAT
            self._worth[id(place)] = worth
        return self._worth[id(place)]
