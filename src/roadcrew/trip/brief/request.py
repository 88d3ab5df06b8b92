"""A brief as flat fields, with its defaults taken, and the way back."""

import datetime as dt
from collections.abc import Iterator
from math import ceil
from typing import Any, Literal, get_args

from pydantic import Field

from roadcrew.trip.brief import wishes as w
from roadcrew.trip.brief.brief import Brief, Change, Traveller, party
from roadcrew.world.clock import Clock
from roadcrew.world.leg import JourneyMode, LocalMode
from roadcrew.world.money import Money
from roadcrew.world.place import City
from roadcrew.world.value import Language, Value

ReadBy = Literal["code", "agent", "fallback"]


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
    style: w.Style | None = None  # 穷游, "money is no object"
    transport: JourneyMode | None = None
    avoid_transport: tuple[JourneyMode | LocalMode, ...] = ()
    pace: w.Pace = "normal"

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
    other_wishes: tuple[str, ...] = ()  # the user's words, for wishes that no type of wish can hold
    assumptions: tuple[str, ...] = ()  # each default taken, as a sentence in `language`
    question: str | None = None  # the one thing still needed, in `language`
    read_by: ReadBy = "code"  # "code" if no model was asked
    doubts: tuple[str, ...] = ()  # the user's words that were not understood for sure, and so not applied

    # What the flat fields cannot hold. Where a flat field has been set to differ, it wins.
    wishes: tuple[w.Wish, ...] = ()
    travellers: tuple[Traveller, ...] = ()
    assumed: dict[str, str] = Field(default_factory=dict)  # `assumptions`, by the field that each is about

    @property
    def dates(self) -> tuple[dt.date, ...]:
        return tuple(self.start + dt.timedelta(days=n) for n in range(self.days or 0))

    @property
    def rooms_needed(self) -> int:
        """As stated, or two adults a room, with one child sharing. Those under seven need no bed."""
        small = min(sum(one.age is not None and one.age < 7 for one in self.travellers), self.children)
        return self.rooms or max(ceil((self.people - self.children) / 2), ceil((self.people - small) / 3))


OUTLINE = ("language", "origin", "destinations", "choose", "region", "stay_days", "days", "rooms", "doubts")
LISTS = (
    *("avoid_transport", "interests", "cuisines", "diets", "hotel_wishes", "avoid"),
    *("must_see", "must_eat", "avoid_places", "other_wishes"),
)
SINGLES = ("budget", "style", "transport", "pace", "booked_hotel", "stay_near", *get_args(w.Moment))


def request_of(brief: Brief, read_by: ReadBy = "code") -> Request:
    """The brief must have a start."""
    fields: dict[str, Any] = {name: getattr(brief, name) for name in OUTLINE}
    for name, value in filter(None, map(flattened, brief.wishes)):
        if name in SINGLES:
            fields.setdefault(name, value)
        elif value not in fields.get(name, ()):
            fields[name] = (*fields.get(name, ()), value)
    groups = [one.group for one in brief.travellers]
    return Request(
        **fields,
        text="\n".join(brief.said),
        start=brief.start,
        people=len(groups) or 1,
        children=groups.count("child"),
        seniors=groups.count("senior"),
        assumptions=tuple(brief.assumptions.values()),
        read_by=read_by,
        wishes=brief.wishes,
        travellers=brief.travellers,
        assumed=brief.assumptions,
    )


def brief_of(request: Request) -> Brief:
    """For a request that a program made or altered, or that was stored before there were briefs."""
    flat = list(_flat_values(request))
    kept = [wish for wish in request.wishes if flattened(wish) in (None, *flat) or _is_hidden(wish, request)]
    held = [flattened(wish) for wish in kept]
    topics = {text: topic for topic, text in request.assumed.items()}
    travellers = party(request.people, request.children, request.seniors)
    if sorted(one.group for one in request.travellers) == sorted(one.group for one in travellers):
        travellers = request.travellers
    return Brief(
        **{name: getattr(request, name) for name in OUTLINE},
        said=(request.text,) if request.text else (),
        start=request.start,
        travellers=travellers,
        wishes=(*kept, *(wish_for(*pair) for pair in flat if pair not in held)),
        assumptions={topics.get(text, text): text for text in request.assumptions},
    )


