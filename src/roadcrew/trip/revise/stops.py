"""The edits that change which stops a day has, and when."""

import datetime as dt
from collections.abc import Sequence

from roadcrew.trip.clock import Clock
from roadcrew.trip.plan import Day, Item
from roadcrew.trip.revise.choosing import ITEM_KINDS, KINDS, landmark, named, substitutes
from roadcrew.trip.revise.desk import Desk
from roadcrew.trip.revise.edits import Add, Avoid, Lock, Move, Refusal, Remove, Replace, Resize
from roadcrew.trip.revise.lodging import change_hotel
from roadcrew.trip.revise.retiming import DayChange, later, stops_of
from roadcrew.trip.revise.whole_trip import move_journey
from roadcrew.trip.schedule.rhythm import MEALS, tidy
from roadcrew.world.categories import all_categories, is_meal, serves, visit_minutes
from roadcrew.world.geo import distance_km
from roadcrew.world.hours import open_intervals
from roadcrew.world.money import Cost, Money
from roadcrew.world.names import find_named, name_key
from roadcrew.world.place import Place

MIDNIGHT = Clock.at(0)
DAYS_TRIED = 4


async def replace_stop(desk: Desk, edit: Replace) -> None:
    day, item = _editable(desk, edit.item)
    if not edit.place:
        near = await landmark(desk, edit.near, day.city) if edit.near else None
        places = substitutes(desk, day, item, _category(desk, edit.category), edit.price, edit.dish, near)
    else:
        place = await named(desk, edit.place, day.city, KINDS[item.kind], item.place or day.city, edit.insist)
        if place.kind != KINDS[item.kind] or (item.kind == "meal" and not is_meal(place)):
            raise desk.refusal("wrong_kind", name=desk.words.name(place), kind=desk.say(f"kind_{item.kind}"))
        if item.kind != "hotel" and (twin := _planned(desk, place)):
            return await _exchange(desk, item, twin)
        places = [place]
    if not places:
        raise desk.refusal("no_substitute", name=desk.name_of(item))
    if item.kind == "hotel":
        return await change_hotel(desk, day.city, places[0], is_named=bool(edit.place))
    if edit.place:
        require_open(desk, places[0], day)
        _want(desk, places[0])
    if item.kind == "sight":
        _give_up(desk, item)
    options = [(day, DayChange(_swapped(day, item, _standing_in(item, p)), chosen=[item.id])) for p in places]
    await _take_best(desk, options, places[0])


async def add(desk: Desk, edit: Add) -> None:
    days = [desk.day(edit.day)] if edit.day else list(desk.plan.days)
    if edit.place:
        place = await _named_in_any_city(desk, edit, days)
    else:
        place = _best_of_category(desk, _category(desk, edit.category), edit.dish, days)
    days = [
        day for day in days if distance_km(place, day.city) <= min(distance_km(place, d.city) for d in days)
    ]
    if twin := _planned(desk, place):
        if edit.day or edit.at:
            return await move(desk, Move(item=twin.id, day=edit.day, at=edit.at))
        raise desk.refusal(
            "already_in", name=desk.name_of(twin), date=desk.words.date(desk.find(twin.id)[0].date)
        )
    if place.kind == "hotel":
        return await change_hotel(desk, days[0].city, place, is_named=True)
    if place.kind == "food" and not is_meal(place):
        raise desk.refusal("wrong_kind", name=desk.words.name(place), kind=desk.say("kind_meal"))
    require_open(desk, place, *days)
    _want(desk, place)
    open_days = [day for day in days if open_intervals(place.hours, day.date, day.city) != ()]
    nearest = sorted(open_days, key=lambda day: _km_from(day, place))[:DAYS_TRIED]
    if place.kind == "food":
        meals = [(day, i) for day in nearest for i in stops_of(day) if i.kind == "meal" and not i.locked]
        meals.sort(key=lambda pair: abs(pair[1].start.minutes - edit.at.minutes) if edit.at else 0)
        changes = [
            (day, DayChange(_swapped(day, i, _standing_in(i, place)), chosen=[i.id])) for day, i in meals
        ]
        return await _take_best(desk, changes, place)
    start, free = edit.at or MIDNIGHT, Cost.times(Money.of(0, days[0].city.currency), 1, "person", "estimate")
    new = Item(id=desk.new_id("sight"), kind="sight", start=start, end=start, place=place, cost=free)
    pinned = [new.id] if edit.at else []
    await _take_best(
        desk, [(day, DayChange((*stops_of(day), new), [new.id], pinned)) for day in nearest], place
    )


