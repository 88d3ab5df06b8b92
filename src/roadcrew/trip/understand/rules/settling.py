"""Turns a draft into a request: checks the limits, takes the defaults, and asks for what is still needed."""

import datetime as dt

from babel.lists import format_list

from roadcrew.errors import InputError
from roadcrew.trip.brief import MAX_DAYS, MAX_PEOPLE, Request
from roadcrew.trip.understand.rules.draft import Draft
from roadcrew.world.cities import city_label, is_easily_mistaken

DAYS_TO_PREPARE = 7
MAX_YEARS_AHEAD = 5


def settle(text: str, draft: Draft) -> Request:
    fields = draft.fields
    _check_limits(draft)
    if "start" not in fields:
        fields["start"] = draft.today + dt.timedelta(DAYS_TO_PREPARE)
        draft.assume("start", "start_default", date=fields["start"])
    if "people" not in fields:
        draft.assume("people", "party_default")
    people = fields.get("people", 1)
    fields["children"] = min(fields.get("children", 0), people - 1)
    fields["seniors"] = min(fields.get("seniors", 0), people - fields["children"])
    if not draft.origin:
        draft.assume("origin", "origin_default")
    if uncertain := [
        city for city in (draft.origin, *draft.destinations) if city and is_easily_mistaken(city)
    ]:
        labels = draft.say("semicolon").join(city_label(city, draft.language) for city in uncertain)
        draft.assume("namesakes", "namesakes", cities=labels)
    return Request(
        text=text,
        language=draft.language,
        assumptions=tuple(draft.assumptions.values()),
        question=draft.question or _question(draft),
        **fields,
    )


def _check_limits(draft: Draft) -> None:
    days, people, start = (draft.fields.get(name) for name in ("days", "people", "start"))
    if days is not None and not 1 <= days <= MAX_DAYS:
        raise InputError(draft.say("bad_days", days=days, most=MAX_DAYS))
    if people is not None and not 1 <= people <= MAX_PEOPLE:
        raise InputError(draft.say("bad_people", people=people, most=MAX_PEOPLE))
    if start and start < draft.today:
        raise InputError(draft.say("past_date", date=start, today=draft.today))
    if start and start.year > draft.today.year + MAX_YEARS_AHEAD:
        raise InputError(draft.say("far_date", date=start, most=MAX_YEARS_AHEAD))
    if days and not draft.fields.get("choose") and len(draft.destinations) > days:
        raise InputError(draft.say("more_cities_than_days", count=len(draft.destinations), days=days))


def _question(draft: Draft) -> str | None:
    has_days = draft.fields.get("days") is not None
    if not draft.destinations:
        return draft.say("ask_where" if has_days else "ask_where_and_days")
    if has_days:
        return None
    if draft.fields.get("choose"):
        return draft.say("ask_days_anywhere")
    cities = format_list([city.name for city in draft.destinations], locale=draft.language)
    return draft.say("ask_days", place=draft.fields.get("region") or cities)
