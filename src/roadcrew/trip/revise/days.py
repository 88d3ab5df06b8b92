"""The edits that are about a day as a whole."""

from roadcrew.trip.revise import stops
from roadcrew.trip.revise.desk import Desk
from roadcrew.trip.revise.edits import Lighten, Remove, SwapDays
from roadcrew.trip.revise.retiming import DayChange, stops_of
from roadcrew.world.names import find_named


async def lighten(desk: Desk, edit: Lighten) -> None:
    day, musts = desk.day(edit.day), desk.plan.request.must_see
    sights = [item for item in day.items if item.kind == "sight"]
    spare = [i for i in sights if i.place and not (i.locked or any(find_named(m, [i.place]) for m in musts))]
    if spare:
        least = min(spare, key=lambda item: item.place.fame if item.place else 0)
        await stops.remove(desk, Remove(item=least.id))
    if sum(item.kind == "sight" for item in desk.on(day.date).items) >= len(sights):
        raise desk.refusal("no_lighter", date=desk.words.date(day.date))


async def swap(desk: Desk, edit: SwapDays) -> None:
    """Each day gets all of the other's sights, or nothing changes."""
    one, other = desk.day(edit.day), desk.day(edit.other)
    if one.city.id != other.city.id:
        raise desk.refusal("other_city", name=one.title, city=desk.words.name(other.city))
    if locked := [item for item in (*stops_of(one), *stops_of(other)) if item.locked]:
        raise desk.refusal("locked", name=desk.name_of(locked[0]))
    desk.reserve_ids()
    desk.put_day(other.but(items=tuple(item for item in other.items if item.kind != "meal")))
    for day, source in ((one, other), (other, one)):
        sights = [item for item in source.items if item.kind == "sight"]
        for item in sights:
            stops.require_open(desk, item.place, day)
        new = await desk.retime(day, DayChange(stops_of(source), chosen=[item.id for item in sights]))
        if new is None:
            names = desk.words.listing(map(desk.name_of, sights))
            raise desk.refusal("no_room", name=names, dates=desk.words.date(day.date))
        desk.put_day(new.but(title="", summary=""))
