"""Reads a request with no model. The order matters: each rule sees only what those before it left."""

import datetime as dt
from collections.abc import Mapping
from typing import Any

from roadcrew.errors import InputError
from roadcrew.trip.brief import Request
from roadcrew.trip.understand.rules.budget import currencies_of, find_amounts, read_budget, read_exclusion
from roadcrew.trip.understand.rules.corrections import checked
from roadcrew.trip.understand.rules.dates import read_dates
from roadcrew.trip.understand.rules.doubts import refuse_unknown_names
from roadcrew.trip.understand.rules.draft import Draft
from roadcrew.trip.understand.rules.leftovers import read_leftovers, strike_asides
from roadcrew.trip.understand.rules.length_forms import find_lengths
from roadcrew.trip.understand.rules.lengths import read_length
from roadcrew.trip.understand.rules.locating import locate
from roadcrew.trip.understand.rules.lodging import read_booked_hotel, read_stay_near
from roadcrew.trip.understand.rules.named import find_quoted, read_names
from roadcrew.trip.understand.rules.needs import read_needs
from roadcrew.trip.understand.rules.party import read_party
from roadcrew.trip.understand.rules.route import Route
from roadcrew.trip.understand.rules.settling import settle
from roadcrew.trip.understand.rules.sheet import Sheet, Span
from roadcrew.trip.understand.rules.times import keep_deadline_in_view, read_lie_in, read_times
from roadcrew.trip.understand.rules.wishes import read_categories, read_manner, read_transport
from roadcrew.world.place import City

MAX_CHARACTERS = 5000


def read_rules(
    text: str,
    today: dt.date,
    *,
    known: Mapping[str, City] | None = None,
    home: City | None = None,
    currency: str = "",
    corrections: Mapping[str, Any] | None = None,
) -> Request:
    """What is merely missing becomes the request's `question`; what cannot be right is an InputError.

    `today` is the traveller's own date. `known` gives cities that the gazetteer lacks, by the name in an
    UnknownCity. `home` and `currency` stand in where the text gives no origin, or a sum with no currency.
    `corrections` are fields of Request that the user set by hand; a city may be given by its name.
    """
    sheet = Sheet(text[: MAX_CHARACTERS + 1])
    draft = Draft(sheet.language, today)
    if len(text) > MAX_CHARACTERS:
        raise InputError(draft.say("too_long", length=len(text), most=MAX_CHARACTERS))

    given = checked(corrections or {}, draft, known or {})

    quoted = find_quoted(sheet)
    read_booked_hotel(sheet, draft)
    other_times = read_times(sheet, draft)
    dates = read_dates(sheet, draft)
    amounts = find_amounts(sheet)
    tiring_ages = read_party(sheet, draft)
    lengths = find_lengths(sheet)

    route = Route(sheet, draft, known or {})
    route.find(inside=[*map(sheet.__getitem__, quoted), draft.fields.get("booked_hotel", "")])
    read_length(
        sheet, draft, lengths, dates, [] if draft.fields["choose"] else [stop.span for stop in route.stops]
    )
    if not given.keys() & {"origin", "destinations"}:
        refuse_unknown_names(sheet, route.origin is not None, route.stops)
    draft.overrule(given)  # a region's cities follow from the days, and a budget a head from the party
    locate(route, currencies_of(amounts))
    draft.overrule(given)
    if home and not draft.origin and home.id not in {city.id for city in draft.destinations}:
        draft.fields["origin"] = home
        draft.assume("origin", "origin_is_home", city=home.name)
    read_budget(sheet, draft, amounts, currency)
    read_exclusion(sheet, draft)

    keep_deadline_in_view(sheet, draft)
    strike_asides(sheet)
    read_stay_near(sheet, draft)
    wording = sheet.showing([*(Span(start - 1, end + 1) for start, end in quoted), *other_times])
    unfiled = read_names(sheet, draft, quoted)
    read_manner(sheet, draft)
    read_needs(sheet, draft, tiring_ages)
    read_lie_in(sheet, draft)
    read_categories(sheet, draft)
    read_transport(sheet, draft)
    sheet.rest = sheet.showing([*other_times, *unfiled])
    read_leftovers(sheet, draft, wording)
    draft.overrule(given)
    if given.get("children", 0) >= (people := draft.fields.get("people", 1)) > 0:
        raise InputError(draft.say("no_adult", people=people, children=given["children"]))
    return settle(text, draft)


def add_answer(text: str, answer: str) -> str:
    """The text to read again, once the user has answered the open question or added a thought."""
    return f"{text.rstrip()}\n{answer.strip()}"
