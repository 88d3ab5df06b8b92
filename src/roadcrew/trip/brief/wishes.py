"""The kinds of wish. Days count from 1, categories are ids from world/categories, names are as written."""

import datetime as dt
from hashlib import blake2s
from typing import Annotated, Literal

from pydantic import Field

from roadcrew.world.clock import Clock
from roadcrew.world.leg import JourneyMode, LocalMode
from roadcrew.world.money import Money
from roadcrew.world.names import name_key
from roadcrew.world.notes import Course, DayPart
from roadcrew.world.value import Value

MAX_DAYS = 30

Name = Annotated[str, Field(max_length=200)]
DayNumber = Annotated[int, Field(ge=1, le=MAX_DAYS)]
Pace = Literal["relaxed", "normal", "packed"]
Style = Literal["thrifty", "comfortable", "luxury"]
Moment = Literal["arrival", "departure", "home_by", "not_before"]
Subject = tuple[object, ...]


class BaseWish(Value):
    quote: str = ""  # the traveller's words; empty if it came from a form or a button
    must: bool = True  # else a liking

    @property
    def id(self) -> str:
        """The same for the same wish, however it was worded."""
        return blake2s(self.model_dump_json(exclude={"quote"}).encode(), digest_size=4).hexdigest()

    @property
    def subject(self) -> Subject:
        """What it is about. A later wish takes the place of an earlier one on the same subject."""
        return (self.id,)


class DatedWish(BaseWish):
    """A `day` moves with the trip's start, and a `date` does not. With neither, it is any or every day."""

    day: DayNumber | None = None
    date: dt.date | None = None

    def falls_on(self, start: dt.date) -> dt.date | None:
        return self.date or (start + dt.timedelta(self.day - 1) if self.day else None)


class VisitWish(DatedWish):
    """A named place, or one visit of a kind: "temples on day 1", "an afternoon in a sauna"."""

    type: Literal["visit"] = "visit"
    place: Name = ""
    category: Name = ""
    at: Clock | None = None
    part: DayPart | None = None
    before: Name = ""  # another place
    minutes: int | None = Field(None, ge=1, le=24 * 60)
    again: bool = False  # a second visit to a place that another wish names
    own: bool = False  # the traveller's own entry, if no source has it

    @property
    def subject(self) -> Subject:
        if not self.place:
            return ("visit", self.category, self.day, self.date)
        return ("again" if self.again else "place", name_key(self.place))


class InterestWish(BaseWish):
    """A kind of sight that they like."""

    type: Literal["interest"] = "interest"
    must: bool = False
    category: Name

    @property
    def subject(self) -> Subject:
        return ("kind", self.category)


class AvoidWish(DatedWish):
    """A place, a dish, or a kind of sight, food or hotel: none of it, or no more than `at_most`."""

    type: Literal["avoid"] = "avoid"
    place: Name = ""
    category: Name = ""
    dish: Name = ""
    at_most: int = Field(0, ge=0)
    allergy: bool = False

    @property
    def subject(self) -> Subject:
        if self.at_most or self.day or self.date:
            return ("limit", name_key(self.place), self.category, name_key(self.dish), self.day, self.date)
        if self.allergy:
            return ("allergy", self.category, name_key(self.dish))  # no liking overrules it
        return _subject(self.place, self.dish, self.category)


class EatWish(DatedWish):
    """A restaurant, a dish or a cuisine, perhaps at one meal."""

    type: Literal["eat"] = "eat"
    place: Name = ""
    dish: Name = ""
    category: Name = ""
    meal: Course | None = None

    @property
    def subject(self) -> Subject:
        if self.meal and (self.day or self.date):
            return ("meal", self.meal, self.day, self.date)
        return _subject(self.place, self.dish, self.category)


class DietWish(BaseWish):
    """Every meal has to suit it."""

    type: Literal["diet"] = "diet"
    category: Name


class Appointment(DatedWish):
    """A meeting or a timed ticket."""

    type: Literal["appointment"] = "appointment"
    title: Name = ""
    place: Name = ""
    start: Clock
    end: Clock
    ticket: bool = False  # for a sight, which it then stands for
    meal: Course | None = None  # if it is one, such as a table that is booked
    paid: bool = False
    price: Money | None = None  # for the party

    @property
    def subject(self) -> Subject:
        return ("appointment", self.day, self.date, self.start)


