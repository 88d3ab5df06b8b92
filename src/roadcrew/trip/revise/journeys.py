"""The edits that change when and how the traveller moves."""

from dataclasses import replace

from roadcrew.errors import InputError
from roadcrew.trip.brief import Request
from roadcrew.trip.brief.edits import Refusal, Travel
from roadcrew.trip.clock import DAY, Clock
from roadcrew.trip.plan import Day, Item
from roadcrew.trip.revise.keeping import frame_of, hotel_of, is_allowed, spending_of
from roadcrew.trip.revise.retiming import DayChange, later, stops_of
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.trip.schedule.frame import Frame
from roadcrew.trip.schedule.hotels import Hotels
from roadcrew.trip.schedule.moves import Moves
from roadcrew.trip.schedule.outline import Base, Stay, frames, stays
from roadcrew.world.place import Place
from roadcrew.world.travel import journeys

OTHER_RIDE = {"taxi": "transit", "transit": "taxi"}


async def move_journey(work: WorkingPlan, day: Day, journey: Item, departs: int) -> None:
    delay = departs - journey.start.minutes
    frame, moved = frame_of(work.plan, day, hotel_of(work.plan, day)), later(journey, delay)
    if journey in frame.after:
        work.ask(departure=Clock.at(departs))
        frame = replace(frame, after=(moved,), free_until=frame.free_until + delay)
    elif max(journey.end, moved.end).minutes < DAY and frame.before[0].start.minutes + delay >= 0:
        if day is work.plan.days[0]:
            work.ask(arrival=moved.end)
        frame = replace(
            frame, before=tuple(later(i, delay) for i in frame.before), free_from=frame.free_from + delay
        )
    else:
        raise work.refusal("overnight")
    await work.reschedule(day, DayChange(stops_of(day), frame=frame))


async def travel(work: WorkingPlan, edit: Travel) -> None:
    if edit.mode in ("walk", *OTHER_RIDE):
        unwanted = edit.mode if edit.avoid else OTHER_RIDE.get(edit.mode)
        avoided = [
            mode
            for mode in work.plan.request.avoid_transport
            if mode != OTHER_RIDE.get(unwanted or "", "walk")
        ]
        work.ask(avoid_transport=tuple(dict.fromkeys(filter(None, [*avoided, unwanted]))))
    else:
        await _change_journeys(work, edit)
    for day in work.plan.days:
        if not all(is_allowed(item, work.plan.request) for item in day.items if item.kind == "transfer"):
            await work.reschedule(day, DayChange(stops_of(day)))


async def _change_journeys(work: WorkingPlan, edit: Travel) -> None:
    request, modes = work.plan.request, _modes(work)
    if edit.item and work.find(edit.item)[1].kind != "journey":
        raise work.refusal("no_journey_here")
    if not modes:
        raise work.refusal("no_journeys")
    is_all = not edit.item or "car" in (edit.mode, request.transport)  # a car has to come home too
    others = tuple(mode for mode in request.avoid_transport if mode != edit.mode)
    avoided = (*others, edit.mode) if edit.avoid else others
    wished = request.but(transport=None if edit.avoid else edit.mode, avoid_transport=avoided)
    work.ask(transport=wished.transport if is_all else None, avoid_transport=avoided if is_all else others)
    for id, mode in modes.items():
        if (is_all or id == edit.item) and (mode == edit.mode) == edit.avoid:
            await _change_journey(work, id, wished.but(arrival=None, departure=None), edit)


def _modes(work: WorkingPlan) -> dict[str, str]:
    return {item.id: item.leg.mode for _, item in work.plan.walk("journey") if item.leg}


async def _change_journey(work: WorkingPlan, id: str, wished: Request, edit: Travel) -> None:
    """The days that it takes, or took, are framed anew around the new terminals and times."""
    old, (day, journey) = work.plan, work.find(id)
    if journey.locked:
        raise work.refusal("locked", name=work.name_of(journey))
    goes_home = journey in frame_of(old, day, hotel_of(old, day)).after
    stay = next(one for one in stays(wished, work.shortlists()) if day.date in one.dates)
    stay = replace(stay, way_in=None) if goes_home else replace(stay, way_home=None)
    hop = stay.way_home or stay.way_in
    if hop is None or (hop.journey.mode == edit.mode) == edit.avoid:
        start, end = (
            work.words.name(city) for city in ((hop.origin, hop.destination) if hop else (day.city,) * 2)
        )
        ways = journeys(hop.origin, hop.destination, day.date, wished.language) if hop else ()
        modes = work.words.listing((work.words(way.mode) for way in ways), "or")
        raise work.refusal("no_such_way", start=start, end=end, modes=modes)
    if goes_home:
        work.ask(departure=None)
    elif day.date == old.days[0].date:
        work.ask(arrival=None)

    def renamed(items: tuple[Item, ...]) -> tuple[Item, ...]:
        return tuple(item.but(id=id) if item.kind == "journey" else item for item in items)

    for new in _outline(work, stay, wished):
        each = work.on(new.date)
        was = frame_of(old, each, new.hotel)
        if goes_home and new.departure:
            frame = replace(was, after=renamed(new.after), free_until=new.free_until, way_back=new.way_back)
        elif not goes_home and (was.arrival or not each.items or not new.is_whole or new.free_from == DAY):
            frame = replace(new, before=renamed(new.before))
            if was.departure:
                frame = replace(
                    frame, after=was.after, free_until=was.free_until, way_back=was.way_back, departure=True
                )
        else:
            continue
        await work.reschedule(each, DayChange(stops_of(each), frame=frame))


def _outline(work: WorkingPlan, stay: Stay, wished: Request) -> list[Frame]:
    plan = work.plan

    def base(day: Day, hotel: Place | None) -> Base:
        return Base(hotel, Moves(plan.request, day.city, spending_of(plan, day.city), {}))

    first, earlier = work.on(stay.dates[0]), [day for day in plan.days if day.date < stay.dates[0]]
    hotel = hotel_of(plan, first)
    if hotel is None and stay.dates[0] != plan.days[-1].date:  # its nights were spent aboard
        hotel = Hotels(wished, stay.shortlist, len(stay.dates)).choose(spending_of(plan, stay.city))
    last_base = base(earlier[-1], hotel_of(plan, earlier[-1])) if earlier else None
    weather = {day.date: day.weather for day in plan.days if day.weather}
    try:
        return frames(wished, stay, base(first, hotel), last_base, weather)
    except InputError as no_time_left:
        raise Refusal(str(no_time_left)) from None
