"""Reads the events of an .ics file as journeys, stays and appointments."""

import datetime as dt
import re
from functools import partial
from typing import Any

from roadcrew.tables import table
from roadcrew.trip.brief.wishes import Booking
from roadcrew.trip.understand.confirmations.entries import PACKAGE, Entries, Unsure, pattern, patterns
from roadcrew.trip.understand.confirmations.privacy import masked, secrets_in
from roadcrew.world.cities import rank_towns
from roadcrew.world.leg import JourneyMode
from roadcrew.world.place import City
from roadcrew.world.travel.ticketed import town_served

_SERVICE = re.compile(r"\(?(?<![A-Za-z\d])((?:[A-Z]{1,3}|\d[A-Z]|[A-Z]\d) *\d{1,5})(?![\dA-Za-z:])\)?")
_LABELLED_SERVICE = re.compile(
    rf"(?i:flight number|flight|flugnr\.|train|航班号?|车次)[:：] *{_SERVICE.pattern}"
)
LONGEST_TITLE = 300


def events_of(text: str) -> list[Any]:
    """Raises ValueError if the calendar is damaged."""
    from icalendar import Calendar

    whole = text[text.index("BEGIN:VCALENDAR") : text.rindex("END:VCALENDAR") + len("END:VCALENDAR")]
    return [
        event for one in Calendar.from_ical(whole.encode(), multiple=True) for event in one.walk("VEVENT")
    ]


def read_event(event: Any, entries: Entries) -> None:
    text = str(event.get("DESCRIPTION", ""))
    attendees = event.get("ATTENDEE", [])
    people = [
        str(one.params.get("CN", "")) for one in (attendees if isinstance(attendees, list) else [attendees])
    ]
    title, where = (
        masked(str(event.get(key, ""))[:LONGEST_TITLE], (*people, *secrets_in(text)))
        for key in ("SUMMARY", "LOCATION")
    )
    entries.take(title, partial(_booking, event, title, where, text, entries))


def _booking(event: Any, title: str, where: str, text: str, entries: Entries) -> Booking:
    if str(event.get("STATUS", "")).upper() == "CANCELLED":
        raise Unsure("cancelled")
    if "RRULE" in event:
        raise Unsure("repeats")
    start = event.start
    end = event.end if "DTEND" in event or "DURATION" in event else None
    is_timed = isinstance(start, dt.datetime) and (end is None or isinstance(end, dt.datetime))
    mode = _mode(title) or _mode(f"{where} {text}")
    if is_timed and (ends := _ends(title, where, mode, entries)):
        service = _SERVICE.search(title) or _LABELLED_SERVICE.search(text)
        number = "".join(service[1].split()) if service else ""
        return entries.journey(mode, number, ends, (start, end), text=text)
    town = _town_in(where, entries)
    first, last = (one.date() if isinstance(one, dt.datetime) else one for one in (start, end or start))
    is_overnight = first < last and (not is_timed or end - start > dt.timedelta(hours=12))
    if is_overnight and (pattern("staying_at").match(title) or pattern("lodging").search(title)):
        hotel = pattern("staying_at").sub("", title)
        return entries.stay(hotel, town.name if town else "", first, last, address=where[:200])
    if not is_timed or _mode(title):
        raise Unsure("incomplete")
    return entries.event(title, where.partition(",")[0], town, (start, end))


def _mode(text: str) -> JourneyMode | None:
    modes: dict[JourneyMode, str] = table(PACKAGE, "words")["modes"]
    found = {mode: match.start() for mode, words in modes.items() if (match := re.search(words, text, re.I))}
    return min(found, key=found.__getitem__, default=None)


def _ends(title: str, where: str, mode: JourneyMode | None, entries: Entries) -> tuple[str, str] | None:
    """Only two towns, or a mode of travel and one town, tell a journey from "Intro to Python"."""
    title = _SERVICE.sub(" ", title).strip()
    for form in patterns("routes"):
        if match := form.search(title):
            origin = match.groupdict().get("origin") or pattern("departing_from").sub("", where)
            if mode:
                origin = re.sub(rf"^(?:{table(PACKAGE, 'words')['modes'][mode]})", "", origin, flags=re.I)
            ends = origin.strip(), match["destination"].strip()
            start, end = (town_served(name, mode, entries.language) for name in ends)
            if start != end and (mode or (start and end)):
                return ends
    return None


def _town_in(address: str, entries: Entries) -> City | None:
    """The best-known town that is a part of the address. Its first part is the venue."""
    parts = [re.sub(r"[\d-]+", " ", part).strip() for part in re.split("[,，\n]", address)[1:]]
    claims = [(ranked[0][0], part) for part in parts if len(part) > 2 and (ranked := rank_towns(part))]
    if claims:
        return town_served(max(claims)[1], None, entries.language)
    return None if address.isascii() else town_served(address, None, entries.language)
