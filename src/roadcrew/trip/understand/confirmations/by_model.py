"""A capable model reads any other confirmation, and code checks each entry against the text."""

import datetime as dt
import re
from functools import partial

from pydantic import BaseModel, Field

from roadcrew.models import Model
from roadcrew.tables import table
from roadcrew.trip.brief.wishes import Booking
from roadcrew.trip.understand.confirmations.entries import PACKAGE, Entries, Unsure, times_in
from roadcrew.trip.understand.confirmations.privacy import masked
from roadcrew.trip.understand.receptionist import ask
from roadcrew.trip.understand.verifying import letters
from roadcrew.world.exchange import is_known
from roadcrew.world.leg import JourneyMode
from roadcrew.world.money import Money

MOST_LISTED = 20


class PricedEntry(BaseModel):
    price: str = ""
    paid: bool = False


class JourneyEntry(PricedEntry):
    mode: JourneyMode
    number: str = ""
    origin: str
    destination: str = ""
    date: str
    departs: str
    arrival_date: str = ""
    arrives: str = ""


class StayEntry(PricedEntry):
    hotel: str
    city: str = ""
    address: str = ""
    check_in: str
    check_out: str
    check_in_by: str = ""


class TicketEntry(PricedEntry):
    title: str
    place: str = ""
    date: str
    start: str
    end: str = ""


class ConfirmationForm(BaseModel):
    journeys: list[JourneyEntry] = Field([], max_length=MOST_LISTED)
    stays: list[StayEntry] = Field([], max_length=MOST_LISTED)
    tickets: list[TicketEntry] = Field([], max_length=MOST_LISTED)


async def read_by_model(text: str, model: Model, entries: Entries) -> None:
    """The model is sent the text without the references and the names that code can find."""
    text = masked(text)
    prompt = table(PACKAGE, "prompts")["read"].format(today=entries.today, text=text)
    form = await ask(model, prompt, ConfirmationForm) or ConfirmationForm()
    printed = Printed(text, entries)
    for journey in form.journeys:
        entries.take(f"{journey.origin} → {journey.destination}", partial(printed.journey, journey))
    for stay in form.stays:
        entries.take(stay.hotel, partial(printed.stay, stay))
    for ticket in form.tickets:
        entries.take(ticket.title, partial(printed.ticket, ticket))


class Printed:
    """Refuses an entry with a name, a day or a time that the text does not have."""

    def __init__(self, text: str, entries: Entries) -> None:
        self._entries, self._letters, self._times = entries, letters(text), times_in(text)
        self._times |= {int(hour) % 12 * 60 for hour in re.findall(r"(\d\d?) ?(?:[ap]\.?m|点)", text, re.I)}
        self._days = {int(number) for number in re.findall(r"(?<!\d)\d\d?(?!\d)", text)}
        self._sums = {re.sub(r"\D", "", one) for one in re.findall(r"\d[\d.,]*", text)}

    def journey(self, one: JourneyEntry) -> Booking:
        leaves, lands = self._moment(one.date, one.departs), None
        if one.arrives:  # "+1" is all that some tickets say of the day.
            lands = dt.datetime.combine(
                dt.date.fromisoformat(one.arrival_date or one.date), self._time(one.arrives)
            )
        ends = self._name(one.origin), one.destination and self._name(one.destination)
        number = one.number if letters(one.number) in self._letters else ""
        return self._entries.journey(one.mode, number, ends, (leaves, lands), self._price(one))

    def stay(self, one: StayEntry) -> Booking:
        first, last = self._date(one.check_in), dt.date.fromisoformat(one.check_out)
        if (last - first).days not in self._days:
            self._date(one.check_out)
        closes = f"{self._time(one.check_in_by):%H:%M}" if one.check_in_by else None
        more = {
            "address": one.address[:200],
            "check_in_by": closes,
            "price": self._price(one),
            "paid": one.paid,
        }
        return self._entries.stay(self._name(one.hotel), one.city, first, last, **more)

    def ticket(self, one: TicketEntry) -> Booking:
        times = self._moment(one.date, one.start), self._moment(one.date, one.end) if one.end else None
        title = self._name(one.title)
        return self._entries.event(title, one.place, None, times, paid=one.paid, price=self._price(one))

    def _name(self, name: str) -> str:
        if not any(len(word) > 1 and word in self._letters for word in map(letters, name.split())):
            raise Unsure("incomplete")
        return name

    def _date(self, text: str) -> dt.date:
        if (date := dt.date.fromisoformat(text)).day not in self._days:
            raise Unsure("incomplete")
        return date

    def _time(self, text: str) -> dt.time:
        time = dt.time.fromisoformat(text.zfill(5).replace("24:", "00:"))
        if time.hour % 12 * 60 + time.minute not in self._times:
            raise Unsure("incomplete")
        return time

    def _moment(self, date: str, time: str) -> dt.datetime:
        return dt.datetime.combine(self._date(date), self._time(time))

    def _price(self, one: PricedEntry) -> Money | None:
        match = re.fullmatch(r"(\d{1,9})(?:\.(\d\d?))? ?([A-Z]{3})", one.price.replace(",", ""))
        if not (match and is_known(match[3])):
            return None
        whole, cents = match[1], (match[2] or "").ljust(2, "0")
        is_printed = self._sums & {whole + cents, whole + cents.rstrip("0")}
        return Money.of(float(f"{whole}.{cents}"), match[3]) if is_printed else None
