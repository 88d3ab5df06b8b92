"""What the traveller asked for."""

import datetime as dt
from math import ceil
from typing import Literal

from roadcrew.trip.clock import Clock
from roadcrew.world.leg import JourneyMode, LocalMode
from roadcrew.world.money import Money
from roadcrew.world.place import City
from roadcrew.world.value import Language, Value

MAX_DAYS = 30
MAX_PEOPLE = 50

Pace = Literal["relaxed", "normal", "packed"]


class Request(Value):
    text: str
    language: Language
    origin: City | None = None
    destinations: tuple[City, ...] = ()  # in the order of travel, or the candidates if `choose`
    choose: bool = False  # the user asks which one to visit
    region: str = ""  # the province, state or country that `destinations` were picked from
    stay_days: tuple[int, ...] = ()  # a figure for each destination, where the user shared the days out
    start: dt.date
    days: int | None = None  # None only while `question` is open
    people: int = 1  # children and seniors included
    children: int = 0
    seniors: int = 0
    rooms: int | None = None  # None unless stated; see `rooms_needed`
    budget: Money | None = None  # for the whole party and trip
    style: Literal["thrifty", "comfortable", "luxury"] | None = None  # 穷游, "money is no object"
    transport: JourneyMode | None = None
    avoid_transport: tuple[JourneyMode | LocalMode, ...] = ()
    pace: Pace = "normal"

    # Ids from world/categories.
    interests: tuple[str, ...] = ()
    cuisines: tuple[str, ...] = ()
    diets: tuple[str, ...] = ()  # every meal must suit these: vegetarian, halal
    hotel_wishes: tuple[str, ...] = ()
    avoid: tuple[str, ...] = ()  # of sights, food and hotels alike

    # Names, as the user wrote them.
    must_see: tuple[str, ...] = ()
    must_eat: tuple[str, ...] = ()
    avoid_places: tuple[str, ...] = ()
    booked_hotel: str = ""
    stay_near: str = ""

    arrival: Clock | None = None  # at the destination, on the first day
    departure: Clock | None = None  # from it, on the last day
    home_by: Clock | None = None  # back at the origin, on the last day
    not_before: Clock | None = None  # no day sets out earlier
    other_wishes: tuple[str, ...] = ()  # the user's words, for wishes that no field above can hold
    assumptions: tuple[str, ...] = ()  # each default taken, as a sentence in `language`
    question: str | None = None  # the one thing still needed, in `language`
    read_by: Literal["code", "agent", "fallback"] = "code"  # "code" if no model was asked

    @property
    def dates(self) -> tuple[dt.date, ...]:
        return tuple(self.start + dt.timedelta(days=n) for n in range(self.days or 0))

    @property
    def rooms_needed(self) -> int:
        """As stated, or two adults a room, with one child sharing."""
        return self.rooms or max(ceil((self.people - self.children) / 2), ceil(self.people / 3))
