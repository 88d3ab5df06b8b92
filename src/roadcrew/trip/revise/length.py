"""Makes a trip longer or shorter."""

from itertools import groupby

from roadcrew.trip.plan import Item
from roadcrew.trip.propose import planned
from roadcrew.trip.revise.retiming import stops_of
from roadcrew.trip.revise.working import WorkingPlan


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
    work.reserve_ids()
    work.ask(days=length, stay_days=tuple(shares) if len(shares) > 1 else ())
    new = await planned(work.plan, work.shortlists(), work.atlas, previous=old)
    kept = min(length, len(old.days)) - 1
    ids = {item.place.key: item.id for day in old.days[kept:] for item in stops_of(day) if item.place}

    def with_old_id(item: Item) -> Item:
        if item.kind == "journey" and item is new.days[-1].items[-1]:
            return item.but(id=old.days[-1].items[-1].id if old.days[-1].items[-1].leg else "")
        return item.but(id=ids.pop(item.place.key, "") if item.place else "")

    changed = [day.but(items=tuple(map(with_old_id, day.items))) for day in new.days[kept:]]
    work.plan = work.plan.but(days=(*old.days[:kept], *changed))
    for day in changed:
        work.put_day(day)
