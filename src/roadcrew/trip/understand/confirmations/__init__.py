"""Reads booking confirmations into wishes. Their references and people's names are never kept."""

import asyncio
import datetime as dt
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from roadcrew.aptitude import is_capable
from roadcrew.errors import InputError
from roadcrew.models import Model
from roadcrew.trip.brief import Brief, Change
from roadcrew.trip.brief.labels import label_of
from roadcrew.trip.brief.wishes import Booking
from roadcrew.trip.understand.confirmations.by_model import read_by_model
from roadcrew.trip.understand.confirmations.documents import read_document
from roadcrew.trip.understand.confirmations.entries import Entries, joined
from roadcrew.trip.understand.confirmations.pasted import split_pasted
from roadcrew.trip.understand.reader import read
from roadcrew.trip.understand.reading import Situation
from roadcrew.world.money import format_money
from roadcrew.world.value import Value

__all__ = ["LARGEST_BYTES", "Confirmed", "confirmation_files", "read_confirmations", "read_pasted"]

MOST_FILES = 20
LARGEST_BYTES = 10_000_000
LONGEST_TEXT = 20_000  # that is pasted, or that a model is given

Document = tuple[str, bytes | str]  # its name, which is empty if it was pasted, and its content


class Confirmed(Value):
    change: Change = Change()
    lines: tuple[str, ...] = ()  # what was read and what was not, to show before relying on it
    question: str = ""  # whether that is right


async def read_confirmations(
    documents: Sequence[Document], brief: Brief, today: dt.date, model: Model | None = None, text: str = ""
) -> Confirmed:
    """`brief`, or else the traveller's `text`, gives the clock of an event that names no town.

    Raises InputError, which names the document, if nothing in one of them can be used.
    """
    cities = brief.destinations
    if text and not cities:
        cities = (await read(split_pasted(text)[0], Situation(brief, today))).change.destinations
    entries = Entries(brief.language, today, next(iter(cities), None))
    say = entries.say
    if len(documents) > MOST_FILES:
        raise InputError(say("too_many", most=MOST_FILES))
    for given, content in documents:
        name, bookings, notes = given or say("pasted"), len(entries.bookings), len(entries.notes)
        if len(content) > LARGEST_BYTES:
            raise InputError(say("too_large", name=name, most=LARGEST_BYTES // 1_000_000))
        seen = entries.seen
        rest = (await asyncio.to_thread(read_document, name, content, entries)).strip()
        if entries.seen == seen:
            if not rest or "\0" in rest:
                raise InputError(say("no_text", name=name))
            if not is_capable(model):
                raise InputError(say("needs_model", name=name))
            if len(rest := re.sub(r"[ \t]+", " ", rest)) > LONGEST_TEXT:
                raise InputError(say("too_long", name=name, most=LONGEST_TEXT))
            await read_by_model(rest, model, entries)
        if len(entries.bookings) == bookings:
            raise InputError(" ".join([say("nothing_found", name=name), *entries.notes[notes:]]))
    wishes = joined(entries.bookings, brief.language)
    remarks = dict.fromkeys(entries.notes)
    return Confirmed(
        change=Change(add=tuple(wishes), assumptions={note: note for note in remarks}),
        lines=(*(say("read", what=_in_full(wish, brief, today)) for wish in wishes), *remarks),
        question=say("is_right"),
    )


async def read_pasted(message: str, brief: Brief, today: dt.date, model: Model | None) -> tuple[str, Change]:
    """The traveller's own words, which may be kept, and what the confirmations among them add."""
    own, pasted = split_pasted(message) if len(message) <= LONGEST_TEXT else (message, [])
    if not pasted:
        return own, Change()
    return own, (await read_confirmations([("", one) for one in pasted], brief, today, model)).change


def _in_full(wish: Booking, brief: Brief, today: dt.date) -> str:
    year = f" ({wish.date.year})" if wish.date and wish.date.year != today.year else ""
    price = f" · {format_money(wish.price, brief.language)}" if wish.price and wish.price.amount else ""
    return label_of(wish, brief.language) + year + price


def confirmation_files(paths: Iterable[str | Path]) -> list[Document]:
    documents: list[Document] = []
    for path in (Path(one).expanduser() for one in paths):
        try:
            with path.open("rb") as file:
                documents.append((path.name, file.read(LARGEST_BYTES + 1)))
        except OSError as error:
            raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    return documents
