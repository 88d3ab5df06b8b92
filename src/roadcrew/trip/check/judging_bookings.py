"""Whether a plan keeps a booked journey or stay: the status, and the key and the fields of the reason."""

import datetime as dt
from typing import Literal

from roadcrew.trip.brief.wishes import BookedJourney, BookedStay
from roadcrew.trip.plan import Plan
from roadcrew.world.clock import DAY
from roadcrew.world.lexicon import fold
from roadcrew.world.names import find_named

Ruling = tuple[Literal["met", "unmet", "unverified"], str, dict[str, object]]


def judge_journey(plan: Plan, wish: BookedJourney) -> Ruling:
    if not wish.must:  # Only its mode was chosen.
        modes = [item.leg.mode for _, item in plan.walk("journey") if item.leg]
        ends = {"out": modes[:1], "home": modes[-1:]}.get(wish.direction or "", modes)
        return ("met", "planned_so", {}) if wish.mode in ends else ("unmet", "absent", {})
    date, dates = wish.falls_on(plan.request.start), [day.date for day in plan.days]
    for day, item in plan.walk("journey", "fixed"):
        if item.wish != wish.id:
            continue
        later = ((date or day.date) - day.date).days * DAY
        leaves, lands = item.start.minutes - later, item.end.minutes - later
        if wish.departs and leaves not in (wish.departs.minutes, wish.departs.minutes + DAY * (not date)):
            continue
        if item.kind == "fixed" or not wish.arrives or (lands - wish.arrives.minutes) % DAY == 0:
            return "met", "as_booked", {"day": dates.index(day.date) + 1, "time": item.start}
    if date and not dates[0] <= date <= dates[-1]:
        return "unmet", "outside_the_dates", {}
    if plan.request.origin is None and wish.direction != "onward":
        return "unverified", "no_journey", {}
    return "unmet", "off_the_route", {}


def judge_stay(plan: Plan, wish: BookedStay) -> Ruling:
    beds = [(day.date, item) for day, item in plan.walk("hotel")]
    nights = [date for date, item in beds if item.wish == wish.id] or [
        date
        for date, item in beds
        if item.place and (find_named(wish.hotel, [item.place]) or fold(wish.hotel) in fold(item.place.name))
    ]
    first = wish.falls_on(plan.request.start)
    if not beds or (first and not nights and not beds[0][0] <= first <= beds[-1][0]):
        return "unmet", "outside_the_dates", {}
    first = first if wish.date or not first else max(first, beds[0][0])
    booked = [
        (first or [*nights, beds[0][0]][0]) + dt.timedelta(n) for n in range(wish.nights or len(nights) or 1)
    ]
    if nights == booked:
        return "met", "nights", {"count": len(nights)}
    is_cut_short = nights == [date for date, _ in beds if date in booked] and nights
    return "unmet", "fewer_nights" if is_cut_short else "nights", {"count": len(nights)}
