"""What the edits of single stops share: may it change, is it open, and which day takes it best."""

import datetime as dt
from collections.abc import Sequence

from roadcrew.trip.clock import Clock
from roadcrew.trip.plan import Day, Item
from roadcrew.trip.revise.choosing import KINDS
from roadcrew.trip.revise.retiming import DayChange, stops_of, worth_keeping
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.trip.schedule.visits import Window
from roadcrew.world.hours import open_intervals
from roadcrew.world.place import Place

NEAR_MINUTES = 120


async def take_best(work: WorkingPlan, options: Sequence[tuple[Day, DayChange]], place: Place | None) -> None:
    """The first option that costs no other stop its place, or else the one that costs the least."""
    results = []
    for day, change in options:
        if new := await work.retime(day, change):
            kept = {item.place.key for item in stops_of(new) if item.place}
            sights = (item.place for item in change.stops if item.place and item.kind == "sight")
            lost = sum(worth_keeping(place) for place in sights if place.key not in kept)
            results.append((lost, new))
            if not lost:
                break
    if not results:
        dates = work.words.listing(dict.fromkeys(work.words.date(day.date) for day, _ in options))
        raise work.refusal("no_room", name=work.words.short_name(place) if place else "", dates=dates)
    work.put_day(min(results, key=lambda result: result[0])[1])


def editable(work: WorkingPlan, item_id: str, kinds: Sequence[str] = tuple(KINDS)) -> tuple[Day, Item]:
    day, item = work.find(item_id)
    if item.kind not in kinds:
        raise work.refusal("follows_the_stops" if item.kind != "journey" else "journey_fixed")
    if item.locked:
        raise work.refusal("locked", name=work.name_of(item))
    return day, item


def require_open(work: WorkingPlan, place: Place | None, *days: Day) -> None:
    def is_open(date: dt.date) -> bool:
        return place is None or open_intervals(place.hours, date, days[0].city) != ()

    if place and not any(is_open(day.date) for day in days):
        words = work.words
        others = [
            words.date(d.date) for d in work.plan.days if d.city.id == days[0].city.id and is_open(d.date)
        ]
        offer = work.say("open_on", dates=words.listing(others[:3])) if others else work.say("open_never")
        dates = words.listing(words.date(day.date) for day in days)
        raise work.refusal("shut", name=words.short_name(place), dates=dates, offer=offer)


def swapped(day: Day, old: Item, new: Item | None) -> tuple[Item, ...]:
    return tuple(filter(None, (new if stop.id == old.id else stop for stop in stops_of(day))))


def near_to(time: Clock, slack: int = NEAR_MINUTES) -> Window:
    return time.minutes - slack, time.minutes + slack
