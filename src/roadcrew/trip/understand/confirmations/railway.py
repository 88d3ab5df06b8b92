"""Reads China Railway's (12306) text messages and mail."""

import datetime as dt
import re
from decimal import Decimal
from functools import partial

from roadcrew.trip.brief.wishes import BookedJourney
from roadcrew.trip.understand.confirmations.entries import Entries, Unsure, pattern, patterns
from roadcrew.world.money import Money

RECENT_DAYS = 60  # A date this little in the past is not next year's, since tickets are sold 15 days ahead.


def read_railway(text: str, entries: Entries) -> None:
    for message in pattern("railway_message").split(text):
        message = "".join(message.split())
        trains: dict[tuple[str, ...], list[re.Match[str]]] = {}
        for match in (match for form in patterns("railway") for match in form.finditer(message)):
            trains.setdefault(match.group("month", "day", "number", "origin"), []).append(match)
        is_cancelled = bool(pattern("railway_cancelled").search(message))
        for tickets in trains.values():
            entries.take(tickets[0]["number"], partial(_train, tickets, is_cancelled, entries))


def _train(tickets: list[re.Match[str]], is_cancelled: bool, entries: Entries) -> BookedJourney:
    if is_cancelled:
        raise Unsure("cancelled")
    said = tickets[0].groupdict()
    month, day, earliest = int(said["month"]), int(said["day"]), entries.today - dt.timedelta(RECENT_DAYS)
    year = int(said.get("year") or earliest.year + ((month, day) < (earliest.month, earliest.day)))
    hour, minute = map(int, re.split("[:：]", said["time"]))
    fares = [Decimal(fare) for ticket in tickets if (fare := ticket.groupdict().get("price"))]
    # After a seat or a berth comes the station, with no comma in between.
    origin = re.sub("^.*[号座铺]", "", said["origin"])
    ends = origin.removesuffix("站") + "站", said["destination"] or ""
    price = Money.of(sum(fares, Decimal(0)), "CNY") if fares else None
    leaves = dt.datetime(year, month, day, hour, minute)
    return entries.journey("train", said["number"].upper(), ends, (leaves, None), price)
