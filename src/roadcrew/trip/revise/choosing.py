"""Finds the place that an edit means: by its name, or as the next best."""

import calendar
from collections.abc import Iterator
from difflib import SequenceMatcher
from heapq import nlargest
from math import inf

from roadcrew.trip.brief.edits import Refusal, Replace
from roadcrew.trip.plan import Day, Item
from roadcrew.trip.research.cravings import serves_dish
from roadcrew.trip.revise.keeping import spending_of
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.trip.schedule.hotels import Hotels
from roadcrew.trip.schedule.pricing import price_of
from roadcrew.trip.schedule.restaurants import Restaurants
from roadcrew.trip.schedule.rhythm import rhythm_of
from roadcrew.trip.schedule.visits import SHUT_ON_MONDAYS, may_be_shut, visit_on
from roadcrew.world.atlas import COORDINATES
from roadcrew.world.categories import serves
from roadcrew.world.geo import Located, distance_km
from roadcrew.world.hours import open_intervals
from roadcrew.world.money import Money
from roadcrew.world.names import find_named, name_key
from roadcrew.world.place import City, Place, PlaceKind

KINDS: dict[str, PlaceKind] = {"sight": "sight", "meal": "food", "hotel": "hotel"}
ITEM_KINDS = {place: item for item, place in KINDS.items()}
MOST_OFFERED = 6
IN_REACH_KM = 150
WAKING_HOURS = "08:00-23:00"  # a friend's flat does not shut at five, as a sight of unknown hours would


class UnknownPlace(Refusal):
    """No source has a place of that name. `alike` are the names of some that it may have meant."""

    def __init__(self, message: str, name: str, alike: list[str]) -> None:
        super().__init__(message)
        self.name, self.alike = name, alike


async def named(
    work: WorkingPlan, name: str, city: City, kind: PlaceKind | None, near: Located, insist: bool
) -> Place:
    """A source's record; or, for a user who insists, an entry of their own."""
    known = [place for place in work.surveys[city.id].places if place.kind in ITEM_KINDS]
    planned = [item.place for _, item in work.plan.walk() if item.place and item.place.source == "user"]
    of_kind = [place for place in (*known, *planned) if place.kind == kind]
    place = (
        find_named(name, of_kind) or find_named(name, [*known, *planned]) or await work.atlas.find(name, city)
    )
    if place and place.kind in ITEM_KINDS:
        work.learn(place, city)
        return place
    if not insist:
        alike = nlargest(3, of_kind or known, key=lambda other: _likeness(name, other))
        offers = dict.fromkeys(work.words.short_name(one) for one in alike if _likeness(name, one) > 0.65)
        raise UnknownPlace(work.say("no_such_place", name=name), name, list(offers))
    return await _own_entry(work, name, city, kind or "sight", near)


async def landmark(work: WorkingPlan, name: str, city: City) -> Place:
    """Any place at all, to measure from."""
    place = find_named(name, work.surveys[city.id].places) or await work.atlas.locate(name, city)
    if place is None:
        raise work.refusal("no_such_landmark", name=name)
    return place


async def _own_entry(work: WorkingPlan, text: str, city: City, kind: PlaceKind, near: Located) -> Place:
    """Its position follows an @, as coordinates or an address."""
    name, _, where = (part.strip() for part in text.partition("@"))
    found = await work.atlas.locate(where or name, city) if where or not COORDINATES.fullmatch(name) else None
    if found and distance_km(found, city) <= IN_REACH_KM:
        near = found
    else:
        work.notes.append(work.say("position_unknown", name=name))
    return Place(
        name=name,
        lat=near.lat,
        lon=near.lon,
        source="user",
        kind=kind,
        standing="unverified",
        fame=0.2,
        hours=WAKING_HOURS,
        field_sources={"hours": "estimate"},
    )


def _likeness(name: str, place: Place) -> float:
    spellings = (place.name, *place.names.values())
    return max(SequenceMatcher(None, name.casefold(), other.casefold()).ratio() for other in spellings)


def is_within(work: WorkingPlan, day: Day, item: Item, most: Money) -> bool:
    spending = spending_of(work.plan, day.city)
    return spending.local(item.cost) / item.cost.quantity <= spending.local(most)


def substitutes(work: WorkingPlan, wish: Replace, near: Place | None = None) -> list[Place]:
    """What could stand in an item's place, the best first. None of them is in the plan."""
    (day, item), category, price, dish = work.find(wish.item), wish.category, wish.price, wish.dish
    taken = {name_key(other.place.name) for _, other in work.plan.walk() if other.place}
    spending = spending_of(work.plan, day.city)

    def cost(place: Place) -> float:
        return spending.local(price_of(place, day.city, spending)[0])

    now = cost(item.place) if item.place else 0.0
    most = spending.local(wish.at_most) if wish.at_most else inf
    target = min(most, now * {"cheaper": 0.7, "dearer": 1.6, None: 1.0}[price])

    def suits(place: Place) -> bool:
        is_priced_right = {"cheaper": cost(place) < 0.85 * now, "dearer": cost(place) > 1.2 * now, None: True}
        return (
            name_key(place.name) not in taken
            and (not category or serves(place, category))
            and is_priced_right[price]
            and cost(place) <= most
        )

    def appeal(offer: tuple[Place, float]) -> float:
        place, worth = offer
        worth += 2 * bool(dish) * serves_dish(place, [name_key(dish)])
        worth -= distance_km(near, place) if near else 0
        if item.kind == "sight":
            return worth / (1 + 3 * spending.price_penalty(max(0.0, cost(place) - target)))
        return worth - 0.4 * abs(cost(place) - target) / max(target, 1.0)

    offers = (offer for offer in _offers(work, day, item, category) if suits(offer[0]))
    return [place for place, _ in nlargest(MOST_OFFERED, offers, key=appeal)]


def no_substitute(work: WorkingPlan, edit: Replace) -> Refusal:
    day, item = work.find(edit.item)
    if edit.category in SHUT_ON_MONDAYS and day.date.weekday() == calendar.MONDAY:
        return work.refusal("shut_on_mondays", kind=work.words.label(edit.category))
    lack = "no_such_kind" if edit.category else f"no_{edit.price or 'substitute'}"
    return work.refusal(
        lack, name=work.name_of(item), kind=work.words.label(edit.category) if edit.category else ""
    )


def _offers(work: WorkingPlan, day: Day, item: Item, category: str) -> Iterator[tuple[Place, float]]:
    request, places, here = work.plan.request, work.shortlist(day.city), item.place or day.city
    if item.kind == "sight":
        for pick in places.sights:
            if visit_on(pick, day.date, day.city, rhythm_of(request)) and not may_be_shut(
                pick.place, day.date
            ):
                is_a_day_out = "theme_park" in pick.place.categories and not category
                yield (
                    pick.place,
                    pick.worth / (1 + (distance_km(here, pick.place) / 4) ** 2) * (not is_a_day_out),
                )
    elif item.kind == "meal":
        restaurants = Restaurants(request, places)
        for place in places.restaurants:
            opening = open_intervals(place.hours, day.date, day.city)
            is_open = opening is None or any(a <= item.start.minutes + 30 < b for a, b in opening)
            if is_open and (km := distance_km(here, place)) <= 8:
                yield place, restaurants.appeal(place) - 0.12 * km
    else:
        for hotel, km in Hotels(request, places, len(work.plan.days)).decent(
            spending_of(work.plan, day.city)
        ):
            yield hotel, 0.5 * sum(serves(hotel, wish) for wish in request.hotel_wishes) - 0.12 * km
