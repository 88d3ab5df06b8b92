"""One clause of a comment, as a form in data/comments.yaml has taken it apart."""

import datetime as dt
import re
from collections.abc import Callable
from dataclasses import dataclass

from roadcrew.errors import OpenQuestion
from roadcrew.tables import Phrases
from roadcrew.trip.brief.edits import Edit, Remark
from roadcrew.trip.plan import Item, Plan
from roadcrew.trip.revise.comments import phrasing as ph
from roadcrew.trip.revise.comments.subjects import items_meant
from roadcrew.trip.revise.phrases import phrases
from roadcrew.trip.words import Words
from roadcrew.world.lexicon import fold

MOST_OFFERED = 8


@dataclass(frozen=True)
class Clause:
    text: str
    about: Remark
    plan: Plan
    today: dt.date
    insists: bool
    day: int | None = None  # the last one that the comment has named
    match: re.Match[str] | None = None

    @property
    def what(self) -> str:
        """The thing to change."""
        return self.part("what")

    @property
    def to(self) -> str:
        """What it should become."""
        return self.part("to")

    @property
    def say(self) -> Phrases:
        return phrases(self.plan.request.language)

    def part(self, name: str) -> str:
        span = ph.group(self.match, name) if self.match else None
        return self.text[slice(*span)].strip() if span else ""

    def says(self, key: str) -> bool:
        return bool(ph.pattern(key).search(fold(self.text)))

    def day_in(self, words: str) -> int | None:
        """A weekday or a date that the trip lacks must not be taken for "any day"."""
        number, named = ph.day_number(words, self.plan), ph.pattern("day").search(fold(words))
        if named and number is None:
            raise OpenQuestion(self.say("not_in_trip", words=words[slice(*named.span())]))
        return number

    def number_of_day(self, item: Item) -> int:
        return next(n for n, day in enumerate(self.plan.days, 1) if item in day.items)

    def items(self, words: str, many: bool = False) -> list[Item]:
        items = items_meant(words, self.plan, self.about.targets)
        is_vague = len(items) > 1 and ph.role_in(words) and not all(i.id in self.about.targets for i in items)
        if is_vague and self.day:  # "swap lunch and dinner on day 2"
            items = [item for item in items if self.number_of_day(item) == self.day] or items
        if is_vague and len(items) > 1 and not many:
            raise self.which(items)
        return items

    def subject(self) -> list[Item]:
        """Chinese may put it on either side of the verb."""
        after = self.text[self.match.end() :] if self.match else ""
        return self.items(f"{self.what} {self.to} {after}".strip())

    def which(self, items: list[Item]) -> OpenQuestion:
        words = Words(self.plan.request.language)
        names = [f"{words.short_name(item.place)} ({item.id})" for item in items[:MOST_OFFERED] if item.place]
        return OpenQuestion(self.say("which", names=words.listing(names, "or")))


Reader = Callable[[Clause], list[Edit]]
