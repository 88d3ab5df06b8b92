"""Rules 1, 4 and 5: the dates, the moves and the nights."""

import datetime as dt
from collections import Counter
from collections.abc import Iterator
from zoneinfo import ZoneInfo

from roadcrew.trip.check.case import SAME_SPOT_KM, Case, Objection, problem, same_city
from roadcrew.trip.check.free_time import is_by_a_late_landing, length
from roadcrew.trip.plan import Day, Item
from roadcrew.world.categories import serves
from roadcrew.world.clock import DAY, Clock
from roadcrew.world.geo import Located, distance_km
from roadcrew.world.leg import Leg, Stop
from roadcrew.world.place import City

# Bounds that no real trip beats, over the straight line: fixed minutes, km/h in town, km/h beyond it.
FASTEST = {
    "walk": (0, 5.5, 5.5),
    "transit": (5, 40, 120),
    "taxi": (2, 40, 100),
    "coach": (5, 40, 100),
    "car": (0, 40, 115),
    "ferry": (5, 70, 70),
    "train": (0, 130, 320),
    "flight": (20, 1050, 1050),
}
TOWN_KM = 8
MODES = {
    "transfer": ("walk", "transit", "taxi", "car"),
    "journey": ("train", "flight", "coach", "ferry", "car"),
}
SHORTEST_FLIGHT_KM = 50
SAME_TOWN_KM = 30  # an origin this near needs no journey
LEAST_REST = 5 * 60


def dates_and_ends(case: Case) -> Iterator[Objection]:
    plan, request = case.plan, case.request
    if tuple(day.date for day in plan.days) != request.dates or not plan.days:
        yield problem("wrong_dates", days=request.days, start=request.start)
        return
    for day in plan.days:
        if not any(same_city(day.city, city) for city in request.destinations):
            yield problem("city_not_asked", day, city=day.city.name)
    for city in () if request.choose or request.region else request.destinations:
        visited = any(same_city(day.city, city) for day in plan.days)
        if not (visited or case.declared(city.name) or len(plan.days) < len(request.destinations)):
            yield problem("city_dropped", city=city.name)

    main = [item for _, item in plan.walk("journey", "sight", "meal", "hotel")]
    if (origin := request.origin) and main:
        out, back = main[0].leg, main[-1].leg
        if distance_km(origin, plan.days[0].city) > SAME_TOWN_KM and not (
            out and (main[0].wish or _serves(out.start, out, origin))
        ):
            yield problem("no_way_there", city=origin.name)
        if distance_km(origin, plan.days[-1].city) > SAME_TOWN_KM and not (
            back and len(main) > 1 and (main[-1].wish or _serves(back.end, back, origin))
        ):
            yield problem("no_way_back", city=origin.name)
    for day, item in plan.walk("sight", "meal"):
        if request.arrival and day is plan.days[0] and item.start < request.arrival:
            yield problem("before_arrival", day, item, time=request.arrival)
        if request.departure and day is plan.days[-1] and item.end > request.departure:
            yield problem("after_departure", day, item, time=request.departure)


def _serves(terminal: Stop, leg: Leg, city: City) -> bool:
    return distance_km(terminal, city) <= (250 if leg.mode == "flight" else 40)


def moves_are_possible(case: Case) -> Iterator[Objection]:
    for id, count in Counter(item.id for _, item in case.plan.walk()).items():
        if count > 1:
            yield problem("id_twice", id=id)
    here: Located | None = None
    busy_until = 0
    for n, day in enumerate(case.plan.days):
        for item in day.items:
            moves = item.kind in ("journey", "transfer")
            start: Located | None = item.place if not moves else item.leg.start if item.leg else None
            start = start or (
                here or day.city if item.kind == "fixed" else None
            )  # free time, wherever they are
            if start is None or (item.leg and item.leg.mode not in MODES.get(item.kind, ())):
                yield problem("malformed", day, item)
                continue
            if n * DAY + item.start.minutes < busy_until or (item.kind != "journey" and length(item) < 0):
                yield problem("overlap", day, item)
            if here and distance_km(here, start) > SAME_SPOT_KM:
                yield problem("no_transfer", day, item, km=f"{distance_km(here, start):.1f}")
            if item.leg:
                yield from _takes_long_enough(day, item, item.leg)
            here = item.leg.end if item.leg else item.place or here
            busy_until = n * DAY + item.end.minutes


def _takes_long_enough(day: Day, item: Item, leg: Leg) -> Iterator[Objection]:
    km = distance_km(leg.start, leg.end)
    minutes = length(item)
    if item.kind == "journey":
        leaves = _instant(day, item.start, leg.start)
        minutes = round((_instant(day, item.end, leg.end) - leaves) / 60)
        if abs(minutes - leg.minutes) > 5:
            yield problem("ticket_times", day, item, minutes=minutes, stated=leg.minutes)
        if leg.mode == "flight" and km < SHORTEST_FLIGHT_KM:
            yield problem("flight_for_a_hop", day, item, km=f"{km:.0f}")
    fixed, in_town, beyond = FASTEST[leg.mode]
    least = int(fixed + 60 * (min(km, TOWN_KM) / in_town + max(km - TOWN_KM, 0) / beyond))
    if item.kind == "transfer":
        least = max(least, leg.minutes)
    if minutes < least and not (item.wish and leg.basis == "sourced"):  # A ticket knows better.
        yield problem("too_fast", day, item, minutes=minutes, km=f"{km:.1f}", least=least)


def _instant(day: Day, time: Clock, stop: Stop) -> float:
    midnight = dt.datetime.combine(day.date, dt.time(), ZoneInfo(stop.zone or day.city.zone))
    return (midnight + dt.timedelta(minutes=time.minutes)).timestamp()


def nights_have_a_bed(case: Case) -> Iterator[Objection]:
    days = case.plan.days
    aboard_until = 0
    for n, day in enumerate(days):
        for item in day.items:
            if item.kind == "journey":
                aboard_until = n * DAY + item.end.minutes
            elif item.kind == "hotel" and (day is days[-1] or item is not day.items[-1]):
                yield problem("stray_hotel", day, item)
        if day is days[-1]:
            break
        last = day.items[-1] if day.items else None
        if last and last.kind == "hotel":
            up = next((item.start.minutes for item in days[n + 1].items), DAY)
            if DAY + up - last.start.minutes < LEAST_REST:
                yield problem("no_rest", day, last)
        elif aboard_until < (n + 1) * DAY:
            yield problem("no_bed", day)

    hotels: dict[str, str] = {}
    for day, item, place in case.stops("hotel"):
        city = case.city_of(day, place)
        is_its_own = item.wish or is_by_a_late_landing(day, item)
        if not is_its_own and hotels.setdefault(city.id or city.name, place.key) != place.key:
            yield problem("second_hotel", day, item, city=city.name)
        has_bunks = (
            item.cost.unit == "person"
            and serves(place, "hostel")
            and item.cost.quantity >= case.request.people
        )
        if not has_bunks and (item.cost.unit != "room" or item.cost.quantity < case.request.rooms_needed):
            yield problem("too_few_rooms", day, item, rooms=case.request.rooms_needed)
