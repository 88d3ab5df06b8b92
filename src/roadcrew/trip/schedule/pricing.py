"""The price of a ticket, a meal or a room: the source's, or else an estimate."""

from decimal import Decimal
from math import sqrt
from typing import Literal

from roadcrew.trip.brief import Request, party
from roadcrew.trip.brief.wishes import Appointment
from roadcrew.trip.schedule.frame import Bed
from roadcrew.trip.schedule.spending import Spending
from roadcrew.world.categories import serves
from roadcrew.world.costs import free_entry_below, ticket_estimate, two_figures
from roadcrew.world.money import Basis, Cost, Money
from roadcrew.world.place import EXPERT, City, Place

BUNK_SHARE = 0.6  # of a thrifty room's price


def price_of(place: Place, city: City, spending: Spending) -> tuple[Money, Basis]:
    """The price for a person or a room-night. A meal or a bed listed at 0 counts as unpriced."""
    is_free = place.kind == "sight" and not (place.note and place.note.price)  # tables put 0 for unknown
    if place.price and (place.price.amount or is_free):
        return place.price, "sourced" if place.standing == "sourced" else "estimate"
    return Money.of(_estimate(place, city, spending), city.currency), "estimate"


def _estimate(place: Place, city: City, spending: Spending) -> float:
    note = place.note or place.food_note
    if note and note.price is not None and (note.price or place.kind == "sight"):
        return note.price
    if place.kind == "sight":
        return ticket_estimate(place, city)
    tiers = spending.usual.room if place.kind == "hotel" else spending.usual.meal
    if place.standing == "area":
        return tiers.luxury if serves(place, "fine_dining") else spending.guess(tiers)
    if any(serves(place, cheap) for cheap in ("hostel", "fast_food", "snacks")):
        return tiers.thrifty
    stars = place.rating if place.kind == "hotel" and place.source.startswith("osm:") else None
    if serves(place, "guesthouse") or (stars and stars <= 2):
        return two_figures((tiers.thrifty + tiers.usual) / 2)
    if serves(place, "fine_dining") or (stars and stars >= 5):
        return tiers.luxury
    if place.kind == "food":  # most menus have something for less
        return min(tiers.usual, spending.guess(tiers))
    return two_figures(sqrt(tiers.usual * tiers.luxury)) if stars and stars >= 4 else tiers.usual


def visit_cost(price: Money, basis: Basis, place: Place, request: Request, wish: str = "") -> Cost:
    """The party's cost of a visit. `wish` is the id of the wish that it meets, which may be a ticket."""
    ticket = next((one for one in request.wishes if isinstance(one, Appointment) and one.id == wish), None)
    if ticket and ticket.price:
        return booked_cost(ticket.price, request.people, "person", ticket.paid)
    noted = place.note.concessions if place.note else {}
    offers = {who: Decimal(str(amount)) for who, amount in noted.items()} | place.concessions
    reduced, free_below = [], free_entry_below(place, request.destinations[0].country)
    for one in request.travellers or party(request.people, request.children, request.seniors):
        claims = {"child": one.group == "child", "student": one.is_at_school, "senior": one.group == "senior"}
        least = min(((amount, who) for who, amount in offers.items() if claims[who]), default=None)
        is_small = place.kind == "sight" and one.age is not None and one.age < free_below
        if is_small and price.amount and not (least and least[0] == 0):
            reduced.append(Decimal(0))
            basis = "estimate"
        elif least and least[0] < price.amount:
            reduced.append(least[0])
            basis = basis if least[1] in place.concessions else "estimate"
    cost = Cost.times(price, request.people, "person", basis, reduced[: request.people])
    return cost.but(paid=bool(ticket and ticket.paid))


def night_cost(hotel: Place, bed: Bed | None, city: City, request: Request, spending: Spending) -> Cost:
    rooms, booking = request.rooms_needed, bed.booking if bed else None
    if bed and booking and (booking.price or booking.paid):
        whole = booking.price or Money.of(0, city.currency)
        return booked_cost(whole.but(amount=whole.amount / bed.nights), rooms, "room", booking.paid)
    price, basis = price_of(hotel, city, spending)
    if is_a_dormitory(hotel, spending):
        return Cost.times(price, request.people, "person", basis)
    return Cost.times(price, rooms, "room", basis)


def booked_cost(total: Money, count: int, unit: Literal["person", "room"], paid: bool) -> Cost:
    """The cost that the traveller gave. A paid booking with no figure costs 0."""
    return Cost.times(total.but(amount=total.amount / count), count, unit, "sourced").but(paid=paid)


def is_a_dormitory(hotel: Place, spending: Spending) -> bool:
    """Whether its price is too low to be for more than a bunk."""
    price = spending.local(hotel.price) if hotel.price else 0
    is_a_beds = hotel.source == EXPERT or price < BUNK_SHARE * spending.usual.room.thrifty
    return serves(hotel, "hostel") and price > 0 and is_a_beds
