"""Makes wishes of what a confirmation says, on the clocks of its places."""

import datetime as dt
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from zoneinfo import ZoneInfo

from roadcrew.tables import Phrases, table
from roadcrew.trip.brief.wishes import Appointment, BookedJourney, BookedStay, Booking
from roadcrew.world.clock import DAY, Clock
from roadcrew.world.leg import JourneyMode
from roadcrew.world.money import Money
from roadcrew.world.place import City
from roadcrew.world.travel.ticketed import town_served
from roadcrew.world.value import Language

PACKAGE = "roadcrew.trip.understand.confirmations"
USUAL_MINUTES = 120  # of an event that gives no end
LONGEST_NAME = 120
LONGEST_CHANGE = {"flight": 10 * 60, "other": 3 * 60}  # minutes between the legs of one journey
_TIME = re.compile(r"(?<![\d:])(\d\d?)[:：h](\d\d)(?!\d)")


class Unsure(ValueError):
    """An entry cannot be relied on. Its argument is the key of the sentence that says why."""


def pattern(key: str) -> re.Pattern[str]:
    return re.compile(table(PACKAGE, "words")[key], re.IGNORECASE)


def patterns(key: str) -> list[re.Pattern[str]]:
    return [re.compile(one, re.IGNORECASE) for one in table(PACKAGE, "words")[key]]


def times_in(text: str) -> set[int]:
    """In minutes on a twelve-hour dial, so that 8:15 pm is 20:15."""
    return {int(hour) % 12 * 60 + int(minute) for hour, minute in _TIME.findall(text)}


@dataclass
class Entries:
    """What has been read so far, and a sentence on each thing that was not."""

    language: Language
    today: dt.date
    city: City | None = None  # of the trip, for an event that does not say where it is
    bookings: list[Booking] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    seen: int = 0

    @property
    def say(self) -> Phrases:
        return Phrases(PACKAGE, "phrases", self.language)

    def take(self, what: str, read: Callable[[], Booking]) -> None:
        self.seen += 1
        try:
            self.bookings.append(read())
        except (ValueError, ArithmeticError) as error:
            key = error.args[0] if isinstance(error, Unsure) else "incomplete"
            self.notes.append(self.say(key, what=_tidy(what) or self.say("entry")))

    def journey(
        self,
        mode: JourneyMode | None,
        number: str,
        ends: tuple[str, str],
        times: tuple[dt.datetime, dt.datetime | None],
        price: Money | None = None,
        text: str = "",
    ) -> BookedJourney:
        """`text` is what a person would read beside the data, to check its times against."""
        origin, destination = map(_tidy, ends)
        if not origin:
            raise Unsure("incomplete")
        start, end = (town_served(name, mode, self.language) for name in (origin, destination))
        leaves, lands = _local(times[0], start, text), times[1] and _local(times[1], end, text)
        date = min(leaves, lands or leaves).date()  # Across the date line, it may land the day before.
        if lands and start and end and _instant(lands, end) <= _instant(leaves, start):
            raise Unsure("incomplete")
        return BookedJourney(
            mode=mode,
            number=_tidy(number),
            origin=origin,
            destination=destination,
            date=date,
            departs=_clock(leaves, date),
            arrives=lands and _clock(lands, date),
            price=price,
        )

    def stay(self, hotel: str, city: str, first: dt.date, last: dt.date, **more: object) -> BookedStay:
        if not hotel.strip():
            raise Unsure("incomplete")
        fields = {"hotel": _tidy(hotel), "city": _tidy(city), "date": first, "nights": (last - first).days}
        return BookedStay.model_validate(fields | more)

    def event(
        self,
        title: str,
        place: str,
        town: City | None,
        times: tuple[dt.datetime, dt.datetime | None],
        **more: object,
    ) -> Appointment:
        town = town or self.city
        begins, ends = _local(times[0], town), times[1] and _local(times[1], town)
        date, title = begins.date(), _tidy(title)
        if ends is None or not dt.timedelta(0) < ends - begins < dt.timedelta(hours=18):
            is_later = ends and ends > begins and ends.time() > begins.time()
            usual = begins + dt.timedelta(minutes=USUAL_MINUTES)
            ends = dt.datetime.combine(date, ends.time()) if ends and is_later else usual
            self.notes.append(self.say("no_end", what=title, time=f"{ends:%H:%M}"))
        hours = {"date": date, "start": _clock(begins, date), "end": _clock(ends, date)}
        return Appointment.model_validate({"title": title, "place": _tidy(place), **hours, **more})


def joined(bookings: Iterable[Booking], language: Language) -> list[Booking]:
    """In order of time, each once, and the legs of one journey as one."""
    result: list[Booking] = []
    for one in sorted(dict.fromkeys(bookings), key=_order):
        last = next((other for other in reversed(result) if isinstance(other, BookedJourney)), None)
        if last and isinstance(one, BookedJourney) and (whole := _as_one(last, one, language)):
            result[result.index(last)] = whole
        else:
            result.append(one)
    return result


def _order(one: Booking) -> tuple[dt.date, str]:
    return one.date or dt.date.max, getattr(one, "departs", None) or getattr(one, "start", "24:00")


def _as_one(first: BookedJourney, second: BookedJourney, language: Language) -> BookedJourney | None:
    price = first.price or second.price
    if first.but(price=None) == second.but(price=None):
        return first.but(price=price)
    if not (first.date and first.arrives and second.date and second.departs and second.arrives):
        return None
    later = (second.date - first.date).days * DAY
    start, off, on, end = (
        town_served(name, leg.mode, language) or name
        for leg in (first, second)
        for name in (leg.origin, leg.destination)
    )
    wait = later + second.departs.minutes - first.arrives.minutes
    if (
        off != on
        or start == end
        or not 0 <= wait <= LONGEST_CHANGE["flight" if second.mode == "flight" else "other"]
    ):
        return None
    if first.price and second.price and first.price.currency == second.price.currency:
        price = first.price.but(amount=first.price.amount + second.price.amount)
    return first.but(
        mode="flight" if second.mode == "flight" else first.mode,
        number=" + ".join(filter(None, (first.number, second.number)))[:LONGEST_NAME],
        destination=second.destination,
        arrives=Clock.at(later + second.arrives.minutes),
        price=price,
    )


def _tidy(name: str) -> str:
    return " ".join(name.split())[:LONGEST_NAME]


def _local(moment: dt.datetime, town: City | None, text: str = "") -> dt.datetime:
    """Senders put local times under their own zone, or under UTC, so the text has the last word."""
    written = moment.replace(tzinfo=None)
    is_utc = moment.tzname() == "UTC"
    if is_utc and town is None:
        raise Unsure("no_zone")
    is_named_zone = isinstance(moment.tzinfo, ZoneInfo)  # A bare offset is the place's own.
    readings = [written]
    if town and (is_utc or is_named_zone):
        readings.insert(0, moment.astimezone(ZoneInfo(town.zone)).replace(tzinfo=None))
    if len(printed := times_in(text)) < 2:
        return readings[0]
    for reading in readings:
        if reading.hour % 12 * 60 + reading.minute in printed:
            return reading
    raise Unsure("times_differ")


def _instant(local: dt.datetime, town: City) -> float:
    return local.replace(tzinfo=ZoneInfo(town.zone)).timestamp()


def _clock(moment: dt.datetime, date: dt.date) -> Clock:
    return Clock.at((moment.date() - date).days * DAY + moment.hour * 60 + moment.minute)
