"""What the reader makes of one message."""

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from roadcrew.errors import OpenQuestion
from roadcrew.trip.brief import Brief, Change
from roadcrew.trip.brief.edits import Edit, Remark
from roadcrew.trip.brief.request import ReadBy
from roadcrew.trip.plan import Plan
from roadcrew.world.atlas import Atlas
from roadcrew.world.clock import Clock
from roadcrew.world.place import Place
from roadcrew.world.value import Value


class Option(Value):
    """An answer that a question offers, and what choosing it does."""

    label: str
    change: Change = Change()
    edits: tuple[Edit, ...] = ()


class Question(Value):
    """The crew's own. "Yes" takes its only option. A bare number or name is what it is `about`."""

    text: str
    about: Literal["", "origin", "destinations", "start", "days", "people"] = ""
    options: tuple[Option, ...] = ()
    is_refusal: bool = False  # what was said cannot be planned: an unknown city, a past date


class Whereabouts(Value):
    """Where travellers on the road are now. The rest of that day is planned again, and the past is kept."""

    day: int
    at: Clock
    place: str = ""  # an item's id, or a name
    raining: bool = False


class Reading(Value):
    change: Change = Change()  # to the brief, with the doubts
    edits: tuple[Edit, ...] = ()  # to the stops and the words of the plan
    query: str = ""  # the traveller's question, in their words
    question: Question | None = None
    command: Literal["undo", "never_mind"] | None = None
    now: Whereabouts | None = None
    read_by: ReadBy = "code"


@dataclass(frozen=True)
class Meals:
    """A week of meals from the brief's start, in place of a trip. An edit names a day by its ISO date."""

    places: Sequence[Place] = ()  # to eat at
    planned: Mapping[dt.date, str] = field(default_factory=dict)  # the name of each day's place


@dataclass(frozen=True)
class Situation:
    """What a message is read against."""

    brief: Brief
    today: dt.date  # the traveller's own
    plan: Plan | None = None
    asked: Question | None = None  # last, and not yet answered
    about: Remark | None = None  # the stops that are selected or marked
    currency: str = ""  # of a sum that names none
    atlas: Atlas | None = None  # knows the destination's places, and towns that the gazetteer lacks
    meals: Meals | None = None


class Unanswered(OpenQuestion):
    """Holds all that was said so far. Give both back with the answer, and nothing is lost."""

    def __init__(self, question: Question, brief: Brief) -> None:
        super().__init__(question.text)
        self.question, self.brief = question, brief
