"""Joins a local's notes to a survey. A note is attached to its record, and changes none of its facts."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from roadcrew.world.categories import all_categories, main_category
from roadcrew.world.geo import Point, distance_km
from roadcrew.world.lexicon import fold
from roadcrew.world.names import name_key, spoken_key
from roadcrew.world.notes import DishNote, FoodSpot, Notes, SightNote, Spot
from roadcrew.world.place import NOTES, Place, PlaceKind
from roadcrew.world.survey import Survey
from roadcrew.world.value import Language

__all__ = ["Records", "annotated", "borne_out", "dish_name", "place_of"]

FAME = {1: 0.98, 2: 0.72, 3: 0.45}  # of the first sight of each rank
FAME_STEP = 0.005
FOOD_FAME = 0.8
SIGNS_IN_CHINESE = ("CN", "HK", "MO", "TW", "JP")  # unless a note has a local name

# How far a record may lie from its note, by how alike their names are.
SAME_NAME_KM, OTHER_NAME_KM, PART_OF_NAME_KM, RESTAURANT_KM = 3.0, 1.5, 0.6, 0.5
WELL_STOCKED, LEAST_AGREED = 12, 3  # sights
SPRAWLING_MINUTES = 150  # sources pin a lake or a mountain anywhere, so it gets thrice the reach


def annotated(survey: Survey, notes: Notes, language: Language) -> Survey:
    """The survey with the notes attached. Places that only the notes have are added as unverified."""
    changed: dict[int, Place] = {}
    added: list[Place] = []

    def attach(spot: Spot, record: Place | None, kind: PlaceKind, kinds: Iterable[str], **more: Any) -> None:
        place = record or place_of(spot, kind, notes)
        lent = {"descriptions": NOTES} if record and language not in place.descriptions else {}
        place = place.but(
            names={"zh": spot.zh, "en": spot.en} | place.names,
            descriptions={"zh": spot.why.zh, "en": spot.why.en} | place.descriptions,
            categories=tuple(dict.fromkeys((*_known(kinds), *place.categories))),
            field_sources=lent | place.field_sources,
            **more,
        )
        if record:
            changed[id(record)] = place
        else:
            added.append(place)

    names = (notes.name.zh, notes.name.en)
    in_town_last = sorted(notes.outings, key=lambda outing: outing.ride is None)
    rides = {id: outing.ride for outing in in_town_last for id in outing.stops}
    records = Records((place for place in survey.places if place.kind == "sight"), names)
    for position, (note, record) in enumerate(zip(notes.sights, records.of(notes.sights), strict=True)):
        fame, ride = FAME[note.rank] - FAME_STEP * position, rides.get(note.id) or rides.get(note.inside)
        attach(note, record, "sight", note.kinds, note=note, fame=fame, ride=ride)

    dishes = {dish.en: dish_name(dish, notes, language) for dish in notes.dishes}
    kitchens = [place for place in survey.places if place.kind == "food"]
    for spot in notes.food:
        record = _restaurant(spot, kitchens) if spot.restaurant else None
        served = tuple(dishes[name] for name in spot.dishes if name in dishes)
        served = served or (record.dishes if record else ())
        attach(spot, record, "food", spot.kinds, food_note=spot, fame=FOOD_FAME, dishes=served)
    places = [*(changed.get(id(place), place) for place in survey.places), *added]
    return survey.but(places=tuple(sorted(places, key=lambda place: -place.fame)), notes=notes)


def borne_out(notes: Notes, survey: Survey) -> Notes | None:
    """Notes that nobody has checked, less the sights that a well-stocked survey lacks.

    None if they know hardly any of its leading sights.
    """
    sights = [place for place in survey.places if place.kind == "sight"]
    if len(sights) < WELL_STOCKED:
        return notes
    records = Records(sights, (notes.name.zh, notes.name.en)).of(notes.sights)
    if sum(any(record is one for one in sights[:WELL_STOCKED]) for record in records) < LEAST_AGREED:
        return None
    kept = {note.id: note for note, record in zip(notes.sights, records, strict=True) if record}
    outings = (one.but(stops=tuple(id for id in one.stops if id in kept)) for one in notes.outings)
    return notes.but(sights=tuple(kept.values()), outings=tuple(one for one in outings if one.stops))


def place_of(spot: Spot, kind: PlaceKind, notes: Notes) -> Place:
    lat, lon = spot.at
    names = {"zh": spot.zh, "en": spot.en}
    name = spot.local or (spot.zh if notes.country in SIGNS_IN_CHINESE else spot.en)
    return Place(name=name, names=names, lat=lat, lon=lon, source=NOTES, kind=kind, standing="unverified")


def dish_name(dish: DishNote, notes: Notes, language: Language) -> str:
    """In English, with the name on the menu beside it, for pointing at."""
    on_the_menu = dish.local or (dish.zh if notes.country in SIGNS_IN_CHINESE else dish.en)
    return (
        f"{dish.en} ({on_the_menu})" if language == "en" and on_the_menu != dish.en else dish.text(language)
    )


class Records:
    """A city's sourced sights, by every form of their names."""

    def __init__(self, sights: Iterable[Place], city_names: Sequence[str]) -> None:
        self._prefixes = [name_key(name) + ending for name in city_names for ending in ("市", "")]
        self._by_key: defaultdict[str, list[Place]] = defaultdict(list)
        for place in sights:
            for key in self._keys(place.name, *place.names.values()):
                self._by_key[key].append(place)

    def named(self, *names: str) -> list[Place]:
        return [place for key in self._keys(*names) for place in self._by_key.get(key, ())]

    def of(self, notes: Sequence[SightNote]) -> list[Place | None]:
        """The record of each note. The surest likeness is settled first, and no record serves two notes."""
        found: list[Place | None] = [None] * len(notes)
        likenesses: tuple[tuple[Callable[[SightNote], list[Place]], float], ...] = (
            (lambda note: self.named(note.zh, note.en, note.local), SAME_NAME_KM),
            (lambda note: self._of_its_kind(note, self.named(*note.also)), OTHER_NAME_KM),
            (lambda note: self._of_its_kind(note, self._overlapping(note)), PART_OF_NAME_KM),
        )
        for likeness, km in likenesses:
            for n, note in enumerate(notes):
                if found[n] is None:
                    reach = km * (3 if note.minutes >= SPRAWLING_MINUTES else 1)
                    near = (p for p in likeness(note) if distance_km(p, Point(*note.at)) <= reach)
                    found[n] = next((p for p in near if all(p is not taken for taken in found)), None)
        return found

    def _keys(self, *names: str) -> list[str]:
        keys = [name_key(name) for name in names if name]
        keys += [key.removeprefix(city) for key in keys for city in self._prefixes if key.startswith(city)]
        return [key for key in dict.fromkeys((*keys, *map(spoken_key, keys))) if len(key) > 1]

    def _overlapping(self, note: SightNote) -> list[Place]:
        own = [name_key(name) for name in (note.zh, note.en, note.local) if name]
        alike = (key for key in self._by_key for name in own if key in name or name in key)
        return [place for key in alike for place in self._by_key[key]]

    @staticmethod
    def _of_its_kind(note: SightNote, places: Iterable[Place]) -> list[Place]:
        """The places whose main category matches the note, so that a lake cruise is not the lake."""
        return [p for p in places if not (main := main_category(p.categories)) or main.id in note.kinds]


def _restaurant(spot: FoodSpot, kitchens: Sequence[Place]) -> Place | None:
    here = Point(*spot.at)
    near = [p for p in kitchens if abs(p.lat - here.lat) < 0.005 and distance_km(p, here) <= RESTAURANT_KM]
    keys = [name_key(name) for name in (spot.zh, spot.en, spot.local, *spot.also) if name]
    alike = [p for p in near if any(key in fold(p.name) or key == name_key(p.name) for key in keys)]
    return min(alike, key=lambda place: distance_km(place, here), default=None)


def _known(kinds: Iterable[str]) -> list[str]:
    return [kind for kind in kinds if kind in all_categories()]
