"""A week of lunches and a story, as the page shows them."""

import datetime as dt

from roadcrew.lunch.view import WeekView
from roadcrew.story.story import StorySection
from roadcrew.world.value import Language, Value


class LunchAsked(Value):
    near: str
    budget: str
    walk: int
    start: dt.date | None
    at: str
    break_minutes: int
    wishes: str


class Lunches(Value):
    view: WeekView
    language: Language
    places: tuple[str, ...]  # each day's, by the name that a like or a dislike takes
    asked: LunchAsked


class Tale(Value):
    title: str
    language: Language
    sections: tuple[StorySection, ...]
    counted: int  # words in English, characters in Chinese
    problems: tuple[str, ...]  # the checks that it failed
    notes: tuple[str, ...]
