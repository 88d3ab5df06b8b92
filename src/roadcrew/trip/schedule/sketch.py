"""A sketch: the days as ordered places. trip/propose/ makes one."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from roadcrew.trip.brief.wishes import VisitWish
from roadcrew.trip.research.cravings import Craving
from roadcrew.trip.research.shortlist import Pick
from roadcrew.world.leg import JourneyMode, LocalMode
from roadcrew.world.money import Money
from roadcrew.world.names import name_key
from roadcrew.world.notes import Course, DayPart
from roadcrew.world.place import Place


@dataclass(frozen=True, eq=False)
class SketchStop:
    pick: Pick
    part: DayPart | None = None  # else its note's
    minutes: int | None = None
    wish: VisitWish | None = None  # which it has to meet, with its day and its hour

    @property
    def place(self) -> Place:
        return self.pick.place

    @property
    def name(self) -> str:
        """The folded name, so that two spellings are one stop. A second visit has a name of its own."""
        return name_key(self.place.name) + "+" * bool(self.wish and self.wish.again)


@dataclass(frozen=True)
class TimedStop:
    """A visit, a meal or, with no place, a call at the hotel."""

    start: int
    minutes: int
    place: Place | None = None
    sight: SketchStop | None = None
    course: Course | None = None
    by: LocalMode | None = None  # how to get there
    line: str = ""
    tip: str = ""
    wish: str = ""  # its id
    price: Money | None = None  # a person
    reduced: tuple[Decimal, ...] = ()  # the prices of those who pay less
    book: str = ""  # how, and how early


@dataclass(frozen=True)
class SketchDay:
    stops: tuple[SketchStop, ...] = ()
    title: str = ""
    timed: tuple[TimedStop, ...] = ()  # the whole day, if the local expert gave its times
    to_the_terminal: TimedStop | None = None
    takes_the_bags: bool = False  # on the last day, in place of going back for them


@dataclass(frozen=True)
class AdvisedJourney:
    """What the local expert says of a journey that is not booked. It is shown as an estimate."""

    mode: JourneyMode | None = None  # a train is the quick one
    departs: int | None = None
    minutes: int | None = None
    fare: Money | None = None
    start: Place | None = None
    end: Place | None = None


Travel = Mapping[int, AdvisedJourney]  # by the number of stays before the journey


@dataclass(frozen=True)
class Sketch:
    days: Mapping[dt.date, SketchDay]
    meals: tuple[Craving, ...] = ()  # those that matter; the solver chooses the rest
    beds: Mapping[str, Place] = field(default_factory=dict)  # by city id
    unplaced: tuple[SketchStop, ...] = ()  # wished for, though no day seemed to have room
    vetoes: Mapping[str, str] = field(default_factory=dict)  # why a sight is to stay out, by its key


@dataclass(frozen=True)
class Misfit:
    """A stop of a sketch that cannot be kept on its day."""

    date: dt.date
    place: Place
    reason: Literal["shut", "no_time", "too_many", "unwanted", "twice", "other_day"]
