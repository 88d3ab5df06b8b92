"""What a brief means for lunches."""

import datetime as dt
from collections.abc import Iterable

from roadcrew.lunch.week import Wishes
from roadcrew.lunch.words import pattern
from roadcrew.trip.brief import Brief
from roadcrew.trip.brief.wishes import AnyWish, AvoidWish, DietWish, EatWish, OtherWish
from roadcrew.world.categories import all_categories, label
from roadcrew.world.lexicon import fold
from roadcrew.world.value import Language


def wishes_of(brief: Brief, date: dt.date | None = None) -> Wishes:
    """Those for the whole week, and with a date also what is ruled out on that day."""
    avoided = [wish for wish in brief.of(AvoidWish) if wish.date in (None, date) and not wish.place]
    vegan = [wish for wish in brief.of(DietWish) if pattern("vegan").search(fold(wish.quote))]
    return Wishes(
        diets=_distinct(wish.category for wish in brief.of(DietWish)),
        avoid=_distinct(wish.category for wish in avoided),
        likes=_distinct(wish.category for wish in brief.of(EatWish) if not wish.date),
        avoid_words=_distinct(fold(wish.dish) for wish in avoided),
        allergies=_distinct(food_of(wish, brief.language) for wish in avoided if wish.allergy),
        # The sources tell vegetarian places, and no more.
        unread=_distinct(wish.quote for wish in (*brief.of(OtherWish), *vegan)),
    )


def brief_of(wishes: Wishes, language: Language) -> Brief:
    """For a week that was stored without one."""
    found: list[AnyWish] = [
        *(DietWish(category=id) for id in wishes.diets),
        *(AvoidWish(category=id) for id in wishes.avoid),
        *(EatWish(category=id, must=False) for id in wishes.likes),
        *(AvoidWish(dish=word[:200]) for word in wishes.avoid_words if word not in wishes.allergies),
        *(allergy_to(word[:200]) for word in wishes.allergies),
        *(OtherWish(quote=words) for words in wishes.unread),
    ]
    return Brief(language=language, wishes=tuple(found))


def allergy_to(food: str) -> AvoidWish:
    """`food` is a category's id, or the user's word."""
    is_a_category = food in all_categories()
    return AvoidWish(category=food * is_a_category, dish=food * (not is_a_category), allergy=True)


def allergens(wishes: Iterable[AnyWish]) -> list[str]:
    """Each as `allergy_to` takes it."""
    told = (wish for wish in wishes if isinstance(wish, AvoidWish) and wish.allergy)
    return [food for wish in told for food in (wish.dish, wish.category) if food]


def food_of(wish: AvoidWish | EatWish, language: Language) -> str:
    return wish.place or wish.dish or label(wish.category, language)


def _distinct(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, words)))
