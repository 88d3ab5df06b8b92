"""Chooses where and what to eat near a place."""

import datetime as dt
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from heapq import nsmallest
from math import log

from roadcrew.trip.plan import Item
from roadcrew.trip.research.cravings import TEA_KINDS, Craving
from roadcrew.trip.schedule.pricing import price_of
from roadcrew.trip.schedule.restaurants import Restaurants
from roadcrew.trip.schedule.rhythm import EXTRA_COURSES, Mealtime, tidy
from roadcrew.trip.schedule.spending import THRIFTY, Spending
from roadcrew.trip.schedule.visits import ALIVE_AFTER_DARK
from roadcrew.trip.schedule.weights import WEIGHTS
from roadcrew.trip.words import Words
from roadcrew.world.categories import is_meal, serves
from roadcrew.world.clock import DAY
from roadcrew.world.geo import distance_km
from roadcrew.world.hours import open_intervals
from roadcrew.world.notes import Course
from roadcrew.world.place import Place

NEARBY_KM = 2.0
NEXT_STREET_KM = 0.7
WALK_KM = 1.2
IN_TOWN_KM = 12  # beyond this, the city's dishes are not to be counted on
BEYOND_MEANS = 3  # times what a meal should cost
QUICK_MEAL = 45
MOST_OFFERED = 3
LIVELY_AT_NIGHT = (
    *ALIVE_AFTER_DARK,
    "old_town",
    "waterfront",
    "market",
    "night_only",
    "square",
    "theme_park",
)


@dataclass(frozen=True, slots=True)
class Sitting:
    """A restaurant, as it is on offer for one meal of one date."""

    place: Place
    name: str  # the same for two branches of one restaurant; empty for an area
    meal: Mealtime
    windows: tuple[tuple[int, int], ...]
    minutes: int
    worth: float
    dish: str = ""  # what it is chosen for, which a day has only once
    wish: str = ""  # its id
    was_at: int | None = None  # its start in the version being revised
    is_inside: bool = False  # a sight

    def first_start(self, arrival: int) -> int | None:
        for opens, closes in self.windows:
            start = max(arrival, tidy(opens))
            if start <= self.meal.latest and start + self.minutes <= closes:
                return start
        return None


