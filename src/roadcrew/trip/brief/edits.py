"""The typed edits. Comments, marks, the editor agent and the web page all come down to these."""

import datetime as dt
from typing import Annotated, Literal

from pydantic import Field

from roadcrew.errors import InputError
from roadcrew.trip.brief.brief import MAX_PEOPLE
from roadcrew.trip.brief.wishes import DayNumber, Name, Pace
from roadcrew.world.clock import Clock
from roadcrew.world.leg import JourneyMode, LocalMode
from roadcrew.world.money import Money
from roadcrew.world.value import Value

LONGEST_COMMENT = 5000

Tone = Literal["plain", "lively"]
Prose = Annotated[str, Field(max_length=LONGEST_COMMENT)]


class Refusal(InputError):
    """An edit cannot be done. The message says why, and what could be done instead."""


class Replace(Value):
    """Another sight, restaurant or hotel: the one named, else the best of a category, else the next best."""

    op: Literal["replace"] = "replace"
    item: Name
    place: Name = ""
    category: Name = ""
    dish: Name = ""  # a restaurant that lists it comes first
    near: Name = ""  # a place that it should be close to
    price: Literal["cheaper", "dearer"] | None = None
    at_most: Money | None = None  # a person, or a room-night
    insist: bool = False  # take a place that no source has, as the user's own entry


class Add(Value):
    op: Literal["add"] = "add"
    place: Name = ""
    category: Name = ""
    dish: Name = ""
    day: DayNumber | None = None
    at: Clock | None = None
    around: Clock | None = None
    insist: bool = False


class Remove(Value):
    op: Literal["remove"] = "remove"
    item: Name


class Avoid(Value):
    """Rules a category out of the whole trip."""

    op: Literal["avoid"] = "avoid"
    category: Name
    is_allergy: bool = False


class Diet(Value):
    """Every meal has to suit it."""

    op: Literal["diet"] = "diet"
    category: Name


class KeepFree(Value):
    """No sight in these hours, on one day or on all."""

    op: Literal["keep_free"] = "keep_free"
    day: DayNumber | None = None
    start: Clock
    end: Clock
    at_hotel: bool = False  # and no meal or transfer either


class Travel(Value):
    """The way to make one journey or all of them, or to get about town."""

    op: Literal["travel"] = "travel"
    mode: Literal[JourneyMode, LocalMode]
    item: Name = ""
    avoid: bool = False  # any way but this


class Lighten(Value):
    """Takes a day's least sight out."""

    op: Literal["lighten"] = "lighten"
    day: DayNumber


class SwapDays(Value):
    op: Literal["swap_days"] = "swap_days"
    day: DayNumber
    other: DayNumber


class Move(Value):
    op: Literal["move"] = "move"
    item: Name
    day: DayNumber | None = None
    at: Clock | None = None  # exactly
    around: Clock | None = None  # as near as the day allows
    before: Name = ""  # another stop's id
    after: Name = ""


class Lock(Value):
    op: Literal["lock"] = "lock"
    item: Name
    locked: bool = True


class Resize(Value):
    op: Literal["resize"] = "resize"
    item: Name
    minutes: int = Field(ge=1, le=24 * 60)


class Reframe(Value):
    """Changes what holds for the whole trip."""

    op: Literal["reframe"] = "reframe"
    budget: Money | None = None
    pace: Pace | None = None
    start: dt.date | None = None
    days: DayNumber | None = None
    people: Annotated[int, Field(ge=1, le=MAX_PEOPLE)] | None = None
    not_before: Clock | None = None  # the time of setting out


class Rewrite(Value):
    """`text` is taken as it is. Without it the concierge writes anew, following `instruction`."""

    op: Literal["rewrite"] = "rewrite"
    target: Name = ""  # an item's id, a day's ISO date, "passage:G.P", or nothing for the plan
    part: Literal["text", "title"] = "text"
    text: Prose = ""
    instruction: Prose = ""


class Rephoto(Value):
    op: Literal["photo"] = "photo"
    item: Name
    url: Prose = ""  # with none, another is looked for
    remove: bool = False


class Retone(Value):
    op: Literal["tone"] = "tone"
    tone: Tone


StopEdit = Replace | Add | Remove | Avoid | Diet | Move | Lock | Resize
AnyEdit = StopEdit | Lighten | SwapDays | KeepFree | Travel | Reframe | Rewrite | Rephoto | Retone
Edit = Annotated[AnyEdit, Field(discriminator="op")]


class Remark(Value):
    """A comment, and what it is about."""

    comment: Prose
    targets: tuple[Name, ...] = ()  # as Rewrite.target
    part: Literal["", "text", "title", "photo"] = ""  # when a mark caught only that
    version: int | None = None  # of the PDF that was marked
