"""One message as a Reading, by way of the first release's rules."""

import datetime as dt
from collections.abc import Mapping, Sequence

from roadcrew.trip.brief import Brief, Change, brief_of
from roadcrew.trip.brief.edits import Remark
from roadcrew.trip.plan import Plan
from roadcrew.trip.understand.reading import Reading
from roadcrew.trip.understand.rules.budget import find_amounts, read_budget
from roadcrew.trip.understand.rules.dates import read_dates
from roadcrew.trip.understand.rules.draft import Draft
from roadcrew.trip.understand.rules.numbers import number
from roadcrew.trip.understand.rules.rules import read_rules
from roadcrew.trip.understand.rules.sheet import Sheet, meaning_of
from roadcrew.trip.understand.rules.sighted import with_named_places
from roadcrew.world.money import Money
from roadcrew.world.place import City, Place
from roadcrew.world.regions import find_region
from roadcrew.world.value import Language


def read_literally(
    text: str,
    brief: Brief,
    today: dt.date,
    *,
    plan: Plan | None = None,
    about: Remark | None = None,
    known: Mapping[str, City] = {},
    places: Sequence[Place] = (),
    currency: str = "",
) -> Reading:
    """What one message says, and no more: no defaults, and no limits checked."""
    if plan:
        from roadcrew.trip.revise.comments import read_remark

        edits, unread = read_remark((about or Remark(comment="")).but(comment=text), plan, today)
        return Reading(edits=tuple(edits), change=Change(doubts=tuple(unread)))
    request = with_named_places(read_rules(text, today, known=known, currency=currency), places)
    draft, read = Draft(request.language, today), brief_of(request)
    draft.assume("start", "start_default", date=request.start)
    route = {"origin", "destinations", "choose", "region", "stay_days", "days", "rooms"}
    return Reading(
        change=Change(
            **{name: getattr(read, name) for name in route},
            start=None if draft.assumptions["start"] in request.assumptions else read.start,
            travellers=() if draft.say("party_default") in request.assumptions else read.travellers,
            add=read.wishes,
        )
    )


def language_of(text: str) -> Language:
    return Sheet(text).language


def date_in(words: str, today: dt.date) -> dt.date | None:
    return read_rules(words, today).start if read_dates(Sheet(words), Draft("en", today)) else None


def number_in(words: str) -> float | None:
    values = (number(match[0]) for match in Sheet(words).every("{number}|{count}"))
    return next((float(value) for value in values if value is not None), None)


def numbers_in(text: str) -> list[float]:
    values = (number(match[0]) for match in Sheet(text).every("{number}|{count}"))
    return [float(value) for value in values if value is not None]


def money_in(words: str, default_currency: str) -> Money | None:
    sheet, draft = Sheet(f"budget {words}"), Draft("en", dt.date.min)
    read_budget(sheet, draft, find_amounts(sheet), default_currency)
    return draft.fields.get("budget")


def cities_of_region(name: str, days: int, language: Language) -> tuple[City, ...]:
    return find_region(name, language).tour(days)


def is_yes(words: str) -> bool:
    return words.lower().strip(" .!。！") in ("yes", "ok", "是", "是的", "对", "好")


def is_no(words: str) -> bool:
    return words.lower().strip(" .!。！") in ("no", "不", "不是", "不要")


def ordinal_in(words: str) -> int | None:
    """Counted from 1, and -1 for the last."""
    match = next(Sheet(words).every("{nth}"), None)
    return int(meaning_of("nth", match[0])) + 1 if match else None
