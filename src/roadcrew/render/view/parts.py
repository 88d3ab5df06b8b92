"""What a guide shows, as finished text in the reader's language. Every format only lays this out."""

from typing import Literal

from roadcrew.trip.plan import ItemKind, Tone
from roadcrew.world.place import Standing
from roadcrew.world.value import Language, Value


class Fact(Value):
    text: str
    estimate: bool = False  # or unknown: either way, no source vouches for it
    link: str = ""  # always http or https


class Picture(Value):
    url: str  # its key in the artwork
    credit: Fact


class Row(Value):
    """One item of the timetable."""

    id: str
    kind: ItemKind
    number: str  # on the day's map; empty for a move
    time: str
    start: str = ""  # as stored, for finding the next stop
    until: str  # empty for a hotel
    time_is_estimate: bool = False  # a journey that no timetable vouches for
    label: str  # "Lunch", "Train"
    name: str
    local_name: str = ""  # as on the signs, where that differs
    address: str = ""
    standing: Standing = "sourced"
    badges: tuple[str, ...] = ()
    why: str = ""
    cost: Fact | None = None  # None for a walk
    facts: tuple[Fact, ...] = ()
    sources: tuple[Fact, ...] = ()
    tips: tuple[str, ...] = ()
    pause: str = ""
    link: Fact | None = None  # to a map, or to where it is booked
    photo: Picture | None = None


class DayView(Value):
    id: str  # the ISO date
    number: int
    label: str  # "Day 2"
    date: str
    city: str  # empty unless the trip has several
    zone: str = "UTC"
    title: str
    summary: str
    highlights: str
    weather: Fact
    occasions: tuple[Fact, ...]
    figures: tuple[str, ...]
    rows: tuple[Row, ...]


class Figure(Value):
    label: str
    value: str
    note: str = ""


class Entry(Value):
    text: str
    id: str = ""  # of a guide's passage
    lead: str = ""
    note: Fact | None = None
    photo: Picture | None = None  # of a dish


class Section(Value):
    id: str
    title: str
    style: Literal["list", "checks", "prose", "names", "small"]
    entries: tuple[Entry, ...]


class Bar(Value):
    label: str
    total: str
    sourced: str
    estimated: str
    sourced_share: float  # of the longest bar
    estimated_share: float


class BudgetView(Value):
    title: str
    bars: tuple[Bar, ...]
    total: Bar
    notes: tuple[str, ...]


class ChoiceRow(Value):
    cells: tuple[Fact, ...]
    chosen: bool
    note: str


class ChoiceView(Value):
    title: str
    reason: str
    columns: tuple[str, ...]
    rows: tuple[ChoiceRow, ...]


class VerdictView(Value):
    state: Literal["passed", "failed", "unchecked"]
    text: str
    problems: tuple[str, ...]


class GuideView(Value):
    id: str
    version: int
    language: Language
    tone: Tone
    title: str
    where: str
    dates: str
    summary: str
    photo: Picture | None
    figures: tuple[Figure, ...]
    verdict: VerdictView
    alerts: tuple[Section, ...]  # read before the days: unmet wishes and warnings
    choice: ChoiceView | None
    days: tuple[DayView, ...]
    guides: tuple[Section, ...]
    budget: BudgetView
    sections: tuple[Section, ...]  # after the budget
    labels: dict[str, str]
