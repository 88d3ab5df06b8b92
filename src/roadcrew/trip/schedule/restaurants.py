"""A city's places to eat, and what holds of them at any level of spending."""

from collections import defaultdict
from heapq import nsmallest
from math import cos, floor, radians

from roadcrew.trip.brief import Request
from roadcrew.trip.research.cravings import serves_dish, spellings_of
from roadcrew.trip.research.shortlist import Shortlist
from roadcrew.trip.schedule.weights import WEIGHTS
from roadcrew.world.annotating import dish_name
from roadcrew.world.categories import implied, local_cuisines, serves
from roadcrew.world.geo import distance_km
from roadcrew.world.names import name_key
from roadcrew.world.notes import DishNote
from roadcrew.world.place import Place

REACH_KM = 3.5
RINGS = 7  # of grid cells: where restaurants are dense, the first few are enough
MOST_CONSIDERED = 40


class Restaurants:
    def __init__(self, request: Request, shortlist: Shortlist) -> None:
        self.city, self.shortlist, self.request = shortlist.city, shortlist, request
        self._local = local_cuisines(self.city)
        self._wants_no_meat = "vegetarian" in (*request.diets, *request.cuisines)
        # Where the cooking is hot, so is the hotpot, whatever its sources call it.
        self._shuns_hotpot = (
            "spicy" in implied(self._local) & {*request.avoid} and "hotpot" not in request.cuisines
        )
        self._cell_height = REACH_KM / RINGS / 111
        self._cell_width = self._cell_height / max(0.05, cos(radians(self.city.lat)))
        self._grid: defaultdict[tuple[int, int], list[Place]] = defaultdict(list)
        for place in shortlist.restaurants:
            if not place.food_note:
                self._grid[self._cell(place)].append(place)
        self.has_sources = bool(self._grid)
        self._noted = [place for place in shortlist.restaurants if place.food_note]
        self._near: dict[tuple[float, float], list[tuple[float, Place]]] = {}
        self._appeal: dict[int, float] = {}
        self._dishes_at: dict[int, list[str]] = {}
        self._brands: dict[str, str] = {}
        notes = shortlist.survey.notes
        # The notes' dishes that this party eats, by the name that is shown, the most typical first.
        self.dishes = {
            dish_name(dish, notes, request.language): dish
            for dish in (notes.dishes if notes else ())
            if notes and self._suits_the_party(dish)
        }
        # Those that any street has. The first is kept for a kitchen that is known for it, if there is one.
        rare = {"fine_dining", "seafood", "vegetarian"} - {*request.diets, *request.cuisines}
        self.everyday = [
            name
            for n, (name, dish) in enumerate(self.dishes.items())
            if rare.isdisjoint(dish.kinds) and (n or not any(name in place.dishes for place in self._noted))
        ]

    def _suits_the_party(self, dish: DishNote) -> bool:
        kinds = implied(dish.kinds)
        return kinds.isdisjoint(self.request.avoid) and kinds.issuperset(self.request.diets)

    def _cell(self, place: Place) -> tuple[int, int]:
        return floor(place.lat / self._cell_height), floor(place.lon / self._cell_width)

    def near(self, spot: Place) -> list[tuple[float, Place]]:
        """Restaurants with their distances: the nearest first, then any in the notes within reach."""
        key = (spot.lat, spot.lon)
        if key not in self._near:
            row, column = self._cell(spot)
            around: list[Place] = []
            for ring in range(RINGS + 1 if self._grid else 0):
                span = range(-ring, ring + 1)
                cells = ((row + r, column + c) for r in span for c in span if ring in (abs(r), abs(c)))
                around += (place for cell in cells for place in self._grid.get(cell, ()))
                if ring and len(around) >= MOST_CONSIDERED:
                    break
            nearest = nsmallest(MOST_CONSIDERED, around, key=lambda place: distance_km(spot, place))
            pairs = ((distance_km(spot, place), place) for place in (*nearest, *self._noted))
            self._near[key] = [pair for pair in pairs if pair[0] <= REACH_KM]
        return self._near[key]

    def brand(self, place: Place) -> str:
        """One name for all branches, though some are known only in another language."""
        keys = [key for name in (place.name, *place.names.values()) if (key := name_key(name))] or [""]
        brand = next((self._brands[key] for key in keys if key in self._brands), keys[0])
        self._brands |= dict.fromkeys(keys, brand)
        return brand

    def dishes_at(self, place: Place) -> list[str]:
        """Those of `dishes` that a place is known for, or is named after."""
        if place.food_note or place.standing == "area":
            return [name for name in place.dishes if name in self.dishes]
        if id(place) not in self._dishes_at:
            named = place.but(dishes=place.dishes[:1], tags=()) if self.dishes else place
            served = (name for name, dish in self.dishes.items() if serves_dish(named, spellings_of(dish)))
            self._dishes_at[id(place)] = list(served)
        return self._dishes_at[id(place)]

    def is_local(self, place: Place) -> bool:
        return any(serves(place, cuisine) for cuisine in self._local)

    def wishes_served(self, place: Place) -> list[str]:
        wished = self.request.cuisines
        return [c for c in wished if serves(place, c) or (c == "local" and self.is_local(place))]

    def appeal(self, place: Place) -> float:
        if id(place) not in self._appeal:
            self._appeal[id(place)] = (
                0.08 * place.fame
                + (0.08 * (place.rating - 4) if place.rating else 0)
                + WEIGHTS.local_cooking * (self.is_local(place) + bool(self.wishes_served(place)))
                + (WEIGHTS.noted_kitchen if place.food_note else -0.06 * (place.hours is None))
                - 0.1 * serves(place, "fast_food")
                - (self._shuns_hotpot and serves(place, "hotpot"))
                - WEIGHTS.others_diet * (place.categories[:1] == ("vegetarian",) and not self._wants_no_meat)
            )
        return self._appeal[id(place)]
