"""Moves a stay to another hotel."""

from collections.abc import Sequence

from roadcrew.trip.brief import Change
from roadcrew.trip.brief.edits import Replace
from roadcrew.trip.brief.wishes import AnyWish, Cap, RoomWish
from roadcrew.trip.revise.choosing import no_substitute
from roadcrew.trip.revise.keeping import spending_of
from roadcrew.trip.revise.recording import reject
from roadcrew.trip.revise.solving import solve
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.world.costs import two_figures
from roadcrew.world.money import Cost, Money
from roadcrew.world.place import Place

A_CLASS = {"cheaper": 0.65, "dearer": 1.6, None: 1.0}  # of a room's price


async def change_hotel(work: WorkingPlan, edit: Replace, hotels: Sequence[Place]) -> None:
    """`hotels` are those that suit the edit, the best first."""
    day, item = work.find(edit.item)
    asked: list[AnyWish] = [RoomWish(near=edit.near)] if edit.near else []
    asked += [RoomWish(category=edit.category)] if edit.category else []
    if edit.price == "dearer" or edit.place:
        work.record(Change(drop=tuple(cap.id for cap in work.plan.brief.of(Cap) if cap.per == "night")))
    if hotels:
        reject(work, item)
        work.record(Change(add=(*asked, *([Cap(amount=edit.at_most, per="night")] if edit.at_most else []))))
        return await solve(work, Change(), beds={day.city.id: hotels[0]})
    if item.place is None or item.place.standing != "area" or not (asked or edit.price or edit.at_most):
        raise no_substitute(work, edit)
    # With no source of hotels the bed is an area and a price, and both are the traveller's to choose.
    await solve(work, Change(add=tuple(asked)))
    if edit.price or edit.at_most:
        spending, now = spending_of(work.plan, day.city), float(item.cost.each)
        wanted = spending.local(edit.at_most) if edit.at_most else two_figures(now * A_CLASS[edit.price])
        each = Money.of(max(wanted, min(spending.usual.room.thrifty, now)), day.city.currency)
        for night in [one for other, one in work.plan.walk("hotel") if other.city.id == day.city.id]:
            work.put_item(night.but(cost=Cost.times(each, night.cost.quantity, "room", "estimate")))
        work.record(Change(add=(Cap(amount=edit.at_most or each, per="night"),)))
    return None
