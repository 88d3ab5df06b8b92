"""Moves a stay to another hotel."""

from roadcrew.trip.plan import Day
from roadcrew.trip.revise.keeping import frame_of, hotel_of, spending_of, terminal_at
from roadcrew.trip.revise.retiming import DayChange, stops_of
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.trip.schedule.items import transfer
from roadcrew.trip.schedule.moves import Moves
from roadcrew.trip.schedule.spending import Spending
from roadcrew.world.place import City, Place


async def change_hotel(
    work: WorkingPlan, city: City, hotel: Place, is_named: bool = False, spending: Spending | None = None
) -> None:
    """Every day in the city keeps its stops, and is timed from the new door."""
    before = work.plan
    days = [day for day in before.days if day.city.id == city.id]
    nights = [item for day in days for item in day.items if item.kind == "hotel"]
    if not nights:
        raise work.refusal("no_nights")
    if nights[0].place != hotel and any(item.locked for item in nights):
        raise work.refusal("locked", name=work.name_of(nights[0]))
    if nights[0].place != hotel and (is_named or len(days) == len(before.days)):
        work.ask(booked_hotel="")
    frames = [frame_of(before, day, hotel) for day in days]
    for day, frame in zip(days, frames, strict=True):
        new = await work.retime(day, DayChange(stops_of(day), frame=frame, spending=spending))
        if new is None:
            raise work.refusal("no_room", name=work.words.short_name(hotel), dates=work.words.date(day.date))
        work.put_day(new)
    following = next((day for day in before.days if day.date > days[-1].date), None)
    if following and hotel_of(before, days[0]) != hotel:
        work.put_day(_leaving_from(work, following, hotel, city, spending or spending_of(before, city)))


def _leaving_from(work: WorkingPlan, day: Day, hotel: Place, city: City, spending: Spending) -> Day:
    """The day of moving on to the next city begins at this one's hotel."""
    first, *rest = day.items
    moves = Moves(work.plan.request, city, spending, {})
    move = (
        moves.between(hotel, terminal_at(first.leg.end)) if first.leg and first.kind == "transfer" else None
    )
    if move is None:
        return day
    return day.but(items=(transfer(move, first.end.minutes, work.words, city), *rest))
