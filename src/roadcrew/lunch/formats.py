"""A week as Markdown, and as a calendar."""

import datetime as dt
from urllib.parse import quote, urlsplit
from zoneinfo import ZoneInfo

from roadcrew.lunch.view import view_of
from roadcrew.lunch.week import Week
from roadcrew.lunch.words import LunchWords
from roadcrew.lunch.workplace import is_located


def to_markdown(week: Week) -> str:
    from roadcrew.render.markdown import escaped

    def text(plain: str) -> str:
        return escaped(" ".join(plain.split()))

    def link(label: str, url: str) -> str:
        return f"[{text(label)}]({quote(url, safe=':/?&=#%,+@~;')})"

    view, words = view_of(week), LunchWords(week.request.language)
    blocks = [f"# {text(view.title)}", text(view.subtitle), *(f"> {text(alert)}" for alert in view.alerts)]
    for day in view.days:
        lines = [text(line) for line in (day.facts, day.order, day.backup, *day.tips)]
        if day.sources:
            pages = (link(urlsplit(url).hostname or url, url) for url in day.sources)
            lines.append(words("read", pages=" · ".join(pages)))
        blocks += [f"## {text(day.date)} · {link(day.name, day.link)}", text(day.why)]
        blocks.append("\n".join(f"- {line}" for line in lines))
    for title, notes in (("preferences", [one.label for one in view.preferences]), ("notes", view.notes)):
        blocks += [f"## {words(title)}", "\n".join(f"- {text(note)}" for note in notes)] if notes else []
    return "\n\n".join(blocks) + "\n"


def to_ics(week: Week) -> str:
    from icalendar import Calendar, Event

    view, request = view_of(week), week.request
    calendar = Calendar()
    calendar.add("prodid", "-//Roadcrew//Lunch//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", view.title)
    for day, shown in zip(week.days, view.days, strict=True):
        meal, midnight = day.items[0], dt.datetime.combine(day.date, dt.time(), ZoneInfo(request.city.zone))
        lines = (shown.why, shown.facts, shown.order, shown.backup, *shown.tips, *shown.sources)
        fields = {
            "uid": f"{week.id}-{meal.id}@roadcrew",
            "dtstamp": dt.datetime.combine(request.start, dt.time(), dt.UTC),
            "dtstart": midnight + dt.timedelta(minutes=meal.start.minutes),
            "dtend": midnight + dt.timedelta(minutes=meal.end.minutes),
            "summary": LunchWords(request.language)("event", name=shown.name),
            "description": "\n".join(lines),
            "location": ", ".join(filter(None, (meal.place.name, meal.place.address))),
            **({"geo": (meal.place.lat, meal.place.lon)} if is_located(meal.place) else {}),
            "url": shown.link,
        }
        event = Event()
        for name, value in fields.items():
            event.add(name, value)
        calendar.add_component(event)
    year = dt.timedelta(days=366)
    calendar.add_missing_timezones(request.start - year, request.start + year)
    return str(calendar.to_ical().decode())
