"""Reads a request with no model. The order matters: each rule sees only what those before it left."""

import datetime as dt
from collections.abc import Mapping

from roadcrew.errors import InputError
from roadcrew.trip.reading.budget import find_amounts, read_budget
from roadcrew.trip.reading.dates import read_dates
from roadcrew.trip.reading.draft import Draft
from roadcrew.trip.reading.leftovers import read_leftovers
from roadcrew.trip.reading.lengths import find_lengths, read_length
from roadcrew.trip.reading.named import find_quoted, read_booked_hotel, read_names
from roadcrew.trip.reading.party import read_party
from roadcrew.trip.reading.route import Route
from roadcrew.trip.reading.settling import settle
from roadcrew.trip.reading.sheet import Sheet
from roadcrew.trip.reading.wishes import read_categories, read_manner, read_times, read_transport
from roadcrew.trip.request import Request
from roadcrew.world.place import City

MAX_CHARACTERS = 5000


def read_rules(
    text: str,
    today: dt.date,
    *,
    known: Mapping[str, City] | None = None,
    home: City | None = None,
    currency: str = "",
) -> Request:
    """What is merely missing becomes the request's `question`; what cannot be right is an InputError.

    `today` is the traveller's own date. `known` gives cities that the gazetteer lacks, by the name in an
    UnknownCity. `home` and `currency` stand in where the text gives no origin, or a sum with no currency.
    """
    sheet = Sheet(text[: MAX_CHARACTERS + 1])
    draft = Draft(sheet.language, today)
    if len(text) > MAX_CHARACTERS:
        raise InputError(draft.say("too_long", length=len(text), most=MAX_CHARACTERS))

    quoted = find_quoted(sheet)
    read_booked_hotel(sheet, draft)
    other_times = read_times(sheet, draft)
    dates = read_dates(sheet, draft)
    amounts = find_amounts(sheet)
    read_party(sheet, draft)
    lengths = find_lengths(sheet)

    route = Route(sheet, draft, known or {})
    route.find()
    read_length(sheet, draft, lengths, dates, [] if draft.fields["choose"] else [stop.span for stop in route.stops])
    route.resolve()
    if home and not draft.origin and home.id not in {city.id for city in draft.destinations}:
        draft.fields["origin"] = home
        draft.assume("origin", "origin_is_home", city=home.name)
    read_budget(sheet, draft, amounts, currency)

    read_names(sheet, draft, quoted)
    read_manner(sheet, draft)
    read_categories(sheet, draft)
    read_transport(sheet, draft)
    for span in other_times:
        sheet.restore(span)
    read_leftovers(sheet, draft)
    return settle(text, draft)


def add_answer(text: str, answer: str) -> str:
    """The text to read again, once the user has answered the open question or added a thought."""
    return f"{text.rstrip()}\n{answer.strip()}"