class BookedJourney(DatedWish):
    """Its times are as on the ticket. With no ends named, `direction` tells which journey it is."""

    type: Literal["journey"] = "journey"
    mode: JourneyMode | None = None
    direction: Literal["out", "onward", "home"] | None = None
    number: Name = ""  # of the train or the flight
    origin: Name = ""  # a station, an airport or a city
    destination: Name = ""
    departs: Clock | None = None
    arrives: Clock | None = None  # past 24:00 on a later date
    paid: bool = True
    price: Money | None = None  # for the party

    @property
    def subject(self) -> Subject:
        return ("journey", self.direction, name_key(self.origin), name_key(self.destination))


class BookedStay(DatedWish):
    """A hotel that is booked or named. Its day is the first night; with none, it follows the stay before."""

    type: Literal["stay"] = "stay"
    hotel: Name
    city: Name = ""
    address: Name = ""
    nights: DayNumber | None = None  # None is the rest of the time in its city
    check_in_by: Clock | None = None
    paid: bool = False
    price: Money | None = None  # for all rooms and nights

    @property
    def subject(self) -> Subject:
        return ("stay", name_key(self.hotel))


class FreeHours(DatedWish):
    """No sight in these hours, on one day or on all."""

    type: Literal["free"] = "free"
    start: Clock
    end: Clock
    at_hotel: bool = False  # and no meal or transfer either

    @property
    def subject(self) -> Subject:
        return ("free", self.day, self.date, self.start)


class Cap(BaseWish):
    """The most to spend: on the trip for the whole party, on a room for a night, or on a meal for one."""

    type: Literal["cap"] = "cap"
    amount: Money
    per: Literal["trip", "night", "meal"] = "trip"
    excludes: tuple[Literal["fares", "hotels"], ...] = ()
    # "2,000 a head" is a `rate` for `each` person. The brief works `amount` out, as the party changes too.
    rate: Money | None = None
    each: tuple[Literal["person", "day"], ...] = ()

    @property
    def subject(self) -> Subject:
        return ("cap", self.per)


class TransportWish(BaseWish):
    type: Literal["transport"] = "transport"
    mode: Literal[JourneyMode, LocalMode]
    in_town: bool = False  # else between cities
    avoid: bool = False
    slow: bool = False  # a slow train will do

    @property
    def subject(self) -> Subject:
        return ("transport", self.in_town, self.mode if self.avoid else None)


class RoomWish(BaseWish):
    """One of: a kind of hotel, a place to stay near, a bed."""

    type: Literal["room"] = "room"
    category: Name = ""
    near: Name = ""
    bed: Literal["double", "twin", "single", "family"] | None = None

    @property
    def subject(self) -> Subject:
        return ("kind", self.category) if self.category else ("room", "near" if self.near else "bed")


class PaceWish(DatedWish):
    type: Literal["pace"] = "pace"
    pace: Pace

    @property
    def subject(self) -> Subject:
        return ("pace", self.day, self.date)


class StyleWish(BaseWish):
    type: Literal["style"] = "style"
    style: Style

    @property
    def subject(self) -> Subject:
        return ("style",)


class TimeWish(BaseWish):
    """When they arrive, leave or have to be home, or the earliest that a day may set out."""

    type: Literal["time"] = "time"
    moment: Moment
    at: Clock
    terminal: Name = ""  # the airport or station of an arrival or a departure

    @property
    def subject(self) -> Subject:
        return ("time", self.moment)


class DestinationWish(BaseWish):
    """What sort of place to go to, when they ask where."""

    type: Literal["destination"] = "destination"
    climate: Literal["warm", "cool", "snowy"] | None = None
    within_minutes: int | None = Field(None, ge=1)  # of travel from the origin
    abroad: bool | None = None

    @property
    def subject(self) -> Subject:
        return ("destination",)


class OtherWish(BaseWish):
    """Anything else: its quote is all that there is of it."""

    type: Literal["other"] = "other"
    must: bool = False

    @property
    def id(self) -> str:
        return blake2s(self.quote.encode(), digest_size=4).hexdigest()


def _subject(place: str, dish: str, category: str) -> Subject:
    return ("place", name_key(place)) if place else ("dish", name_key(dish)) if dish else ("kind", category)


Booking = Appointment | BookedJourney | BookedStay
AnyWish = (
    VisitWish
    | InterestWish
    | AvoidWish
    | EatWish
    | DietWish
    | Booking
    | FreeHours
    | Cap
    | TransportWish
    | RoomWish
    | PaceWish
    | StyleWish
    | TimeWish
    | DestinationWish
    | OtherWish
)
Wish = Annotated[AnyWish, Field(discriminator="type")]
