"""Tells a confirmation's format by what it holds, and hands it to its reader."""

import email
import email.policy
import re
from typing import Any

from roadcrew.errors import InputError
from roadcrew.tools.documents import pdf_text
from roadcrew.trip.understand.confirmations.calendars import events_of, read_event
from roadcrew.trip.understand.confirmations.entries import Entries
from roadcrew.trip.understand.confirmations.railway import read_railway
from roadcrew.trip.understand.confirmations.schema_org import read_reservations, reservations_in

MOST_ENTRIES = 60
_MAIL = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:From .*\n)?((?:[\w-]+:.*\n(?:[ \t].*\n)*)+)")
_HTML = re.compile(r"<(?:html|body|div|table|script|p|br)\b", re.IGNORECASE)


def read_document(name: str, content: bytes | str, entries: Entries) -> str:
    """Adds what needs no model to `entries`. If there is none, gives the text for a model to read."""
    if isinstance(content, bytes):
        if b"%PDF-" in content[:1024]:
            content = pdf_text(content, name)
        elif (head := _MAIL.match(content)) and re.search(rb"(?im)^(content-type|mime-version):", head[1]):
            return _read_mail(name, content[head.start(1) :], entries)
        else:
            from charset_normalizer import from_bytes

            content = str(from_bytes(content).best() or "")
    before = entries.seen
    if "BEGIN:VCALENDAR" in content:
        try:
            events = events_of(content)
        except ValueError as error:
            raise InputError(entries.say("broken", name=name)) from error
        for event in _few(events, name, entries):
            read_event(event, entries)
    elif _HTML.search(content):
        content = _read_page(name, content, entries)
    if entries.seen == before:
        read_railway(content, entries)
    return content if entries.seen == before else ""


def _read_page(name: str, markup: str, entries: Entries) -> str:
    from lxml import html  # type: ignore[import-untyped]

    parser = html.HTMLParser(encoding="utf-8", no_network=True)
    page = html.document_fromstring(f"{markup}<p>".encode(errors="replace"), parser)
    read_reservations(_few(reservations_in(page), name, entries), entries)
    visible = page.xpath("//text()[not(parent::script or parent::style)]")
    return "\n".join(filter(None, (" ".join(piece.split()) for piece in visible)))


def _read_mail(name: str, content: bytes, entries: Entries) -> str:
    """The first kind of part that has data is believed, since the others repeat it."""
    try:
        parts = list(email.message_from_bytes(content, policy=email.policy.default).walk())
    except RecursionError as error:
        raise InputError(entries.say("broken", name=name)) from error
    before, texts = entries.seen, dict[str, str]()
    for kind in ("html", "calendar", "ics", "plain", "pdf"):
        for part in parts:
            if kind in (part.get_content_subtype(), (part.get_filename() or "").rpartition(".")[2].lower()):
                try:
                    body = part.get_content()
                except LookupError as error:  # an unknown character set
                    raise InputError(entries.say("broken", name=name)) from error
                is_nested = isinstance(body, bytes) and _MAIL.match(body) and b"BEGIN:VCAL" not in body
                if isinstance(body, bytes | str) and not is_nested:
                    texts[kind] = texts.get(kind, "") + read_document(name, body, entries)
        if entries.seen > before:
            return ""
    return "\n\n".join([texts.get("html") or texts.get("plain", ""), texts.get("pdf", "")])


def _few(found: list[Any], name: str, entries: Entries) -> list[Any]:
    if len(found) > MOST_ENTRIES:
        raise InputError(entries.say("too_many_bookings", name=name, most=MOST_ENTRIES))
    return found
