"""Wishes about food, resolved against a city's places and its notes."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from roadcrew.trip.brief import Request
from roadcrew.trip.brief.wishes import EatWish
from roadcrew.world.annotating import dish_name
from roadcrew.world.categories import mentions, serves
from roadcrew.world.names import find_named, name_key
from roadcrew.world.notes import Course, DishNote, Notes
from roadcrew.world.place import Place
from roadcrew.world.survey import Survey

TEA_KINDS = ("teahouse", "cafe", "dessert", "drinks")


@dataclass(frozen=True, eq=False)
class Craving:
    """A restaurant, a dish or a cuisine to be had once, perhaps at one meal."""

    place: Place | None = None
    dish: str = ""  # as it is to be shown
    spellings: tuple[str, ...] = ()  # of the dish, folded
    category: str = ""  # the cuisine asked for, or that of the dish
    course: Course | None = None
    date: dt.date | None = None
    must: bool = False
    wish: str = ""  # its id

    def is_met_by(self, place: Place) -> bool:
        if self.place:
            return place.name == self.place.name and place.lat == self.place.lat
        return serves_dish(place, self.spellings) if self.dish else serves(place, self.category)

    def suits(self, course: Course, date: dt.date) -> bool:
        return self.course in (None, course) and self.date in (None, date)


def cravings(wishes: Sequence[EatWish], request: Request, survey: Survey) -> Iterator[Craving]:
    """The food wishes. A name that is no known restaurant is a dish, if notes or categories know it."""
    food = [place for place in survey.places if place.kind == "food"] if wishes else []
    for wish in wishes:
        date = wish.falls_on(request.start)
        plain = Craving(category=wish.category, course=wish.meal, date=date, must=wish.must, wish=wish.id)
        words = wish.dish or wish.place
        if words and (wish.dish or is_a_dish(words, survey.notes)):
            yield dish_craving(words, survey.notes, request, plain)
        elif place := find_named(words, food) if words else None:
            yield Craving(place, course=wish.meal, date=date, must=True, wish=wish.id)
        elif wish.category:
            is_for_tea = wish.category in TEA_KINDS and not wish.meal
            yield replace(plain, course="tea") if is_for_tea else plain


def dish_craving(words: str, notes: Notes | None, request: Request, plain: Craving) -> Craving:
    note = noted_dish(words, notes)
    shown = dish_name(note, notes, request.language) if note and notes else words
    kinds = (*(note.kinds if note else ()), *(id for *_, id in mentions(words)), plain.category)
    is_a_side = note and {"lunch", "dinner"}.isdisjoint(note.courses)
    course = plain.course or (note.courses[0] if note and is_a_side else None)
    names = (name_key(words), *(spellings_of(note) if note else ()))
    return Craving(None, shown, names, kinds[0], course, plain.date, plain.must, plain.wish)


def noted_dish(words: str, notes: Notes | None) -> DishNote | None:
    key = name_key(words)
    alike = (d for d in notes.dishes if any(key in name for name in spellings_of(d))) if notes else iter(())
    return next(alike, None) if len(key) > 1 else None


def spellings_of(dish: DishNote) -> tuple[str, ...]:
    return tuple(name_key(name) for name in (dish.zh, dish.en, dish.local) if name)


def serves_dish(place: Place, spellings: Sequence[str]) -> bool:
    """Whether the place's name, menu or tags mention the dish."""
    menu = "|".join(map(name_key, (place.name, *place.names.values(), *place.dishes, *place.tags)))
    return any(spelling in menu for spelling in spellings)


def is_a_dish(words: str, notes: Notes | None) -> bool:
    return bool(noted_dish(words, notes)) or any(
        end - start == len(words) for start, end, _ in mentions(words)
    )
