"""What the receptionist understood, as the fields that the page shows and the user may correct."""

import datetime as dt

from roadcrew.trip.brief import Pace, Request
from roadcrew.world.categories import label
from roadcrew.world.leg import JourneyMode
from roadcrew.world.money import Money
from roadcrew.world.value import Value


class Understood(Value):
    origin: str
    destinations: tuple[str, ...]
    start: dt.date
    days: int | None
    people: int
    children: int = 0  # of the people
    budget: Money | None
    currency: str  # the one to offer for a budget
    pace: Pace
    transport: JourneyMode | None = None
    interests: tuple[str, ...]  # category ids
    must_see: tuple[str, ...]
    wishes: tuple[str, ...]  # the rest, in words
    assumptions: tuple[str, ...]


def understood(request: Request) -> Understood:
    wanted = (*request.cuisines, *request.diets, *request.hotel_wishes)
    unwanted = (*(label(one, request.language) for one in request.avoid), *request.avoid_places)
    priced = request.budget or request.origin or next(iter(request.destinations), None)
    return Understood(
        origin=request.origin.name if request.origin else "",
        destinations=tuple(city.name for city in request.destinations),
        start=request.start,
        days=request.days,
        people=request.people,
        children=request.children,
        budget=request.budget,
        currency=priced.currency if priced else "USD",
        pace=request.pace,
        transport=request.transport,
        interests=request.interests,
        must_see=request.must_see,
        wishes=(
            *(label(one, request.language) for one in wanted),
            *request.must_eat,
            *request.other_wishes,
            *(f"✕ {one}" for one in unwanted),
        ),
        assumptions=request.assumptions,
    )
