"""What has been read so far, before defaults are taken and limits checked."""

import datetime as dt
from dataclasses import dataclass, field
from typing import Any

from babel.dates import format_date

from roadcrew.tables import Phrases
from roadcrew.world.place import City
from roadcrew.world.value import Language


@dataclass
class Draft:
    language: Language
    today: dt.date
    fields: dict[str, Any] = field(default_factory=dict)  # of Request
    assumptions: dict[str, str] = field(default_factory=dict)  # by the field that each is about
    question: str | None = None

    @property
    def origin(self) -> City | None:
        return self.fields.get("origin")

    @property
    def destinations(self) -> tuple[City, ...]:
        return tuple(self.fields.get("destinations", ()))

    def add(self, name: str, value: str) -> None:
        if value not in self.fields.get(name, ()):
            self.fields[name] = (*self.fields.get(name, ()), value)

    def overrule(self, corrections: dict[str, Any]) -> None:
        """What was assumed or asked about a field no longer holds once the user has set it."""
        self.fields |= corrections
        self.assumptions = {
            about: said for about, said in self.assumptions.items() if about not in corrections
        }
        if corrections.keys() & {"origin", "destinations"}:
            self.question = None
            self.assumptions.pop("strays", None)
        if "destinations" in corrections:
            self.fields["region"] = ""
            self.fields["choose"] = self.fields.get("choose", False) and len(self.destinations) > 1
        stays = self.fields.get("stay_days", ())
        if sum(stays) != self.fields.get("days") or (
            "destinations" in corrections and len(stays) != len(self.destinations)
        ):
            self.fields.pop("stay_days", None)

    def say(self, key: str, /, **values: object) -> str:
        return Phrases("roadcrew.trip.understand.rules", "phrases", self.language)(key, **values)

    def assume(self, about: str, key: str, /, **values: object) -> None:
        if isinstance(date := values.get("date"), dt.date):
            values["date"] = format_date(date, self.say("date"), locale=self.language)
        self.assumptions[about] = self.say(key, **values)
