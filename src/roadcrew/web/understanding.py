"""A brief as the page lists it, for the traveller to correct."""

import datetime as dt
from collections.abc import Iterable
from typing import Literal

from roadcrew.trip.brief import Brief, Pace, request_of
from roadcrew.trip.brief.labels import label_of
from roadcrew.trip.brief.request import flattened
from roadcrew.trip.plan import JudgedWish
from roadcrew.world.leg import JourneyMode
from roadcrew.world.money import Money
from roadcrew.world.value import Value

OWN_FIELDS = ("budget", "pace", "transport", "interests", "must_see")


class ListedWish(Value):
    id: str  # for `drop`
    label: str  # as it was understood
    quote: str  # the traveller's words, if there were any
    status: Literal["", "met", "unmet", "unverified"] = ""  # empty until a plan is judged
    reason: str = ""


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
    wishes: tuple[str, ...]  # those that no field above shows, in words
    assumptions: tuple[str, ...]
    choose: bool = False  # among the destinations, or anywhere
    listed: tuple[ListedWish, ...] = ()  # every wish
    doubts: tuple[str, ...] = ()  # words that were not understood, and so not applied


def understood(brief: Brief, judged: Iterable[JudgedWish] = ()) -> Understood:
    """The brief must have a start."""
    request = request_of(brief)
    priced = request.budget or request.origin or next(iter(request.destinations), None)
    verdicts = {one.id: one.model_dump(include={"status", "reason"}) for one in judged}
    labels = [(wish, label_of(wish, brief.language)) for wish in brief.wishes]
    copied = ("start", "days", "people", "children", "assumptions", "choose", "doubts", *OWN_FIELDS)
    return Understood(
        **{name: getattr(request, name) for name in copied},
        origin=request.origin.name if request.origin else "",
        destinations=tuple(city.name for city in request.destinations),
        currency=priced.currency if priced else "USD",
        wishes=tuple(label for wish, label in labels if (flattened(wish) or [""])[0] not in OWN_FIELDS),
        listed=tuple(
            ListedWish(id=wish.id, label=label, quote=wish.quote, **verdicts.get(wish.id, {}))
            for wish, label in labels
        ),
    )
