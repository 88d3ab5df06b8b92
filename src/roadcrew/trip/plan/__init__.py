"""A trip, as it is stored, printed with --json and rendered. All its prose is in the request's language."""

import datetime as dt
from collections.abc import Iterator
from typing import Any, Literal, Self

from pydantic import Field

from roadcrew.trip.brief import Brief, Request, brief_of, request_of
from roadcrew.trip.brief.edits import Tone as Tone
from roadcrew.world.clock import Clock
from roadcrew.world.leg import Leg
from roadcrew.world.money import Cost, Money, Rate
from roadcrew.world.notes import Course
from roadcrew.world.place import City, Photo, Place
from roadcrew.world.survey import Credit, Occasion, Passage, Weather
from roadcrew.world.value import Value

ItemKind = Literal[
    "journey", "transfer", "sight", "meal", "hotel", "fixed"
]  # fixed: an appointment, or kept hours


class Item(Value):
    """One line of the timetable.

    Times are local. A journey's are as on a ticket, each in its own end's zone, so `end` may precede
    `start`. A hotel item starts on getting back for the night, and ends at 24:00 or later.
    """

    id: str
    kind: ItemKind
    start: Clock
    end: Clock
    why: str = ""
    place: Place | None = None  # of a sight, a meal or a hotel
    leg: Leg | None = None  # of a journey or a transfer
    cost: Cost  # in the currency that it is paid in
    meal: Course | None = None
    tips: tuple[str, ...] = ()  # practical notes: unknown hours, leave the bags, be at the gate by then
    pause: str = ""  # explains the free time before this item
    locked: bool = False
    edited: bool = False  # `why` is in the user's own words
    title: str = ""  # of a fixed item
    wish: str = ""  # the id of the wish that it is there for
    resumes: bool = False  # the visit goes on after a meal inside, on the same ticket
    book: str = ""  # how to book it and how early, in the local expert's words


class Day(Value):
    date: dt.date
    items: tuple[Item, ...]
    city: City  # where the day's visits are
    title: str = ""
    summary: str = ""
    weather: Weather | None = None
    occasions: tuple[Occasion, ...] = ()

    @property
    def visits(self) -> list[Item]:
        """Its sights. One that is resumed after a meal inside is a single item, from entering to leaving."""
        visits: list[Item] = []
        for item in self.items:
            if item.resumes and visits:
                visits[-1] = visits[-1].but(end=item.end)
            elif item.kind == "sight":
                visits.append(item)
        return visits


class Unmet(Value):
    """A wish that the plan does not meet, or that the data cannot confirm."""

    # "budget", "days", "transport", "meals", a category id, or the user's own words
    wish: str
    reason: str
    remedy: str = ""  # the smallest change that would meet it
    unverified: bool = False  # it may well be met, but no source says
    shortfall: Money | None = None  # of the budget


Cause = Literal["shut", "out_of_season", "strenuous", "too_dear", "vetoed", "no_time", "passed"]


class Omission(Value):
    """A sight that a first visit must have, and that the plan does not."""

    key: str  # the place's
    name: str
    cause: Cause
    reason: str


class JudgedWish(Value):
    """How the plan stands to one wish of its brief."""

    id: str  # the wish's
    quote: str  # the traveller's words, or `label` if there were none
    status: Literal["met", "unmet", "unverified"]
    reason: str
    label: str = ""  # the wish as it was understood
    must: bool = True


class BudgetLine(Value):
    """One kind of item added up, in the total's currency."""

    kind: ItemKind
    sourced: Money
    estimated: Money


class Packing(Value):
    id: str  # a key of the packing table, such as "umbrella"
    text: str


class Guide(Value):
    """The local expert's pages on one city."""

    city: City
    passages: tuple[Passage, ...] = ()
    dishes: tuple[str, ...] = ()
    dish_photos: dict[str, Photo] = Field(default_factory=dict)  # by dish
    also_see: tuple[str, ...] = ()  # worth knowing of, but not in the timetable
    dish_notes: dict[str, str] = Field(default_factory=dict)  # what each dish is
    usual_highs: tuple[int, ...] = ()  # °C by day in each month, from the notes


