"""Reads the schema.org reservations in a page or a mail, as JSON-LD or as microdata."""

import datetime as dt
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from functools import partial
from typing import Any

import json5
from dateutil.parser import isoparse

from roadcrew.trip.brief.wishes import Booking
from roadcrew.trip.understand.confirmations.entries import Entries, Unsure
from roadcrew.trip.understand.confirmations.privacy import masked
from roadcrew.world.exchange import is_known
from roadcrew.world.leg import JourneyMode
from roadcrew.world.money import Money
from roadcrew.world.travel.ticketed import town_served

Thing = dict[str, Any]
# The mode, and the names of its terminals and of its number.
JOURNEYS: dict[str, tuple[JourneyMode, str, str]] = {
    "FlightReservation": ("flight", "Airport", "flightNumber"),
    "TrainReservation": ("train", "Station", "trainNumber"),
    "BusReservation": ("coach", "BusStop", "busNumber"),
    "BoatReservation": ("ferry", "BoatTerminal", "identifier"),
}
LONGEST_SCRIPT = 200_000


def reservations_in(page: Any) -> list[Thing]:
    """`page` is an lxml element."""
    things: list[Any] = list(_microdata(page))
    for script in page.xpath("//script[@type='application/ld+json']/text()"):
        with suppress(ValueError, RecursionError):
            things.append(json5.loads(script[:LONGEST_SCRIPT]))
    return list(_reservations(things))


def read_reservations(reservations: list[Thing], entries: Entries) -> None:
    priced: set[str] = set()
    for one in reservations:
        # Each leg and each passenger of a booking repeats its total.
        reference, price = _text(one, "reservationNumber"), _price(one)
        if price and reference:
            price = price.but(amount=Decimal(0)) if reference in priced else price
            priced.add(reference)
        private = (reference, _text(one, "underName"))
        name = masked(_text(one, "reservationFor") or _text(one, "reservationFor", "flightNumber"), private)
        entries.take(name, partial(_booking, one, name, price, entries))


def _booking(one: Thing, name: str, price: Money | None, entries: Entries) -> Booking:
    kind, thing = _kind(one), _get(one, "reservationFor")
    if "cancel" in _text(one, "reservationStatus").lower():
        raise Unsure("cancelled")
    if kind in JOURNEYS:
        mode, terminal, field = JOURNEYS[kind]
        number, carrier = _text(thing, field), _text(thing, "airline", "iataCode")
        number = (carrier if number.isdigit() else "") + number
        ends = _terminal(_get(thing, f"departure{terminal}")), _terminal(_get(thing, f"arrival{terminal}"))
        times = _time(_text(thing, "departureTime")), _time_if_any(_text(thing, "arrivalTime"))
        return entries.journey(mode, number, ends, times, price)
    venue = _get(thing, "location") or thing
    city = _text(venue, "address", "addressLocality")
    if kind == "LodgingReservation":
        first, last = (
            dt.date.fromisoformat((_text(one, f"{day}Date") or _text(one, f"{day}Time"))[:10])
            for day in ("checkin", "checkout")
        )
        street = _text(venue, "address", "streetAddress") or _text(venue, "address")
        return entries.stay(name, city, first, last, address=street[:200], price=price)
    if kind not in ("EventReservation", "FoodEstablishmentReservation"):
        raise Unsure("incomplete")
    start, end = (_text(thing, f"{side}Date") or _text(one, f"{side}Time") for side in ("start", "end"))
    town, is_event = town_served(city, None, entries.language), kind == "EventReservation"
    times = _time(start), _time_if_any(end)
    return entries.event(name, _text(venue), town, times, paid=is_event, price=price)


def _terminal(thing: Any) -> str:
    name, code = _text(thing), _text(thing, "iataCode")
    return f"{name} ({code})" if name and code else name or code


def _time(text: str) -> dt.datetime:
    if len(text) <= len("2027-03-04"):
        raise Unsure("incomplete")
    moment = isoparse(text)
    # London in winter has an offset of nothing too, and only "Z" may hide another zone.
    return moment if text.endswith("Z") else moment.replace(tzinfo=None)


def _time_if_any(text: str) -> dt.datetime | None:
    return _time(text) if "T" in text or " " in text else None


def _price(one: Thing) -> Money | None:
    total = _text(one, "totalPrice", "price") or _text(one, "totalPrice") or _text(one, "price")
    currency = _text(one, "priceCurrency") or _text(one, "totalPrice", "priceCurrency")
    is_plain = total.isascii() and total.replace(".", "", 1).isdigit() and len(total) < 15
    return Money.of(Decimal(total), currency) if is_plain and is_known(currency) else None


def _get(thing: Any, *path: str) -> Any:
    for key in path:
        thing = thing.get(key) if isinstance(thing, dict) else None
        thing = thing[0] if isinstance(thing, list) and thing else thing
    return thing


def _text(thing: Any, *path: str) -> str:
    """A value, or the name of a thing."""
    found = _get(thing, *path)
    if isinstance(found, dict):
        found = _get(found, "name") or _get(found, "@value") or _get(found, "@id")
    return str(found).strip() if isinstance(found, str | int | float) else ""


def _kind(thing: Thing) -> str:
    return _text(thing, "@type").rpartition("/")[2]


def _reservations(things: Any) -> Iterator[Thing]:
    for thing in things if isinstance(things, list) else [things]:
        if isinstance(thing, list):
            yield from _reservations(thing)
        elif isinstance(thing, dict) and _kind(thing).endswith("Reservation"):
            parts = thing.get("reservationFor")
            yield from (
                [thing | {"reservationFor": one} for one in parts] if isinstance(parts, list) else [thing]
            )
        elif isinstance(thing, dict):
            yield from _reservations(thing.get("@graph") or thing.get("subReservation") or [])


def _microdata(page: Any) -> list[Thing]:
    roots: list[Thing] = []
    scopes: dict[Any, Thing] = {}
    for element in page.xpath("//*[@itemscope or @itemprop]"):
        value: Any
        if element.get("itemscope") is None:
            given = (element.get(name) for name in ("content", "datetime", "href"))
            value = next(filter(None, given), None) or element.text_content()
        else:
            value = scopes[element] = {"@type": element.get("itemtype", "")}
        # A <div> ends the <p> that it was written in, and so falls out of its scope.
        owner = next(
            (scopes[one] for one in element.iterancestors() if one in scopes), roots[-1] if roots else {}
        )
        if name := element.get("itemprop"):
            owner.setdefault(name, []).append(value)
        else:
            roots.append(value)
    return roots
