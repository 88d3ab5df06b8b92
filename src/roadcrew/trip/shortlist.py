"""Ranks a city's places for one request. Code ranks first; the local expert may only adjust it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from roadcrew.trip.request import Request
from roadcrew.world.categories import is_meal, serves
from roadcrew.world.geo import distance_km
from roadcrew.world.names import find_named, name_key
from roadcrew.world.place import City, Place
from roadcrew.world.survey import Survey

HALF_WORTH_RANK = 12  # the sight of this rank is worth half of the most famous
INTEREST_BOOST = 1.7
FAVOURITE_BOOST = 1.25
SAME_GROUNDS_KM = 2.0
WALLED = ("palace", "castle", "theme_park", "zoo", "great_wall")  # one ticket covers all that is inside
FEATURES = ("bridge", "tower", "monument", "ride")
FOR_CHILDREN = ("theme_park", "amusement", "zoo", "aquarium")


@dataclass(frozen=True)
class Pick:
    place: Place
    worth: float
    interests: tuple[str, ...] = ()  # the stated interests that it serves
    wish: str = ""  # the user's words, if it is a must-see


@dataclass(frozen=True)
class Shortlist:
    survey: Survey
    sights: tuple[Pick, ...]  # the best first
    restaurants: tuple[Place, ...]
    hotels: tuple[Place, ...]
    must_eat: tuple[Pick, ...] = ()
    booked_hotel: Place | None = None

    @property
    def city(self) -> City:
        return self.survey.city

    def favouring(self, keys: Collection[str]) -> "Shortlist":
        """With these sights nudged up: too little for a poor choice to spoil the trip."""
        sights = (
            replace(pick, worth=pick.worth * FAVOURITE_BOOST) if pick.place.key in keys else pick
            for pick in self.sights
        )
        return replace(self, sights=_best_first(sights))


def shortlist(request: Request, survey: Survey) -> Shortlist:
    unwanted = {id(find_named(name, survey.places)) for name in request.avoid_places}
    by_kind: dict[str, list[Place]] = {"sight": [], "food": [], "hotel": []}
    for place in survey.places:
        if place.kind in by_kind and id(place) not in unwanted:
            by_kind[place.kind].append(place)

    def allowed(places: Iterable[Place]) -> list[Place]:
        return [p for p in places if not any(serves(p, category) for category in request.avoid)]

    musts = _named(request.must_see, by_kind["sight"])
    others = [place for place in allowed(by_kind["sight"]) if all(place is not m.place for m in musts)]
    ranked = _best_first(_weigh(place, rank, request) for rank, place in enumerate(others))
    musts = [replace(must, interests=_interests(must.place, request)) for must in musts]
    restaurants = [
        place
        for place in allowed(by_kind["food"])
        if is_meal(place) and all(serves(place, diet) for diet in request.diets)
    ]
    # People call a restaurant a must-see too.
    unplaced = [words for words in request.must_see if all(words != must.wish for must in musts)]
    return Shortlist(
        survey,
        sights=_distinct([*musts, *ranked], keep=40 + 12 * (request.days or 0)),
        restaurants=tuple(restaurants),
        hotels=tuple(allowed(by_kind["hotel"])),
        must_eat=tuple(_named([*request.must_eat, *unplaced], [p for p in by_kind["food"] if is_meal(p)])),
        booked_hotel=find_named(request.booked_hotel, by_kind["hotel"]) if request.booked_hotel else None,
    )


def _named(wishes: Iterable[str], places: Sequence[Place]) -> list[Pick]:
    found = ((words, find_named(words, places)) for words in wishes)
    return list({id(place): Pick(place, 2.0, wish=words) for words, place in found if place}.values())


def _interests(place: Place, request: Request) -> tuple[str, ...]:
    return tuple(interest for interest in request.interests if serves(place, interest))


def _weigh(place: Place, rank: int, request: Request) -> Pick:
    worth = 1 / (1 + rank / HALF_WORTH_RANK)
    interests = _interests(place, request)
    if interests:
        worth = INTEREST_BOOST * worth + 0.05
    if any(kind in place.categories for kind in FOR_CHILDREN):
        if request.children or any(kind in request.interests for kind in FOR_CHILDREN):
            worth *= 1.15
        elif "family" not in request.interests:
            worth *= 0.15 if request.seniors else 0.3
    return Pick(place, worth, interests)


def _best_first(picks: Iterable[Pick]) -> tuple[Pick, ...]:
    return tuple(sorted(picks, key=lambda pick: (not pick.wish, -pick.worth)))


def _distinct(picks: Iterable[Pick], keep: int) -> tuple[Pick, ...]:
    """Leaves out a sight that is part of a better one, such as a hall inside a palace."""
    kept: dict[str, Pick] = {}
    for pick in picks:
        if len(kept) == keep:
            break
        name = name_key(pick.place.name)
        repeats = name in kept or any(
            _is_part_of(pick.place, better.place, name in other or other in name)
            for other, better in kept.items()
        )
        if pick.wish or not repeats:
            kept.setdefault(name, pick)
    return tuple(kept.values())


def _is_part_of(part: Place, whole: Place, names_overlap: bool) -> bool:
    if abs(part.lat - whole.lat) > SAME_GROUNDS_KM / 111:
        return False
    km = distance_km(part, whole)
    if names_overlap:
        # A boat trip on a lake is not the walk around it.
        return km < SAME_GROUNDS_KM and ("cruise" in part.categories) == ("cruise" in whole.categories)
    if not whole.categories or whole.categories[0] not in WALLED or part.fame > 0.6 * whole.fame:
        return False
    is_feature = bool(part.categories) and part.categories[0] in FEATURES
    return km < (1.5 if is_feature else 0.6) * whole.fame