class Dining:
    """The meals of one stay: no restaurant twice, a change of dish, and each craving once."""

    def __init__(
        self,
        restaurants: Restaurants,
        spending: Spending,
        area: Callable[[Place], Place],
        sketched: Sequence[Craving] = (),
    ) -> None:
        self.restaurants, self._spending, self.area = restaurants, spending, area
        self._cravings = [*restaurants.shortlist.cravings, *sketched]
        self._reserved = {
            restaurants.brand(one.place): one.date for one in self._cravings if one.place and one.date
        }
        self._eaten: list[Place] = []
        self._brands: set[str] = set()
        self._had: Counter[str] = Counter()  # dishes and cuisines
        self._options: dict[tuple[float, float, str, dt.date], list[Sitting]] = {}
        self._serving: dict[Craving, list[Place]] = {}
        self._prices: dict[int, float] = {}
        self._worth: dict[int, float] = {}

    def note_eaten(self, places: Iterable[Place]) -> None:
        for place in places:
            self._eaten.append(place)
            self._brands.add(self.restaurants.brand(place))
            self._had.update((*place.categories[:1], *self.restaurants.dishes_at(place)[:2]))
            self._cravings = [one for one in self._cravings if one.date or not self._meets(one, place)]
        self._options.clear()
        self._worth.clear()

    def options(self, spot: Place, meal: Mealtime, date: dt.date) -> list[Sitting]:
        """The best few places that are open for this meal, the best first, and the spot's own area."""
        key = (spot.lat, spot.lon, meal.name, date)
        if key not in self._options:
            offers = [*self._craved(spot, meal, date), *self._nearby(spot, meal, date)]
            is_served = any(distance_km(spot, one.place) <= NEXT_STREET_KM for one in offers if one.name)
            if not (
                is_served or (serves(spot, "cruise") and not spot.ride and offers)
            ):  # no street is on a boat
                offers.append(self._around(spot, meal, date))
            offers.sort(key=lambda one: _way(spot, one.place) - one.worth)
            if all(one.name or one.dish for one in offers):  # lunch may have had each of these
                offers.append(self._anywhere(spot, meal))
            self._options[key] = [_beside(one, spot) for one in offers]
        return self._options[key]

    def sitting(self, place: Place, meal: Mealtime, date: dt.date) -> Sitting | None:
        name = self.restaurants.brand(place)
        if name in self._brands or self._reserved.get(name, date) != date or self._is_unwanted(place, date):
            return None
        opening = open_intervals(place.hours, date, self.restaurants.city)
        windows = _usual_hours(meal) if opening is None else opening
        is_quick = serves(place, "fast_food") or place.categories[:1] in (("snacks",), ("noodles",))
        minutes = min(meal.minutes, QUICK_MEAL) if is_quick else meal.minutes
        dish = next(iter(self.restaurants.dishes_at(place)), "")
        sitting = Sitting(place, f"eat:{name}", meal, windows, minutes, self._worth_of(place), dish)
        return sitting if sitting.first_start(meal.earliest) is not None else None

    def inside(self, sight: Place, meal: Mealtime) -> Sitting:
        words = Words(self.restaurants.request.language)
        name = words("eat_inside", place=words.short_name(sight))
        place = self.area(sight).but(name=name, names={words.language: name})
        return Sitting(place, "", meal, ((0, DAY),), QUICK_MEAL, 0.0, is_inside=True)

    def extras(self, hotel: Place | None, sights: Sequence[Place], date: dt.date) -> list[Sitting]:
        """A breakfast, and a tea or a snack, for those who asked for one or came to eat."""
        request, found = self.restaurants.request, list[Sitting]()
        is_here_to_eat = "food_street" in request.interests or "snacks" in request.cuisines
        is_here_to_eat &= self._spending.level > THRIFTY
        likes_tea = not set(TEA_KINDS).isdisjoint(request.cuisines)
        breakfast, tea, snack = EXTRA_COURSES
        for meal, spots, is_liked in (
            (breakfast, [hotel] if hotel else sights[:1], is_here_to_eat),
            (tea, sights[-3:], likes_tea),
            (snack, sights[-3:], is_here_to_eat and not likes_tea),
        ):
            offers = [(one, spot) for spot in spots for one in self._craved(spot, meal, date)]
            if is_liked:
                offers += [(one, spot) for spot in spots for one in self._breaks(spot, meal, date)]
            offers = [(one, spot) for one, spot in offers if self._is_within_means(one.place)]
            if offers:
                best, spot = max(
                    offers,
                    key=lambda o: o[0].worth - 2 * WEIGHTS.km_to_a_meal * distance_km(o[0].place, o[1]),
                )
                found.append(replace(_beside(best, spot), worth=WEIGHTS.extra_course + max(0.0, best.worth)))
        return found

    def kept_extras(self, meals: Iterable[Item], date: dt.date) -> list[Sitting]:
        """Those of a planned day's meals that are a breakfast, a tea or a snack, as they were."""
        return [
            Sitting(
                i.place,
                "",
                meal,
                open_intervals(i.place.hours, date, self.restaurants.city) or _usual_hours(meal),
                meal.minutes,
                WEIGHTS.sketched,
                wish=i.wish,
                was_at=i.start.minutes,
            )
            for i in meals
            for meal in EXTRA_COURSES
            if i.meal == meal.name and i.place
        ]

    def _breaks(self, spot: Place, meal: Mealtime, date: dt.date) -> Iterator[Sitting]:
        treats = (p for p in self.restaurants.shortlist.treats if _serves_course(p, meal.name))
        for place in nsmallest(MOST_OFFERED, treats, key=lambda place: distance_km(spot, place)):
            if sitting := self.sitting(place, meal, date):
                yield replace(sitting, worth=self.restaurants.appeal(place))
        if (around := self._around(spot, meal, date)).dish:
            yield around

    def _nearby(self, spot: Place, meal: Mealtime, date: dt.date) -> Iterator[Sitting]:
        near = [pair for pair in self.restaurants.near(spot) if self._is_within_means(pair[1])]
        near.sort(key=lambda pair: WEIGHTS.km_to_a_meal * pair[0] - self._worth_of(pair[1]))
        sittings = (self.sitting(place, meal, date) for _, place in near if _serves_course(place, meal.name))
        return (one for one, _ in zip(filter(None, sittings), range(MOST_OFFERED), strict=False))

    def _craved(self, spot: Place, meal: Mealtime, date: dt.date) -> Iterator[Sitting]:
        """The nearest places that meet each craving. For a dish, the spot's own area counts too."""
        for craving in self._cravings:
            if not craving.suits(meal.name, date) or (meal in EXTRA_COURSES and not craving.course):
                continue
            is_firm = craving.must and bool(craving.place or craving.dish or craving.course or craving.date)
            bonus = WEIGHTS.firm_craving if is_firm and (craving.date or craving.place) else WEIGHTS.craving
            bonus += WEIGHTS.craving * (1 if is_firm else 0.4 if craving.date else 0)
            marks = {"dish": craving.dish or craving.category, "wish": craving.wish}
            serving = (
                place
                for place in self._places_for(craving)
                if craving.place or _serves_course(place, meal.name)
            )
            for place in nsmallest(MOST_OFFERED, serving, key=lambda place: distance_km(spot, place)):
                if sitting := self.sitting(place, meal, date):
                    dishes = tuple(dict.fromkeys(filter(None, (craving.dish, *place.dishes))))
                    marks["dish"] = craving.dish or sitting.dish or craving.category
                    worth = bonus + (0 if craving.place and craving.must else sitting.worth)
                    yield replace(sitting, place=place.but(dishes=dishes), worth=worth, **marks)  # type: ignore[arg-type]
            is_unlisted = craving.category not in ("local", "bar") and not self.restaurants.has_sources
            if not craving.place and (craving.dish or is_unlisted) and spot.kind in ("sight", "hotel"):
                around = self._for_dish(spot, meal, craving.dish, craving.category)
                yield replace(around, worth=around.worth + 0.7 * bonus, **marks)  # type: ignore[arg-type]

    def _places_for(self, craving: Craving) -> list[Place]:
        if craving not in self._serving:
            shortlist = self.restaurants.shortlist
            known = [craving.place] if craving.place else (*shortlist.restaurants, *shortlist.treats)
            self._serving[craving] = [place for place in known if self._meets(craving, place)]
        return self._serving[craving]

    def _meets(self, craving: Craving, place: Place) -> bool:
        return craving.is_met_by(place) or (
            craving.category == "local" and not craving.dish and self.restaurants.is_local(place)
        )

    def _around(self, spot: Place, meal: Mealtime, date: dt.date) -> Sitting:
        """A meal in the spot's area, at no named restaurant, with a local dish not yet eaten."""
        dishes = [
            name for name in self.restaurants.everyday if meal.name in self.restaurants.dishes[name].courses
        ]
        is_in_town = distance_km(spot, self.restaurants.city) <= IN_TOWN_KM and not (
            spot.ride or serves(spot, "nature")
        )
        dishes = [name for name in dishes if is_in_town and not self._had[name]]
        # Lunch takes from the plain end of the list, and leaves the great dishes to dinner.
        for name in reversed(dishes) if meal.name == "lunch" else dishes:
            kind = next(iter(self.restaurants.dishes[name].kinds), "")
            if not self._is_unwanted((sitting := self._for_dish(spot, meal, name, kind)).place, date):
                return sitting
        return self._anywhere(spot, meal)

    def _anywhere(self, spot: Place, meal: Mealtime) -> Sitting:
        worth = -WEIGHTS.unnamed_meal - _desertion(spot, meal)
        # Against a large budget, it gets the penalty of a restaurant at the usual price.
        worth -= self._too_plain(self._spending.usual.meal.usual)
        return Sitting(self.area(spot), "", meal, _usual_hours(meal), meal.minutes, worth)

    def _for_dish(self, spot: Place, meal: Mealtime, dish: str, category: str) -> Sitting:
        words, area = Words(self.restaurants.request.language), self.area(spot)
        name = words("area_dish", dish=dish.partition(" (")[0] or words.label(category), place=area.address)
        note = self.restaurants.dishes.get(dish)
        place = area.but(
            name=name[:1].upper() + name[1:],
            names={},
            dishes=(dish,) if dish else (),
            categories=(category,) if category else (),
            descriptions={words.language: note.why.text(words.language)} if note else {},
        )
        place = place.but(names={words.language: place.name})
        worth = -0.8 * WEIGHTS.unnamed_meal - _desertion(spot, meal)
        return Sitting(place, "", meal, _usual_hours(meal), meal.minutes, worth, dish)

    def _is_unwanted(self, place: Place, date: dt.date) -> bool:
        return any(
            kind.date in (None, date)
            and kind.is_met_by(place)
            and sum(map(kind.is_met_by, self._eaten)) >= most
            for kind, most in self.restaurants.shortlist.food_limits
        )

    def _is_within_means(self, place: Place) -> bool:
        """Whether it costs no more than the party would pay, or they asked for it by name."""
        usual = max(self._spending.meal, 0.7 * self._spending.usual.meal.usual)
        if place.standing == "area" or self._price(place) <= BEYOND_MEANS * usual:
            return True
        return any(craving.place and craving.is_met_by(place) for craving in self._cravings)

    def _price(self, place: Place) -> float:
        if id(place) not in self._prices:
            price, _ = price_of(place, self.restaurants.city, self._spending)
            self._prices[id(place)] = self._spending.local(price)
        return self._prices[id(place)]

    def _too_plain(self, price: float) -> float:
        return 0.08 * max(0.0, log(self._spending.meal / price))

    def _worth_of(self, place: Place) -> float:
        if id(place) not in self._worth:
            spending, price = self._spending, self._price(place)
            worth = self.restaurants.appeal(place) - 2 * spending.price_penalty(
                max(0.0, price - spending.meal)
            )
            worth -= WEIGHTS.over_the_cap * (price > spending.meal_cap)
            worth -= self._too_plain(price)
            worth -= 1.0 * (price < spending.usual.meal.thrifty / 2)  # that buys a bun, not a meal
            worth -= 0.04 * sum(self._had[cuisine] for cuisine in place.categories[:1])
            if dishes := self.restaurants.dishes_at(place):
                fresh = [
                    n
                    for n, name in enumerate(self.restaurants.dishes)
                    if name in dishes and not self._had[name]
                ]
                worth += WEIGHTS.signature_dish / (1 + fresh[0] / 2) if fresh else -WEIGHTS.dish_again
            self._worth[id(place)] = worth
        return self._worth[id(place)]