async def remove(desk: Desk, edit: Remove) -> None:
    day, item = _editable(desk, edit.item)
    if item.kind != "sight":  # one has to eat, and to sleep
        desk.notes.append(desk.say("replaced_instead", kind=desk.say(f"kind_{item.kind}")))
        return await replace_stop(desk, Replace(item=item.id))
    _give_up(desk, item)
    await _take_best(desk, [(day, DayChange(_swapped(day, item, None)))], item.place)


async def avoid(desk: Desk, edit: Avoid) -> None:
    category, request = _category(desk, edit.category), desk.plan.request
    wishes = ("interests", "cuisines", "hotel_wishes")
    kept = {name: tuple(one for one in getattr(request, name) if one != category) for name in wishes}
    desk.ask(avoid=tuple(dict.fromkeys((*request.avoid, category))), **kept)
    desk.notes.append(
        desk.say("allergy" if edit.is_allergy else "ruled_out", kind=desk.words.label(category))
    )
    while found := next((i for _, i in desk.plan.walk() if i.place and serves(i.place, category)), None):
        await replace_stop(desk, Replace(item=found.id))


async def move(desk: Desk, edit: Move) -> None:
    day, item = desk.find(edit.item)
    if item.kind == "journey" and (edit.at or edit.around) and not item.locked:
        return await move_journey(desk, day, item, (edit.at or edit.around or item.start).minutes)
    day, item = _editable(desk, edit.item, kinds=("sight", "meal"))
    target, time = desk.day(edit.day) if edit.day else day, edit.at or edit.around
    if target.city.id != day.city.id:
        raise desk.refusal("other_city", name=desk.name_of(item), city=desk.words.name(target.city))
    if item.kind == "meal":
        meal = min(MEALS, key=lambda meal: abs(meal.ideal - (time or item.start).minutes))
        if edit.at and not meal.earliest <= edit.at.minutes <= meal.latest:
            raise desk.refusal("not_mealtime", earliest=Clock.at(meal.earliest), latest=Clock.at(meal.latest))
        other = next((i for i in stops_of(target) if i.meal == meal.name), None)
        if other is None:
            raise desk.refusal("no_room", name=desk.name_of(item), dates=desk.words.date(target.date))
        if other is not item:
            return await _exchange(desk, item, other)
    require_open(desk, item.place, target)
    moved = later(item, time.minutes - item.start.minutes) if time else item
    if item.kind == "sight" and edit.at:
        moved = moved.but(end=moved.start)  # its length may give
    staying = [stop for stop in stops_of(target) if stop is not item]
    if edit.around:  # the others make way
        staying = [later(i, -i.start.minutes) if i.kind == "sight" and not i.locked else i for i in staying]
    change = DayChange(
        (*staying, moved), [item.id], [item.id] if edit.at else [], keen=[item.id] * bool(edit.around)
    )
    await _take_best(desk, [(target, change)], item.place)
    if target is not day:
        left_out = {i.place.key: i.place for i in staying if i.kind == "sight" and i.place}
        for stop in stops_of(desk.on(target.date)):
            left_out.pop(stop.place.key if stop.place else "", None)
        change = DayChange(_swapped(day, item, None), welcome=tuple(left_out.values()))
        await _take_best(desk, [(day, change)], item.place)


async def resize(desk: Desk, edit: Resize) -> None:
    day, item = _editable(desk, edit.item, kinds=("sight", "meal"))
    least = visit_minutes(item.place)[0] if item.kind == "sight" and item.place else 30
    if edit.minutes < least:
        raise desk.refusal("too_short", name=desk.name_of(item), least=least)
    resized = item.but(end=Clock.at(item.start.minutes + tidy(edit.minutes)))
    await _take_best(
        desk, [(day, DayChange(_swapped(day, item, resized), [item.id], sized=[item.id]))], item.place
    )


async def lock(desk: Desk, edit: Lock) -> None:
    _, item = desk.find(edit.item)
    if item.kind == "transfer":
        raise desk.refusal("follows_the_stops")
    desk.put_item(item.but(locked=edit.locked))


async def _exchange(desk: Desk, one: Item, other: Item) -> None:
    """Two stops change places."""
    if one is other:
        raise desk.refusal("same_place", name=desk.name_of(one))
    (day, _), (other_day, _) = desk.find(one.id), _editable(desk, other.id)
    slots = {one.id: (other, one), other.id: (one, other)}
    for each in {day.date: day, other_day.date: other_day}.values():
        stops = [_in_slot(*slots[stop.id]) if stop.id in slots else stop for stop in stops_of(each)]
        arrivals = [stop for stop in stops if stop.id in slots]
        for stop in arrivals:
            require_open(desk, stop.place, each)
        ids = [stop.id for stop in arrivals]
        await _take_best(desk, [(each, DayChange(tuple(stops), ids, keen=ids))], arrivals[0].place)