def change_for(brief: Brief, name: str, value: Any) -> Change:
    """What it takes to give one of LISTS or SINGLES this value. Wishes that stay keep their detail."""
    wanted = [(name, one) for one in (value if name in LISTS else [value]) if one]
    held = {wish.id: pair for wish in brief.wishes if (pair := flattened(wish)) and pair[0] == name}
    return Change(
        add=tuple(wish_for(*pair) for pair in wanted if pair not in held.values()),
        drop=tuple(id for id, pair in held.items() if pair not in wanted),
    )


def flattened(wish: w.AnyWish) -> tuple[str, Any] | None:
    """The field of Request that shows this wish, and its value there."""
    match wish:
        case w.VisitWish(place=place, category=category):
            return ("must_see", place) if place else ("interests", category)
        case w.InterestWish():
            return "interests", wish.category
        case w.AvoidWish(at_most=0, day=None, date=None) if wish.place or wish.category:
            return ("avoid_places", wish.place) if wish.place else ("avoid", wish.category)
        case w.EatWish(place=place, dish=dish):
            return ("must_eat", place or dish) if place or dish else ("cuisines", wish.category)
        case w.DietWish():
            return "diets", wish.category
        case w.BookedStay():
            return "booked_hotel", wish.hotel
        case w.Cap(per="trip"):
            return "budget", wish.amount
        case w.TransportWish(avoid=True):
            return "avoid_transport", wish.mode
        case w.TransportWish(in_town=False) if wish.mode in get_args(JourneyMode):
            return "transport", wish.mode
        case w.RoomWish(category=category, near=near) if category or near:
            return ("hotel_wishes", category) if category else ("stay_near", near)
        case w.PaceWish(day=None, date=None):
            return "pace", wish.pace
        case w.StyleWish():
            return "style", wish.style
        case w.TimeWish():
            return wish.moment, wish.at
        case w.OtherWish():
            return "other_wishes", wish.quote
    return None


def wish_for(name: str, value: Any) -> w.AnyWish:
    """The plainest wish that `flattened` gives this field and value for."""
    if name in get_args(w.Moment):
        return w.TimeWish.model_validate({"moment": name, "at": value})
    if name == "avoid_transport":
        return w.TransportWish(mode=value, avoid=True, in_town=value not in get_args(JourneyMode))
    kind, field = _WISHES[name]
    return kind.model_validate({field: value} | ({"must": False} if name == "cuisines" else {}))


_WISHES: dict[str, tuple[type[w.AnyWish], str]] = {
    "must_see": (w.VisitWish, "place"),
    "interests": (w.InterestWish, "category"),
    "avoid_places": (w.AvoidWish, "place"),
    "avoid": (w.AvoidWish, "category"),
    "must_eat": (w.EatWish, "place"),
    "cuisines": (w.EatWish, "category"),
    "diets": (w.DietWish, "category"),
    "booked_hotel": (w.BookedStay, "hotel"),
    "budget": (w.Cap, "amount"),
    "transport": (w.TransportWish, "mode"),
    "hotel_wishes": (w.RoomWish, "category"),
    "stay_near": (w.RoomWish, "near"),
    "pace": (w.PaceWish, "pace"),
    "style": (w.StyleWish, "style"),
    "other_wishes": (w.OtherWish, "quote"),
}


def _flat_values(request: Request) -> Iterator[tuple[str, Any]]:
    yield from ((name, value) for name in LISTS for value in getattr(request, name))
    for name in SINGLES:
        if (value := getattr(request, name)) != Request.model_fields[name].default:
            yield name, value


def _is_hidden(wish: w.AnyWish, request: Request) -> bool:
    """Whether the flat fields could not show it: a second hotel, or a pace that is the default."""
    if isinstance(wish, w.BookedStay):
        return any(flattened(other) == ("booked_hotel", request.booked_hotel) for other in request.wishes)
    return flattened(wish) == ("pace", request.pace)
