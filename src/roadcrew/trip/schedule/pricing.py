"""The price of a ticket, a meal or a room: the source's, or else an estimate."""

from math import sqrt

from roadcrew.trip.schedule.spending import Spending
from roadcrew.world.categories import serves
from roadcrew.world.costs import ticket_estimate, two_figures
from roadcrew.world.money import Basis, Money
from roadcrew.world.place import City, Place


def price_of(place: Place, city: City, spending: Spending) -> tuple[Money, Basis]:
    """A person, or a room-night. Entry may be free, but a meal or a bed at 0 is a hole in the data."""
    if place.price and (place.price.amount or place.kind == "sight"):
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