def _in_slot(item: Item, slot: Item) -> Item:
    return later(item, slot.start.minutes - item.start.minutes).but(
        meal=slot.meal, why=item.why if item.edited else ""
    )


async def _take_best(desk: Desk, options: Sequence[tuple[Day, DayChange]], place: Place | None) -> None:
    """The first option that costs no other stop its place, or else the one that costs the fewest."""
    results = []
    for day, change in options:
        if new := await desk.retime(day, change):
            kept = {item.place.key for item in stops_of(new) if item.place}
            lost = sum(i.place.key not in kept for i in change.stops if i.place and i.kind == "sight")
            results.append((lost, new))
            if not lost:
                break
    if not results:
        dates = desk.words.listing(dict.fromkeys(desk.words.date(day.date) for day, _ in options))
        raise desk.refusal("no_room", name=desk.words.short_name(place) if place else "", dates=dates)
    desk.put_day(min(results, key=lambda result: result[0])[1])


def _editable(desk: Desk, item_id: str, kinds: Sequence[str] = tuple(KINDS)) -> tuple[Day, Item]:
    day, item = desk.find(item_id)
    if item.kind not in kinds:
        raise desk.refusal("follows_the_stops" if item.kind != "journey" else "journey_fixed")
    if item.locked:
        raise desk.refusal("locked", name=desk.name_of(item))
    return day, item


def require_open(desk: Desk, place: Place | None, *days: Day) -> None:
    def is_open(date: dt.date) -> bool:
        return place is None or open_intervals(place.hours, date, days[0].city) != ()

    if place and not any(is_open(day.date) for day in days):
        words = desk.words
        others = [
            words.date(d.date) for d in desk.plan.days if d.city.id == days[0].city.id and is_open(d.date)
        ]
        offer = desk.say("open_on", dates=words.listing(others[:3])) if others else desk.say("open_never")
        dates = words.listing(words.date(day.date) for day in days)
        raise desk.refusal("shut", name=words.short_name(place), dates=dates, offer=offer)


def _want(desk: Desk, place: Place) -> None:
    request = desk.plan.request
    unwanted = tuple(name for name in request.avoid_places if not find_named(name, [place]))
    wishes = "must_see" if place.kind == "sight" else "must_eat"
    named_before = getattr(request, wishes)
    is_new = find_named(place.name, [place]) and not any(find_named(name, [place]) for name in named_before)
    desk.ask(avoid_places=unwanted, **{wishes: (*named_before, place.name) if is_new else named_before})


def _give_up(desk: Desk, item: Item) -> None:
    """So that it does not come back to fill a day."""
    request, places = desk.plan.request, [item.place] if item.place else []
    musts = tuple(name for name in request.must_see if not find_named(name, places))
    desk.ask(must_see=musts, avoid_places=(*request.avoid_places, *(place.name for place in places)))


def _planned(desk: Desk, place: Place) -> Item | None:
    items = (item for _, item in desk.plan.walk(ITEM_KINDS[place.kind]))  # type: ignore[arg-type]
    return next((i for i in items if i.place and name_key(i.place.name) == name_key(place.name)), None)


def _standing_in(item: Item, place: Place) -> Item:
    return item.but(place=place, end=item.start, why="", tips=(), edited=False)


def _swapped(day: Day, old: Item, new: Item | None) -> tuple[Item, ...]:
    return tuple(filter(None, (new if stop.id == old.id else stop for stop in stops_of(day))))


def _km_from(day: Day, place: Place) -> float:
    return min((distance_km(item.place, place) for item in stops_of(day) if item.place), default=1000.0)


def _category(desk: Desk, category: str) -> str:
    if category and category not in all_categories():
        raise desk.refusal("no_category", name=category)
    return category


async def _named_in_any_city(desk: Desk, edit: Add, days: Sequence[Day]) -> Place:
    *earlier, last = {day.city.id: day for day in days}.values()
    for day in earlier:
        try:
            return await named(desk, edit.place, day.city, None, day.city, insist=False)
        except Refusal:
            continue
    near = next((item.place for item in stops_of(last) if item.place), last.city)
    return await named(desk, edit.place, last.city, None, near, edit.insist)


def _best_of_category(desk: Desk, category: str, dish: str, days: Sequence[Day]) -> Place:
    kind = ITEM_KINDS[all_categories()[category].kind] if category else "sight"
    slots = [(day, item) for day in days for item in day.items if item.kind == kind and not item.locked]
    offers = [
        (found[0], item)
        for day, item in slots[:12]
        if (found := substitutes(desk, day, item, category, dish=dish))
    ]
    if not offers:
        raise desk.refusal("none_of_category", kind=desk.words.label(category or "landmark"))
    return max(
        offers, key=lambda offer: offer[0].fame - 0.1 * distance_km(offer[0], offer[1].place or offer[0])
    )[0]