def _way(spot: Place, place: Place) -> float:
    km = distance_km(spot, place)
    return WEIGHTS.km_to_a_meal * km + 2 * WEIGHTS.ride * (km > WALK_KM)


def _desertion(spot: Place, meal: Mealtime) -> float:
    """The penalty for dinner near a sight whose streets empty when it shuts."""
    is_quiet = spot.kind == "sight" and not any(serves(spot, kind) for kind in LIVELY_AT_NIGHT)
    return WEIGHTS.deserted_at_dinner * (meal.name == "dinner" and is_quiet)


def _usual_hours(meal: Mealtime) -> tuple[tuple[int, int], ...]:
    return ((meal.earliest, meal.latest + 120),)


def _serves_course(place: Place, course: Course) -> bool:
    if place.food_note:
        return course in place.food_note.courses
    if course in ("lunch", "dinner"):
        return is_meal(place)
    kinds = TEA_KINDS if course == "tea" else ("snacks", "noodles") if course == "breakfast" else ("snacks",)
    return any(serves(place, kind) for kind in kinds) and (course != "breakfast" or bool(place.hours))


def _beside(sitting: Sitting, spot: Place) -> Sitting:
    """The sitting, with the ride of the day trip that it is part of, if any."""
    is_on_the_trip = spot.ride and distance_km(spot, sitting.place) < 2 * NEARBY_KM
    return replace(sitting, place=sitting.place.but(ride=spot.ride)) if is_on_the_trip else sitting
