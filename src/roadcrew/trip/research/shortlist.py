"""Ranks a city's places for one request. Code ranks first; the local expert may only adjust it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from roadcrew.trip.brief import Request
from roadcrew.world.categories import classify, is_meal, serves, visit_minutes
from roadcrew.world.geo import distance_km
from roadcrew.world.names import find_named, name_key
from roadcrew.world.place import City, Place
from roadcrew.world.survey import Survey

HALF_WORTH_RANK = 12  # the sight of this rank is worth half of the most famous
OBSCURE, EMBLEM = 0.22, 0.85  # fame
INTEREST_BOOST = 1.7
FAVOURITE_BOOST = 1.25
SAME_GROUNDS_KM = 2.0
WALLED = ("palace", "castle", "theme_park", "zoo", "great_wall")
OFTEN_WALLED = ("temple", "garden", "park", "amusement", "culture")
FEATURES = ("bridge", "tower", "monument", "ride", "history")
OUTSIDE_THE_GATES = (
    "old_street",
    "food_street",
    "shopping",
    "market",
    "museum",
    "garden",
    "temple",
    "church",
)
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
    treats: tuple[Place, ...] = ()  # wished for, but no meal
    booked_hotel: Place | None = None
    stay_near: Place | None = None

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
    refused = list(filter(None, (find_named(name, survey.places) for name in request.avoid_places)))
    unwanted = set(map(id, refused))
    by_kind: dict[str, list[Place]] = {"sight": [], "food": [], "hotel": []}
    for place in survey.places:
        if place.kind in by_kind and id(place) not in unwanted:
            by_kind[place.kind].append(place)

    def allowed(places: Iterable[Place]) -> list[Place]:
        return [p for p in places if not any(serves(p, category) for category in request.avoid)]

    musts = _named(request.must_see, by_kind["sight"])
    others = [place for place in allowed(by_kind["sight"]) if all(place is not m.place for m in musts)]
    others = [place for place in others if not any(_bears_the_name_of(place, one) for one in refused)]
    interests = _Interests(request, others)
    ranked = _best_first(_weigh(place, rank, request, interests) for rank, place in enumerate(others))
    musts = [replace(must, interests=interests.served_by(must.place)) for must in musts]
    food = allowed(by_kind["food"])
    restaurants = [p for p in food if is_meal(p) and all(serves(p, diet) for diet in request.diets)]
    # People call a restaurant a must-see too.
    unplaced = [words for words in request.must_see if all(words != must.wish for must in musts)]
    return Shortlist(
        survey,
        sights=_distinct([*musts, *ranked], by_kind["sight"][:60], keep=40 + 12 * (request.days or 0)),
        restaurants=tuple(restaurants),
        hotels=tuple(allowed(by_kind["hotel"])),
        must_eat=tuple(_named([*request.must_eat, *unplaced], [p for p in by_kind["food"] if is_meal(p)])),
        treats=tuple(p for p in food if not is_meal(p) and any(serves(p, one) for one in request.cuisines)),
        stay_near=find_named(request.stay_near, survey.places) if request.stay_near else None,
        booked_hotel=find_named(request.booked_hotel, by_kind["hotel"]) if request.booked_hotel else None,
    )


def _named(wishes: Iterable[str], places: Sequence[Place]) -> list[Pick]:
    found = ((words, find_named(words, places)) for words in wishes)
    return list({id(place): Pick(place, 2.0, wish=words) for words, place in found if place}.values())


class _Interests:
    """What counts as serving each interest: a source saying so, where it says so of enough sights."""

    def __init__(self, request: Request, sights: Sequence[Place]) -> None:
        tea = ("tea",) if "teahouse" in request.cuisines else ()  # tea is no meal, so it is had on a visit
        self.wished = tuple(dict.fromkeys((*request.interests, *tea)))
        tagged = sum(not set(self.wished).isdisjoint(_tagged(place)) for place in sights[:400])
        self._trusts_tags = tagged >= max(8, 2 * (request.days or 0))

    def served_by(self, place: Place) -> tuple[str, ...]:
        if self._trusts_tags:
            return tuple(interest for interest in self.wished if interest in _tagged(place))
        return tuple(interest for interest in self.wished if serves(place, interest))


def _tagged(place: Place) -> tuple[str, ...]:
    return classify("sight", "", place.tags)


def _weigh(place: Place, rank: int, request: Request, wishes: _Interests) -> Pick:
    # In a city with few sights, a plaque may rank high and still be no reason to go out.
    worth = min(1.0, (place.fame / OBSCURE) ** 2 + 0.05) / (1 + rank / HALF_WORTH_RANK)
    interests = wishes.served_by(place)
    if interests:
        worth = INTEREST_BOOST * worth + 0.05
    elif any(serves(place, interest) for interest in wishes.wished):
        worth *= (1 + INTEREST_BOOST) / 2
    if any(kind in place.categories for kind in FOR_CHILDREN):
        if request.children or any(kind in request.interests for kind in FOR_CHILDREN):
            worth *= 1.15
        elif "family" not in request.interests and not _is_for_everyone(place):
            worth *= 0.15 if request.seniors else 0.3
    return Pick(place, worth, interests)


def _is_for_everyone(place: Place) -> bool:
    """Animals that a city is known for, such as its pandas."""
    return place.fame >= EMBLEM and "theme_park" not in place.categories and "zoo" in place.categories


def _best_first(picks: Iterable[Pick]) -> tuple[Pick, ...]:
    return tuple(sorted(picks, key=lambda pick: (not pick.wish, -pick.worth)))


def _distinct(picks: Iterable[Pick], famous: Sequence[Place], keep: int) -> tuple[Pick, ...]:
    """Leaves out a sight that repeats a better one, or is part of a famous one, as a hall is of a palace."""
    grounds = [(place, km) for place in famous if (km := _grounds_km(place))]
    kept: dict[str, Pick] = {}
    for pick in picks:
        if len(kept) == keep:
            break
        name, place = name_key(pick.place.name), pick.place
        if pick.wish or not (
            any(_is_inside(place, whole, km) for whole, km in grounds)
            or any(_is_same(place, better.place, _overlap(name, key)) for key, better in kept.items())
        ):
            kept.setdefault(name, pick)
    return tuple(kept.values())


def _grounds_km(place: Place) -> float:
    """How far one ticket reaches. The sources give a point, so the length of a visit has to tell."""
    kind = place.categories[0] if place.categories else ""
    is_ticketed = bool(place.price and place.price.amount) and kind in OFTEN_WALLED
    usual = visit_minutes(place)[1]
    return min(0.9, usual / 300) if (kind in WALLED or is_ticketed) and usual >= 120 else 0.0


def _is_inside(part: Place, whole: Place, grounds_km: float) -> bool:
    if part.fame > 0.6 * whole.fame or abs(part.lat - whole.lat) > SAME_GROUNDS_KM / 111:
        return False
    kind = part.categories[0] if part.categories else ""
    reach = 2 * grounds_km if kind in FEATURES else 0 if kind in OUTSIDE_THE_GATES else grounds_km
    return distance_km(part, whole) < reach


def _bears_the_name_of(place: Place, other: Place) -> bool:
    """Whoever has had enough of a lake does not want a boat trip on it."""
    return distance_km(place, other) < 2 * SAME_GROUNDS_KM and name_key(other.name) in name_key(place.name)


def _overlap(name: str, other: str) -> bool:
    """One name holds the other, or their first three characters are alike: 大梅沙海滩, 大梅沙栈道."""
    shares_stem = name[:3] == other[:3] and name[:1] >= "\u3400" and not name.startswith("中国")
    return name in other or other in name or shares_stem


def _is_same(a: Place, b: Place, names_overlap: bool) -> bool:
    if not names_overlap:
        return abs(a.lat - b.lat) < 0.0003 and distance_km(a, b) < 0.03
    # A boat trip on a lake is not the walk around it.
    return distance_km(a, b) < SAME_GROUNDS_KM and ("cruise" in a.categories) == ("cruise" in b.categories)
