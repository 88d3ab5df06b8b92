"""The planner's own sentences, in the request's language."""

import datetime as dt
import re
from collections.abc import Iterable
from typing import Literal

from babel.dates import format_date
from babel.lists import format_list

from roadcrew.tables import Phrases
from roadcrew.trip.plan import Tone
from roadcrew.world.categories import label
from roadcrew.world.money import Money, format_money
from roadcrew.world.names import display_name
from roadcrew.world.place import City, Place
from roadcrew.world.value import Language


class Words(Phrases):
    language: Language

    def __init__(self, language: Language, tone: Tone = "plain") -> None:
        super().__init__("roadcrew.trip", "phrases", language)
        self.tone = tone

    def __call__(self, key: str, /, **fields: object) -> str:
        toned = f"{key}_{self.tone}"
        return super().__call__(toned if self.tone != "plain" and toned in self else key, **fields)

    def date(self, date: dt.date) -> str:
        return format_date(date, self("date"), locale=self.language)

    def name(self, named: Place | City) -> str:
        return display_name(named, self.language)

    def short_name(self, place: Place) -> str:
        """Without the branch or the original spelling that follows in brackets."""
        return re.sub(r"(?<=.)\s*[(（][^()（）]*[)）]$", "", self.name(place))

    def money(self, money: Money) -> str:
        return format_money(money, self.language)

    def label(self, category: str) -> str:
        return label(category, self.language)

    def listing(self, things: Iterable[str], style: Literal["standard", "or"] = "standard") -> str:
        return format_list(list(things), style, locale=self.language)

    def sentences(self, *parts: str) -> str:
        return self("sentence_gap").join(part for part in parts if part)

    def area(self, kind: Literal["food", "hotel"], near: Place | City) -> Place:
        """A neighbourhood that stands in where the sources know no restaurant or hotel."""
        inner = near.address if isinstance(near, Place) and near.standing == "area" else ""
        around = inner or self.name(near)
        name = self(f"area_{kind}", place=around)
        return Place(
            name=name,
            names={self.language: name},
            lat=near.lat,
            lon=near.lon,
            source="estimate",
            kind=kind,
            standing="area",
            address=around,
        )
