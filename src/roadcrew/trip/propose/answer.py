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
    book: str = ""
    outside: bool = False
    new: UnlistedPlace | None = None


class ProposedDay(BaseModel, defer_build=True):
    day: int
    title: str = ""
    stops: list[ProposedStop]
    to_station: Literal["transit", "taxi"] | None = None
    takes_bags: bool = False


class ProposedStay(BaseModel, defer_build=True):
    area: str
    lat: float
    lon: float
    price: float
    hostel: bool = False
    why: str = ""


class Veto(BaseModel, defer_build=True):
    place: str
    why: str


class Proposal(BaseModel, defer_build=True):
    travel_by: Literal["train", "slow train", "flight", "coach"] | None = None
    leaves_home: str = ""
    leaves_for_home: str = ""
    stay: list[ProposedStay] = []
    days: list[ProposedDay]
    skip: list[Veto] = []

    def mended(self, answer: "Proposal") -> "Proposal":
        """With whatever the answer gives again."""
        days = {day.day: day for day in (*self.days, *answer.days)}
        given = {name: value for name, value in answer if value}
        return self.model_copy(update=given | {"days": list(days.values()), "skip": self.skip + answer.skip})
