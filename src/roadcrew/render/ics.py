"""The plan as a calendar: an event for each item, in the zone where it happens."""

import datetime as dt
from collections.abc import Iterator
from zoneinfo import ZoneInfo

from icalendar import Calendar, Event

from roadcrew.render.view import view_of
from roadcrew.render.view.days import shown_items
from roadcrew.render.view.parts import Row
from roadcrew.trip.plan import Day, Item, Plan
from roadcrew.world.clock import Clock


def to_ics(plan: Plan) -> str:
    view = view_of(plan)
    calendar = Calendar()
    calendar.add("prodid", "-//Roadcrew//Trip//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", view.title)
    for day, shown in zip(plan.days, view.days, strict=True):
        for (item, start, end), row in zip(_timed(day), shown.rows, strict=True):
            event = _event(item, row)
            # An id survives revisions, so importing a later version updates its events.
            event.add("uid", f"{plan.id}-{item.id}@roadcrew")
            event.add("sequence", plan.version - 1)
            event.add("dtstamp", dt.datetime.combine(plan.settings.today, dt.time(), dt.UTC))
            event.add("dtstart", start)
            event.add("dtend", end)
            calendar.add_component(event)
    margin = dt.timedelta(days=366)
    calendar.add_missing_timezones(plan.days[0].date - margin, plan.days[-1].date + margin)
    return str(calendar.to_ical().decode())


def _event(item: Item, row: Row) -> Event:
    event = Event()
    event.add(
        "summary", row.name if row.kind in ("sight", "transfer", "fixed") else f"{row.label} · {row.name}"
    )
    facts = [*row.badges, *(fact.text for fact in (row.cost, *row.facts, *row.sources) if fact)]
    link = f"{row.link.text}: {row.link.link}" if row.link else ""
    event.add("description", "\n".join(filter(None, [row.why, " · ".join(facts), *row.tips, link])))
    if item.place:
        event.add("location", row.local_name or row.name)
        event.add("geo", (item.place.lat, item.place.lon))
    if row.link:
        event.add("url", row.link.link)
    if item.kind == "hotel":
        event.add("transp", "TRANSPARENT")
    return event


def _timed(day: Day) -> Iterator[tuple[Item, dt.datetime, dt.datetime]]:
    """What comes before a journey is in the zone that it leaves, and what follows in the one it reaches."""

    def at(clock: Clock, zone: str) -> dt.datetime:
        midnight = dt.datetime.combine(day.date, dt.time(), ZoneInfo(zone or day.city.zone))
        return midnight + dt.timedelta(minutes=clock.minutes)

    zone = next((item.leg.start.zone for item in day.items if item.kind == "journey" and item.leg), "")
    for item in shown_items(day):
        if item.kind == "journey" and item.leg:
            zone = item.leg.end.zone
            yield item, at(item.start, item.leg.start.zone), at(item.end, zone)
        else:
            yield item, at(item.start, zone), at(item.end, zone)
