"""The shape of the local expert's answer."""

from typing import Literal

from pydantic import BaseModel

from roadcrew.world.notes import Course


class UnlistedPlace(BaseModel, defer_build=True):
    lat: float
    lon: float
    kinds: list[str] = []
    hours: str = ""
    local: str = ""


class ProposedStop(BaseModel, defer_build=True):
    at: str = ""
    place: str
    minutes: int = 0
    meal: Course | None = None
    dishes: list[str] = []
    by: Literal["walk", "transit", "taxi"] | None = None
    line: str = ""
    note: str = ""
    wish: str = ""
    price: float | None = None
    reduced: list[float] = []
    book: str = ""
    outside: bool = False
    new: UnlistedPlace | None = None


class ProposedDay(BaseModel, defer_build=True):
    day: int
    title: str = ""
    stops: list[ProposedStop]
    takes_bags: bool = False


class ProposedStay(BaseModel, defer_build=True):
    area: str
    lat: float
    lon: float
    price: float
    hostel: bool = False
    why: str = ""


class ProposedPoint(BaseModel, defer_build=True):
    name: str
    lat: float
    lon: float


class ProposedJourney(BaseModel, defer_build=True):
    number: int
    by: Literal["train", "slow train", "flight", "coach"] | None = None
    leaves: str = ""
    minutes: int | None = None
    fare: float | None = None
    start: ProposedPoint | None = None
    end: ProposedPoint | None = None


class Veto(BaseModel, defer_build=True):
    place: str
    why: str


class Proposal(BaseModel, defer_build=True):
    journeys: list[ProposedJourney] = []
    located: list[ProposedPoint] = []
    stay: list[ProposedStay] = []
    days: list[ProposedDay] = []
    skip: list[Veto] = []

    def mended(self, answer: "Proposal") -> "Proposal":
        """This answer, with each part that a later answer gives replaced."""
        days = {day.day: day for day in (*self.days, *answer.days)}
        journeys = {one.number: one for one in (*self.journeys, *answer.journeys)}
        return Proposal(
            journeys=list(journeys.values()),
            located=answer.located + self.located,
            stay=answer.stay + self.stay,
            days=list(days.values()),
            skip=self.skip + answer.skip,
        )
