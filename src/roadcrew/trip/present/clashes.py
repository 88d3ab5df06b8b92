"""Says where the journeys and the bookings are at odds, or leave little of the trip."""

from collections.abc import Iterator

from roadcrew.trip.brief.wishes import BookedStay
from roadcrew.trip.plan import Day, Item, Plan, Unmet
from roadcrew.trip.words import Words
from roadcrew.world.clock import DAY, Clock

LATE_ARRIVAL = 23 * 60 + 30  # at the hotel
WAKING_MINUTES = 16 * 60
AT_TERMINALS = {"flight": 240, "train": 90}  # with the rides there, at both ends
MOSTLY = 0.55  # of the waking hours


def clashes(plan: Plan, words: Words) -> Iterator[str]:
    closings = {wish.id: wish.check_in_by for wish in plan.brief.of(BookedStay)}
    last = None
    for day, night in plan.walk("hotel"):
        if night.place is None or night.place == last:
            continue
        last, reached = night.place, _first_at(day, night)
        fields = {"name": words.name(last), "date": words.date(day.date), "time": Clock.at(reached % DAY)}
        closes = closings.get(night.wish)
        if closes and reached > closes.minutes + DAY * (closes.minutes < 6 * 60):
            yield words("warn_check_in_closed", closes=closes, **fields)
        elif (
            reached >= LATE_ARRIVAL
            and not night.wish
            and (closes := next(filter(None, closings.values()), None))
        ):
            yield words("warn_too_late_to_check_in", closes=closes, **fields)
        elif reached >= LATE_ARRIVAL:
            yield words("warn_late_arrival", **fields)


def mostly_travel(plan: Plan, words: Words) -> Unmet | None:
    legs = [item.leg for _, item in plan.walk("journey") if item.leg]
    minutes = sum(leg.minutes + AT_TERMINALS.get(leg.mode, 30) for leg in legs)
    if minutes < MOSTLY * WAKING_MINUTES * len(plan.days):
        return None
    reason = words("mostly_travel", hours=round(minutes / 60), days=len(plan.days))
    enough = max(len(plan.days) + 1, round(3 * minutes / WAKING_MINUTES))
    return Unmet(wish="days", reason=reason, remedy=words("more_days", days=enough))


def _first_at(day: Day, night: Item) -> int:
    """When the party first gets to the night's hotel, if only to leave its bags."""
    at = (night.place.lat, night.place.lon) if night.place else None
    ways = (item for item in day.items if item.leg and (item.leg.end.lat, item.leg.end.lon) == at)
    ways = (item for item in ways if item.kind == "transfer")
    return next((item.end for item in ways), night.start).minutes
