"""The edits that change which stops a day has."""

import calendar
from collections.abc import Sequence
from contextlib import suppress

from roadcrew.trip.brief.edits import Add, Avoid, Diet, Move, Refusal, Remove, Replace
from roadcrew.trip.clock import Clock
from roadcrew.trip.plan import Day, Item
from roadcrew.trip.revise.choosing import ITEM_KINDS, KINDS, is_within, landmark, named, substitutes
from roadcrew.trip.revise.desk import Desk
from roadcrew.trip.revise.fitting import editable, near_to, require_open, swapped, take_best
from roadcrew.trip.revise.lodging import change_hotel
from roadcrew.trip.revise.moving import exchange, move
from roadcrew.trip.revise.retiming import DayChange, stops_of, suits_the_diet
from roadcrew.trip.schedule.visits import SHUT_ON_MONDAYS, may_be_shut
from roadcrew.world.categories import all_categories, is_meal, serves
from roadcrew.world.geo import distance_km
from roadcrew.world.hours import open_intervals
from roadcrew.world.lexicon import fold
from roadcrew.world.money import Cost, Money
from roadcrew.world.names import find_named, name_key
from roadcrew.world.place import Place

MIDNIGHT = Clock.at(0)
DAYS_TRIED = 4


async def replace_stop(desk: Desk, edit: Replace) -> None:
    day, item = editable(desk, edit.item)
    if edit.at_most and not (edit.place or edit.category) and is_within(desk, day, item, edit.at_most):
        return None
    if not edit.place:
        near = await landmark(desk, edit.near, day.city) if edit.near else None
        _category(desk, edit.category)
        places = substitutes(desk, edit, near)
    else:
        place = await named(desk, edit.place, day.city, KINDS[item.kind], item.place or day.city, edit.insist)
        if place.kind != KINDS[item.kind] or (item.kind == "meal" and not is_meal(place)):
            raise desk.refusal("wrong_kind", name=desk.words.name(place), kind=desk.say(f"kind_{item.kind}"))
        if item.kind != "hotel" and (twin := _planned(desk, place)):
            return await exchange(desk, item, twin)
        places = [place]
    if not places and edit.category in SHUT_ON_MONDAYS and day.date.weekday() == calendar.MONDAY:
        raise desk.refusal("shut_on_mondays", kind=desk.words.label(edit.category))
    if not places:
        lack = "no_such_kind" if edit.category else f"no_{edit.price or 'substitute'}"
        raise desk.refusal(lack, name=desk.name_of(item), kind=desk.words.label(edit.category))
    if item.kind == "hotel":
        return await change_hotel(desk, day.city, places[0], is_named=bool(edit.place))
    if edit.place:
        require_open(desk, places[0], day)
        _want(desk, places[0])
    if item.kind == "sight":
        _give_up(desk, item)
    options = [(day, DayChange(swapped(day, item, _standing_in(item, p)), chosen=[item.id])) for p in places]
    await take_best(desk, options, places[0])


async def add(desk: Desk, edit: Add) -> None:
    days = [desk.day(edit.day)] if edit.day else list(desk.plan.days)
    if edit.place:
        place = await _named_in_any_city(desk, edit, days)
    else:
        place = _eaten_already(edit, days) or _best_of_category(
            desk, _category(desk, edit.category), edit.dish, days
        )
    days = [
        day for day in days if distance_km(place, day.city) <= min(distance_km(place, d.city) for d in days)
    ]
    if twin := _planned(desk, place):
        if edit.day or edit.at or edit.around:
            return await move(desk, Move(item=twin.id, day=edit.day, at=edit.at, around=edit.around))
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
    nearest = sorted(open_days, key=lambda day: (may_be_shut(place, day.date), _km_from(day, place)))[
        :DAYS_TRIED
    ]
    if place.kind == "food":
        meals = [(day, i) for day in nearest for i in stops_of(day) if i.kind == "meal" and not i.locked]
        time = edit.at or edit.around
        meals.sort(key=lambda pair: abs(pair[1].start.minutes - time.minutes) if time else 0)
        changes = [
            (day, DayChange(swapped(day, i, _standing_in(i, place)), chosen=[i.id])) for day, i in meals
        ]
        return await take_best(desk, changes, place)
    start, free = edit.at or MIDNIGHT, Cost.times(Money.of(0, days[0].city.currency), 1, "person", "estimate")
    new = Item(id=desk.new_id("sight"), kind="sight", start=start, end=start, place=place, cost=free)
    sights = len(list(desk.plan.walk("sight")))
    pinned, starts = [new.id] if edit.at else [], {new.id: near_to(edit.around)} if edit.around else {}
    await take_best(
        desk,
        [(day, DayChange((*stops_of(day), new), [new.id], pinned, starts=starts)) for day in nearest],
        place,
    )
    if not (edit.place or edit.category) and len(list(desk.plan.walk("sight"))) <= sights:
        raise desk.refusal("no_time_for_more")


