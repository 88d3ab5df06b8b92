"""A week of lunches as it is ordered, printed with --json and stored. Its days are shaped like a trip's."""

import datetime as dt
from typing import Any, Literal

from pydantic import Field

from roadcrew.trip.brief import Brief
from roadcrew.trip.plan import Item, Unmet, UsageSummary, Verdict
from roadcrew.trip.plan.store import new_plan_id
from roadcrew.world.clock import Clock
from roadcrew.world.money import Money
from roadcrew.world.names import language_of
from roadcrew.world.place import City, Place
from roadcrew.world.survey import Credit, Weather
from roadcrew.world.value import Language, Value


class LunchOrder(Value):
    """Plain data, so that a run can be resumed or sent to a worker."""

    id: str = Field(default_factory=new_plan_id)
    near: str
    budget: str = ""  # a person: "20-50", "50" or "€15"
    walk: int = 10  # minutes, one way
    start: dt.date | None = None
    at: str = "12:00"
    break_minutes: int = 60
    wishes: str = ""  # diets, dislikes and allergies, in the user's words
    liked: tuple[str, ...] = ()
    disliked: tuple[str, ...] = ()
    language: Language | None = None
    data: tuple[str, ...] = ()
    offline: bool = False
    today: dt.date = Field(default_factory=dt.date.today)
    currency: str = ""  # of a budget that names none; by default the local one
    revises: str = ""  # the id of a week. Its wishes still hold, and its days stay where they can.
    comment: str = ""  # on that week
    swap: tuple[dt.date, ...] = ()  # days that are to get another place
    forget: tuple[str, ...] = ()  # wishes, likes, dislikes and allergies, by id or by name

    @property
    def text(self) -> str:
        """All that there is to read."""
        return "\n".join(filter(None, (self.wishes.strip(), self.comment.strip())))

    @property
    def spoken(self) -> Language:
        written = f"{self.near} {self.wishes} {self.budget}"
        return self.language or ("zh" if language_of(written) == "zh" else "en")


class Wishes(Value):
    """A view of the brief."""

    diets: tuple[str, ...] = ()  # category ids, as are `avoid` and `likes`
    avoid: tuple[str, ...] = ()
    likes: tuple[str, ...] = ()
    avoid_words: tuple[str, ...] = ()  # ingredients, looked for in the names of places and dishes
    allergies: tuple[str, ...] = ()  # in the user's words
    unread: tuple[str, ...] = ()


class LunchRequest(Value):
    language: Language
    workplace: Place
    city: City
    start: dt.date
    dates: tuple[dt.date, ...]  # the workdays among the seven days from `start`
    at: Clock
    break_minutes: int
    walk: int
    lowest: Money | None = None
    budget: Money | None = None
    wishes: Wishes = Wishes()
    brief: Brief = Brief(language="en")
    liked: tuple[str, ...] = ()  # now and in earlier weeks
    disliked: tuple[str, ...] = ()
    resting: tuple[str, ...] = ()  # last week's places


class Backup(Value):
    place: Place
    walk: int


class Meal(Item):
    """Its cost is an estimate where `place.price` is unknown."""

    place: Place
    walk: int  # minutes each way, estimated from the straight line
    order: str = ""
    backup: Backup | None = None
    is_picked: bool = False  # whether `why` is the picker's
    links: tuple[str, ...] = ()  # the reviews and menus that the picker read


class LunchDay(Value):
    date: dt.date
    items: tuple[Meal]
    weather: Weather | None = None


class Week(Value):
    format: Literal[1] = 1
    id: str
    version: int = 1
    title: str
    request: LunchRequest
    days: tuple[LunchDay, ...]  # a workday with no place is left out, and told in `unmet`
    total: Money
    balance: str = ""
    unmet: tuple[Unmet, ...] = ()
    assumptions: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    credits: tuple[Credit, ...] = ()
    verdict: Verdict | None = None
    answered_by: dict[str, str] = Field(default_factory=dict)
    usage: UsageSummary = UsageSummary()
    revises: str = ""  # the id of the version before
    changes: tuple[str, ...] = ()  # from it
    data: tuple[str, ...] = ()  # the files that it was planned from

    def revision(self, **changed: Any) -> LunchOrder:
        """An order for its next version. `changed` is any of an order's fields."""
        request, budget = self.request, self.request.budget
        ends = "-".join(f"{one.amount.normalize():f}" for one in (request.lowest, budget) if one)
        same = request.model_dump(include={"walk", "start", "at", "break_minutes", "language"})
        same |= {"near": request.workplace.name, "budget": f"{ends} {budget.currency}" if budget else ""}
        return LunchOrder.model_validate(same | {"data": self.data, "revises": self.id} | changed)