class Candidate(Value):
    """One row of the city selector's table. None is unknown."""

    city: City
    score: float
    chosen: bool
    weather: str = ""
    season: str = ""  # holidays and events on the dates
    travel: Leg | None = None
    fare: Money | None = None  # a person, one way
    daily_cost: Money | None = None  # a person
    sights: int | None = None
    suited: int | None = None  # sights that serve the interests
    note: str = ""


class Choice(Value):
    candidates: tuple[Candidate, ...]
    reason: str
    answered_by: str = "code"  # or agent, or fallback


class Finding(Value):
    rule: int  # its number in docs/checker.md
    message: str
    date: dt.date | None = None
    item: str | None = None


class Verdict(Value):
    problems: tuple[Finding, ...] = ()
    notices: tuple[Finding, ...] = ()  # flagged, but no reason to fail: unknown hours, a declared shortfall

    @property
    def passed(self) -> bool:
        return not self.problems


class UsageSummary(Value):
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0


class Settings(Value):
    """What a revision inherits."""

    data: tuple[str, ...] = ()
    model: str = "none"
    offline: bool = False
    today: dt.date


class Plan(Value):
    format: Literal[1] = 1
    id: str
    version: int = 1
    request: Request
    days: tuple[Day, ...]
    total: Money  # in the budget's currency, else the origin's, else the destination's
    unmet: tuple[Unmet, ...] = ()
    assumptions: tuple[str, ...] = ()
    usage: UsageSummary = UsageSummary()

    title: str = ""
    summary: str = ""
    tone: Tone = "plain"
    warnings: tuple[str, ...] = ()  # read before going: model-written notes, sources that failed, crowds
    budget: tuple[BudgetLine, ...] = ()
    rates: tuple[Rate, ...] = ()  # from each item's currency to the total's
    packing: tuple[Packing, ...] = ()
    book_ahead: tuple[str, ...] = ()
    guides: tuple[Guide, ...] = ()
    choice: Choice | None = None
    credits: tuple[Credit, ...] = ()
    verdict: Verdict | None = None
    answered_by: dict[str, str] = Field(default_factory=dict)  # step -> agent, code or fallback
    settings: Settings
    # `request` is its view. A plan that was stored without one gets it from there.
    brief: Brief = Field(default_factory=lambda fields: brief_of(fields["request"]))
    wishes: tuple[JudgedWish, ...] = ()
    advice: tuple[str, ...] = ()  # the concierge's, for this traveller
    minor_warnings: tuple[str, ...] = ()  # those of `warnings` that are about what data files lost
    left_out: tuple[Omission, ...] = ()
    if_wet: dict[dt.date, Place] = Field(default_factory=dict)  # an indoor sight for each outdoor day
    paid: Money | None = None  # the part of `total` that is paid already, if any item is

    def but(self, **changes: Any) -> Self:
        """Changing the brief changes the request, and the other way round."""
        if "request" not in changes and "brief" in changes:
            changes["request"] = request_of(changes["brief"], self.request.read_by)
        elif "brief" not in changes and "request" in changes:
            changes["brief"] = brief_of(changes["request"])
        return super().but(**changes)

    @property
    def is_designed(self) -> bool:
        """Whether the local expert, who read the traveller's own words, laid out the days."""
        return self.answered_by.get("schedule") == "agent"

    def is_unmeant(self, leg: Leg) -> bool:
        """Whether a wish for one mode was not about this journey, as with "the train between the two"."""
        is_met = any(item.leg and item.leg.mode == self.request.transport for _, item in self.walk("journey"))
        return is_met and leg.mode != self.request.transport and len({day.city.id for day in self.days}) > 1

    def walk(self, *kinds: ItemKind) -> Iterator[tuple[Day, Item]]:
        """The items of these kinds, or of every kind, in order and each with its day."""
        return ((day, item) for day in self.days for item in day.items if not kinds or item.kind in kinds)