async def remove(desk: Desk, edit: Remove) -> None:
    day, item = editable(desk, edit.item)
    if item.kind != "sight":  # one has to eat, and to sleep
        desk.notes.append(desk.say("replaced_instead", kind=desk.say(f"kind_{item.kind}")))
        return await replace_stop(desk, Replace(item=item.id))
    _give_up(desk, item)
    await take_best(desk, [(day, DayChange(swapped(day, item, None)))], item.place)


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


async def diet(desk: Desk, edit: Diet) -> None:
    desk.ask(diets=tuple(dict.fromkeys((*desk.plan.request.diets, _category(desk, edit.category)))))
    desk.notes.append(desk.say("diet", kind=desk.words.label(edit.category)))
    for day in desk.plan.days:
        unsuitable = [i for i in day.items if i.kind == "meal" and not suits_the_diet(i, desk.plan)]
        for meal in unsuitable:
            editable(desk, meal.id)
        if unsuitable:
            await desk.reschedule(day, DayChange(stops_of(day)))


def _wish_for(desk: Desk, place: Place) -> str:
    """The request is shown to the user, so it has their language's name if that finds the same place."""
    name = desk.words.short_name(place)
    if name_key(name) == name_key(place.name):
        return place.name
    known = [one for survey in desk.surveys.values() for one in survey.places]
    found = find_named(name, known) if find_named(name, [place]) else None
    return name if found and found.key == place.key else place.name


def _want(desk: Desk, place: Place) -> None:
    request = desk.plan.request
    unwanted = tuple(name for name in request.avoid_places if not find_named(name, [place]))
    wishes = "must_see" if place.kind == "sight" else "must_eat"
    named_before = getattr(request, wishes)
    is_new = find_named(place.name, [place]) and not any(find_named(name, [place]) for name in named_before)
    desk.ask(
        avoid_places=unwanted, **{wishes: (*named_before, _wish_for(desk, place)) if is_new else named_before}
    )


def _give_up(desk: Desk, item: Item) -> None:
    """So that it does not come back to fill a day."""
    request, places = desk.plan.request, [item.place] if item.place else []
    musts = tuple(name for name in request.must_see if not find_named(name, places))
    desk.ask(
        must_see=musts, avoid_places=(*request.avoid_places, *(_wish_for(desk, place) for place in places))
    )


def _planned(desk: Desk, place: Place) -> Item | None:
    items = (item for _, item in desk.plan.walk(ITEM_KINDS[place.kind]))  # type: ignore[arg-type]
    return next((i for i in items if i.place and name_key(i.place.name) == name_key(place.name)), None)


def _standing_in(item: Item, place: Place) -> Item:
    return item.but(place=place, end=item.start, why="", tips=(), edited=False)


def _km_from(day: Day, place: Place) -> float:
    return min((distance_km(item.place, place) for item in stops_of(day) if item.place), default=1000.0)


def _category(desk: Desk, category: str) -> str:
    if category and category not in all_categories():
        raise desk.refusal("no_category", name=category)
    return category


async def _named_in_any_city(desk: Desk, edit: Add, days: Sequence[Day]) -> Place:
    """Of namesakes, the famous one: the Great Wall is not its replica in the next city."""
    found = []
    for day in {day.city.id: day for day in days}.values():
        with suppress(Refusal):
            found.append(await named(desk, edit.place, day.city, None, day.city, insist=False))
    near = next((item.place for item in stops_of(days[-1]) if item.place), days[-1].city)
    famous = max(found, key=lambda place: place.fame, default=None)
    return famous or await named(desk, edit.place, days[-1].city, None, near, edit.insist)


def _eaten_already(edit: Add, days: Sequence[Day]) -> Place | None:
    """A wish for a dish is met by a planned restaurant that is named after it."""
    meals = (item.place for day in days for item in day.items if item.kind == "meal" and item.place)
    dish = fold(edit.dish).removeprefix(days[0].city.name)  # 北京烤鸭
    is_wanted_anywhen = edit.dish and not (edit.day or edit.at or edit.around)
    return next((place for place in meals if is_wanted_anywhen and dish in fold(place.name)), None)


def _best_of_category(desk: Desk, category: str, dish: str, days: Sequence[Day]) -> Place:
    kind = ITEM_KINDS[all_categories()[category].kind] if category else "sight"
    slots = [item for day in days for item in day.items if item.kind == kind and not item.locked]
    offers = [
        (found[0], item)
        for item in slots[:12]
        if (found := substitutes(desk, Replace(item=item.id, category=category, dish=dish)))
    ]
    if not offers:
        raise desk.refusal("none_of_category", kind=desk.words.label(category or "landmark"))
    return max(
        offers, key=lambda offer: offer[0].fame - 0.1 * distance_km(offer[0], offer[1].place or offer[0])
    )[0]
