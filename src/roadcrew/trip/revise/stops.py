"""The edits that change which stops a day has."""

import calendar
from collections.abc import Sequence
from contextlib import suppress

from roadcrew.trip.brief.edits import Add, Avoid, Diet, Move, Refusal, Remove, Replace
from roadcrew.trip.clock import Clock
from roadcrew.trip.plan import Day, Item
from roadcrew.trip.revise.choosing import ITEM_KINDS, KINDS, is_within, landmark, named, substitutes
from roadcrew.trip.revise.fitting import editable, near_to, require_open, swapped, take_best
from roadcrew.trip.revise.lodging import change_hotel
from roadcrew.trip.revise.moving import exchange, move
from roadcrew.trip.revise.retiming import DayChange, stops_of, suits_the_diet
from roadcrew.trip.revise.working import WorkingPlan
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


async def replace_stop(work: WorkingPlan, edit: Replace) -> None:
    day, item = editable(work, edit.item)
    if edit.at_most and not (edit.place or edit.category) and is_within(work, day, item, edit.at_most):
        return None
    if not edit.place:
        near = await landmark(work, edit.near, day.city) if edit.near else None
        _category(work, edit.category)
        places = substitutes(work, edit, near)
    else:
        place = await named(work, edit.place, day.city, KINDS[item.kind], item.place or day.city, edit.insist)
        if place.kind != KINDS[item.kind] or (item.kind == "meal" and not is_meal(place)):
            raise work.refusal("wrong_kind", name=work.words.name(place), kind=work.say(f"kind_{item.kind}"))
        if item.kind != "hotel" and (twin := _planned(work, place)):
            return await exchange(work, item, twin)
        places = [place]
    if not places and edit.category in SHUT_ON_MONDAYS and day.date.weekday() == calendar.MONDAY:
        raise work.refusal("shut_on_mondays", kind=work.words.label(edit.category))
    if not places:
        lack = "no_such_kind" if edit.category else f"no_{edit.price or 'substitute'}"
        raise work.refusal(lack, name=work.name_of(item), kind=work.words.label(edit.category))
    if item.kind == "hotel":
        return await change_hotel(work, day.city, places[0], is_named=bool(edit.place))
    if edit.place:
        require_open(work, places[0], day)
        _want(work, places[0])
    if item.kind == "sight":
        _give_up(work, item)
    options = [(day, DayChange(swapped(day, item, _standing_in(item, p)), chosen=[item.id])) for p in places]
    await take_best(work, options, places[0])


async def add(work: WorkingPlan, edit: Add) -> None:
    days = [work.day(edit.day)] if edit.day else list(work.plan.days)
    if edit.place:
        place = await _named_in_any_city(work, edit, days)
    else:
        place = _eaten_already(edit, days) or _best_of_category(
            work, _category(work, edit.category), edit.dish, days
        )
    days = [
        day for day in days if distance_km(place, day.city) <= min(distance_km(place, d.city) for d in days)
    ]
    if twin := _planned(work, place):
        if edit.day or edit.at or edit.around:
            return await move(work, Move(item=twin.id, day=edit.day, at=edit.at, around=edit.around))
        raise work.refusal(
            "already_in", name=work.name_of(twin), date=work.words.date(work.find(twin.id)[0].date)
        )
    if place.kind == "hotel":
        return await change_hotel(work, days[0].city, place, is_named=True)
    if place.kind == "food" and not is_meal(place):
        raise work.refusal("wrong_kind", name=work.words.name(place), kind=work.say("kind_meal"))
    require_open(work, place, *days)
    _want(work, place)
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
        return await take_best(work, changes, place)
    start, free = edit.at or MIDNIGHT, Cost.times(Money.of(0, days[0].city.currency), 1, "person", "estimate")
    new = Item(id=work.new_id("sight"), kind="sight", start=start, end=start, place=place, cost=free)
    sights = len(list(work.plan.walk("sight")))
    pinned, starts = [new.id] if edit.at else [], {new.id: near_to(edit.around)} if edit.around else {}
    await take_best(
        work,
        [(day, DayChange((*stops_of(day), new), [new.id], pinned, starts=starts)) for day in nearest],
        place,
    )
    if not (edit.place or edit.category) and len(list(work.plan.walk("sight"))) <= sights:
        raise work.refusal("no_time_for_more")


async def remove(work: WorkingPlan, edit: Remove) -> None:
    day, item = editable(work, edit.item)
    if item.kind != "sight":  # one has to eat, and to sleep
        work.notes.append(work.say("replaced_instead", kind=work.say(f"kind_{item.kind}")))
        return await replace_stop(work, Replace(item=item.id))
    _give_up(work, item)
    await take_best(work, [(day, DayChange(swapped(day, item, None)))], item.place)


