"""Gives a day that was scheduled again the ids, the locks, the prices and the words of what it kept."""

from collections.abc import Container, Iterator, Sequence

from roadcrew.trip.plan import Day, Item
from roadcrew.trip.revise.keeping import is_at, stops_of
from roadcrew.trip.words import Words
from roadcrew.world.money import Cost, Money


def carried_over(
    new: Day, old: Day, stops: Sequence[Item], words: Words, repriced: Container[str] = ()
) -> Day:
    """`stops` are the sights and meals that `new` may have kept, whichever day they were on.

    Items of the `repriced` kinds take their new prices.
    """
    own = [item for item in old.items if item.kind not in ("sight", "meal") or item.resumes]
    inside = [item for item in old.items if item.kind == "meal" and item not in stops_of(old)]
    held = {item.id for item in new.items}
    spare = [item for item in (*stops, *inside, *own) if item.id not in held]
    moved = [i.place for i in stops_of(old) if i.place and _following(i, old) != _following(i, new)]
    neighbours = set(map(words.short_name, moved))

    def items() -> Iterator[Item]:
        for item in new.items:
            before = None if item.id else next((one for one in spare if _is_the_same(item, one)), None)
            if before is None:
                yield item
                continue
            spare.remove(before)
            if _key(before) != _key(item) or item.kind == "transfer":
                yield item.but(id=before.id)
                continue
            others = neighbours - {words.short_name(item.place)} if item.place else set()
            is_here = any(before.id == one.id for one in old.items)
            is_stale = not before.edited and (not is_here or any(name in before.why for name in others))
            is_priced = before.start != before.end and item.kind not in repriced
            cost = before.cost if is_priced and not (item.cost.paid or before.cost.paid) else item.cost
            if item.kind == "hotel":
                each = Money(amount=cost.each, currency=cost.currency)
                cost = (
                    cost
                    if cost.quantity == item.cost.quantity
                    else Cost.times(each, item.cost.quantity, item.cost.unit, cost.basis)
                )
            yield item.but(
                **{name: getattr(before, name) for name in ("id", "locked", "edited", "book")},
                place=item.place and before.place and item.place.but(photo=before.place.photo),
                tips=before.tips if item.kind in ("sight", "meal") else item.tips,
                why="" if is_stale else before.why,
                cost=cost,
            )

    return new.but(items=tuple(items()))


def retitled(new: Day, old: Day) -> Day:
    """A title or a summary that was written for other stops is left to be written again."""
    if [(_key(i), i.start) for i in stops_of(old)] == [(_key(i), i.start) for i in stops_of(new)]:
        return new.but(title=old.title, summary=old.summary)
    has_same_sights = {*map(_key, old.visits)} == {*map(_key, new.visits)}
    return new.but(title=old.title if has_same_sights and new.visits else "", summary="")


def _key(item: Item) -> str:
    return item.place.key if item.place else item.leg.mode if item.leg else item.title


def _is_the_same(new: Item, old: Item) -> bool:
    if (new.kind, new.resumes) != (old.kind, old.resumes):
        return False
    if new.kind == "transfer" and new.leg and old.leg:
        return is_at(new.leg.start, old.leg.start) and is_at(new.leg.end, old.leg.end)
    if new.kind == "fixed":
        return new.wish == old.wish
    return _key(new) == _key(old) if new.kind == "sight" else new.meal == old.meal


def _following(item: Item, day: Day) -> list[str] | None:
    keys = [_key(stop) for stop in stops_of(day)]
    return keys[keys.index(_key(item)) :][1:3] if _key(item) in keys else None
