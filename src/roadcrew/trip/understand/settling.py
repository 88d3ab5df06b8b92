"""Makes a brief ready to plan: checks the limits, asks for what is missing, and takes the defaults."""

import datetime as dt

from babel.lists import format_list

from roadcrew.trip.brief import MAX_DAYS, MAX_PEOPLE, Brief
from roadcrew.trip.understand.framing import framed
from roadcrew.trip.understand.phrases import long_date, phrases
from roadcrew.trip.understand.reading import Question, Unanswered
from roadcrew.world.cities import city_label, is_easily_mistaken
from roadcrew.world.place import City

DAYS_TO_PREPARE = 7
MAX_YEARS_AHEAD = 5


def settled(brief: Brief, today: dt.date, home: City | None = None) -> Brief:
    """Raises Unanswered. `home` stands in for a missing origin."""
    whole = framed(brief, today, home)
    check_limits(whole, today)
    if question := _missing(whole):
        raise Unanswered(question, brief)
    return framed(with_defaults(whole, today, home), today)


def check_limits(brief: Brief, today: dt.date) -> None:
    """Raises Unanswered, with all of the brief but what is wrong."""
    say = phrases(brief.language)
    days, people, start, towns = brief.days, len(brief.travellers), brief.start, len(brief.destinations)
    if days is not None and not 1 <= days <= MAX_DAYS:
        question = Question(text=say("bad_days", days=days, most=MAX_DAYS), about="days")
    elif people > MAX_PEOPLE:
        question = Question(text=say("bad_people", people=people, most=MAX_PEOPLE), about="people")
    elif start and start < today:
        question = Question(text=say("past_date", date=start, today=today), about="start")
    elif start and start.year > today.year + MAX_YEARS_AHEAD:
        question = Question(text=say("far_date", date=start, most=MAX_YEARS_AHEAD), about="start")
    elif days and towns > days and not brief.choose:
        question = Question(text=say("more_cities_than_days", count=towns, days=days), about="days")
        raise Unanswered(question.but(is_refusal=True), brief)
    else:
        return
    rest = brief.but(travellers=()) if question.about == "people" else brief.but(**{question.about: None})
    raise Unanswered(question.but(is_refusal=True), rest)


def with_defaults(brief: Brief, today: dt.date, home: City | None = None) -> Brief:
    say, notes = phrases(brief.language), dict(brief.assumptions)
    if home and not brief.origin and home.id not in {city.id for city in brief.destinations}:
        brief, notes["origin"] = brief.but(origin=home), say("origin_is_home", city=home.name)
    if brief.start is None:
        start = today + dt.timedelta(DAYS_TO_PREPARE)
        brief, notes["start"] = (
            brief.but(start=start),
            say("start_default", date=long_date(start, brief.language)),
        )
    if not brief.travellers:
        notes["travellers"] = say("party_default")
    if not brief.origin:
        notes.setdefault("origin", say("origin_default"))
    elif brief.destinations == (brief.origin,):
        brief = brief.but(origin=None)  # a trip at home has no journey
    notes.pop("namesakes", None)
    if unsure := [city for city in (brief.origin, *brief.destinations) if city and is_easily_mistaken(city)]:
        labels = say("semicolon").join(city_label(city, brief.language) for city in unsure)
        notes["namesakes"] = say("namesakes", cities=labels)
    return brief.but(assumptions=notes)


def _missing(brief: Brief) -> Question | None:
    say = phrases(brief.language)
    if not (brief.destinations or brief.choose):
        return Question(text=say("ask_where" if brief.days else "ask_where_and_days"), about="destinations")
    if brief.days:
        return None
    cities = format_list([city.name for city in brief.destinations], locale=brief.language)
    text = say("ask_days_anywhere") if brief.choose else say("ask_days", place=brief.region or cities)
    return Question(text=text, about="days")