async def avoid(work: WorkingPlan, edit: Avoid) -> None:
    category, request = _category(work, edit.category), work.plan.request
    wishes = ("interests", "cuisines", "hotel_wishes")
    kept = {name: tuple(one for one in getattr(request, name) if one != category) for name in wishes}
    work.ask(avoid=tuple(dict.fromkeys((*request.avoid, category))), **kept)
    work.notes.append(
        work.say("allergy" if edit.is_allergy else "ruled_out", kind=work.words.label(category))
    )
    while found := next((i for _, i in work.plan.walk() if i.place and serves(i.place, category)), None):
        await replace_stop(work, Replace(item=found.id))


async def diet(work: WorkingPlan, edit: Diet) -> None:
    work.ask(diets=tuple(dict.fromkeys((*work.plan.request.diets, _category(work, edit.category)))))
    work.notes.append(work.say("diet", kind=work.words.label(edit.category)))
    for day in work.plan.days:
        unsuitable = [i for i in day.items if i.kind == "meal" and not suits_the_diet(i, work.plan)]
        for meal in unsuitable:
            editable(work, meal.id)
        if unsuitable:
            await work.reschedule(day, DayChange(stops_of(day)))


def _wish_for(work: WorkingPlan, place: Place) -> str:
    """The request is shown to the user, so it has their language's name if that finds the same place."""
    name = work.words.short_name(place)
    if name_key(name) == name_key(place.name):
        return place.name
    known = [one for survey in work.surveys.values() for one in survey.places]
    found = find_named(name, known) if find_named(name, [place]) else None
    return name if found and found.key == place.key else place.name


def _want(work: WorkingPlan, place: Place) -> None:
    request = work.plan.request
    unwanted = tuple(name for name in request.avoid_places if not find_named(name, [place]))
    wishes = "must_see" if place.kind == "sight" else "must_eat"
    named_before = getattr(request, wishes)
    is_new = find_named(place.name, [place]) and not any(find_named(name, [place]) for name in named_before)
    work.ask(
        avoid_places=unwanted, **{wishes: (*named_before, _wish_for(work, place)) if is_new else named_before}
    )


def _give_up(work: WorkingPlan, item: Item) -> None:
    """So that it does not come back to fill a day."""
    request, places = work.plan.request, [item.place] if item.place else []
    musts = tuple(name for name in request.must_see if not find_named(name, places))
    work.ask(
        must_see=musts, avoid_places=(*request.avoid_places, *(_wish_for(work, place) for place in places))
    )


def _planned(work: WorkingPlan, place: Place) -> Item | None:
    items = (item for _, item in work.plan.walk(ITEM_KINDS[place.kind]))  # type: ignore[arg-type]
    return next((i for i in items if i.place and name_key(i.place.name) == name_key(place.name)), None)


def _standing_in(item: Item, place: Place) -> Item:
    return item.but(place=place, end=item.start, why="", tips=(), edited=False)


def _km_from(day: Day, place: Place) -> float:
    return min((distance_km(item.place, place) for item in stops_of(day) if item.place), default=1000.0)


def _category(work: WorkingPlan, category: str) -> str:
    if category and category not in all_categories():
        raise work.refusal("no_category", name=category)
    return category


async def _named_in_any_city(work: WorkingPlan, edit: Add, days: Sequence[Day]) -> Place:
    """Of namesakes, the famous one: the Great Wall is not its replica in the next city."""
    found = []
    for day in {day.city.id: day for day in days}.values():
        with suppress(Refusal):
            found.append(await named(work, edit.place, day.city, None, day.city, insist=False))
    near = next((item.place for item in stops_of(days[-1]) if item.place), days[-1].city)
    famous = max(found, key=lambda place: (bool(place.note), place.fame), default=None)
    return famous or await named(work, edit.place, days[-1].city, None, near, edit.insist)


def _eaten_already(edit: Add, days: Sequence[Day]) -> Place | None:
    """A wish for a dish is met by a planned restaurant that is named after it."""
    meals = (item.place for day in days for item in day.items if item.kind == "meal" and item.place)
    dish = fold(edit.dish).removeprefix(days[0].city.name)  # 北京烤鸭
    is_wanted_anywhen = edit.dish and not (edit.day or edit.at or edit.around)
    return next((place for place in meals if is_wanted_anywhen and dish in fold(place.name)), None)


def _best_of_category(work: WorkingPlan, category: str, dish: str, days: Sequence[Day]) -> Place:
    kind = ITEM_KINDS[all_categories()[category].kind] if category else "sight"
    slots = [item for day in days for item in day.items if item.kind == kind and not item.locked]
    offers = [
        (found[0], item)
        for item in slots[:12]
        if (found := substitutes(work, Replace(item=item.id, category=category, dish=dish)))
    ]
    if not offers:
        raise work.refusal("none_of_category", kind=work.words.label(category or "landmark"))
    return max(
        offers, key=lambda offer: offer[0].fame - 0.1 * distance_km(offer[0], offer[1].place or offer[0])
    )[0]
