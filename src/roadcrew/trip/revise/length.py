"""Makes a trip longer or shorter."""

import asyncio
from dataclasses import replace
from functools import partial
from itertools import groupby

from roadcrew.trip.plan import Day
from roadcrew.trip.revise.keeping import frame_of, hotel_of, spending_of
from roadcrew.trip.revise.retiming import DayChange, stops_of
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.trip.schedule.dining import Dining, Restaurants
from roadcrew.trip.schedule.hotels import Hotels
from roadcrew.trip.schedule.items import day_of
from roadcrew.trip.schedule.moves import Moves
from roadcrew.trip.schedule.outline import Base, frames, stays
from roadcrew.trip.schedule.tour import Tour
from roadcrew.world.calendar import occasions
from roadcrew.world.names import name_key


async def resize_trip(work: WorkingPlan, length: int) -> None:
    """Days come and go at the end. Those before the earlier of the two last days are not touched."""
    old = work.plan
    shares = [len(list(days)) for _, days in groupby(old.days, key=lambda day: day.city.id)]
    shares[-1] += length - len(old.days)
    if shares[-1] < 1:
        raise work.refusal("city_would_go", city=work.words.name(old.days[-1].city))
    if locked := [item for day in old.days[length:] for item in stops_of(day) if item.locked]:
        raise work.refusal("locked", name=work.name_of(locked[0]))
    if locked := [item for item in old.days[-1].items if item.kind == "journey" and item.locked]:
        raise work.refusal("locked", name=work.name_of(locked[-1]))
    pivot = old.days[min(length, len(old.days)) - 1]
    city, hotel, spending = pivot.city, hotel_of(old, pivot), spending_of(old, pivot.city)
    rides = [item for _, item in old.walk("journey") if item.leg]
    work.ask(days=length, stay_days=tuple(shares) if len(shares) > 1 else ())
    request, places = work.plan.request, work.shortlist(city)
    same_way = request.but(transport=rides[-1].leg.mode) if rides and rides[-1].leg else request
    stay = stays(same_way, work.shortlists())[-1]
    if stay.dates[0] == request.dates[-1]:
        hotel = None
    elif hotel is None:
        hotel = Hotels(request, places, len(stay.dates)).choose(spending)
    base = Base(hotel, Moves(request, city, spending, {}))
    weather = await work.atlas.weather(city, stay.dates)
    outline = frames(request, stay, base, None, weather)
    if rides and outline[-1].after:
        outline[-1] = replace(outline[-1], after=(outline[-1].after[0].but(id=rides[-1].id),))
    first, *added = [frame for frame in outline if frame.date >= pivot.date]
    if (was := frame_of(old, pivot, hotel)).arrival:
        first = replace(first, before=was.before, start=was.start, free_from=was.free_from)

    blanks = [
        Day(date=f.date, city=city, items=(), occasions=occasions(city, [f.date], request.language))
        for f in added
    ]
    work.reserve_ids()
    work.plan = work.plan.but(days=(*old.days[:length], *blanks))
    cut = tuple(item for day in old.days[length:] for item in day.items if item.kind == "sight")
    await work.reschedule(pivot, DayChange(stops_of(pivot), frame=first, wants_more=True, welcome=cut))

    taken = {name_key(item.place.name) for _, item in work.plan.walk("sight") if item.place}
    places = replace(places, sights=tuple(p for p in places.sights if name_key(p.place.name) not in taken))
    dining = Dining(Restaurants(request, places), spending, partial(work.words.area, "food"))
    dining.note_eaten(item.place for _, item in work.plan.walk("meal") if item.place)
    routes = await asyncio.to_thread(Tour(request, places, base.moves, dining, spending).plan, added)
    for frame, route, blank in zip(added, routes, blanks, strict=True):
        work.put_day(day_of(frame, route, request, spending).but(occasions=blank.occasions))
