"""The edits that change which stops a day has."""

from collections.abc import Sequence
from contextlib import suppress

from roadcrew.trip.brief import Change
from roadcrew.trip.brief.edits import Add, Move, Refusal, Remove, Replace
from roadcrew.trip.brief.wishes import EatWish, RoomWish
from roadcrew.trip.plan import Day, Item
from roadcrew.trip.research.cravings import serves_dish
from roadcrew.trip.revise.choosing import KINDS, is_within, landmark, named, no_substitute, substitutes
from roadcrew.trip.revise.fitting import NoRoom, editable, fit, is_open, near_to, require_open, swapped
from roadcrew.trip.revise.keeping import stops_of
from roadcrew.trip.revise.lodging import change_hotel
from roadcrew.trip.revise.moving import exchange, move
from roadcrew.trip.revise.recording import reject, want
from roadcrew.trip.revise.retiming import DayChange
from roadcrew.trip.revise.solving import solve
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.trip.schedule.rhythm import meals_in
from roadcrew.trip.schedule.visits import LONG_VISIT, may_be_shut
from roadcrew.world.categories import all_categories, is_meal, serves
from roadcrew.world.clock import Clock
from roadcrew.world.geo import distance_km
from roadcrew.world.money import Cost, Money
from roadcrew.world.names import name_key
from roadcrew.world.place import Place

MIDNIGHT, AFTERNOON = Clock.at(0), Clock.at(15 * 60)
DAY_OUT_BY = 14 * 60
SAME_TRIP_KM, LONG_RIDE_MINUTES = 5, 45
DAYS_TRIED, PLACES_TRIED = 4, 3


async def replace_stop(work: WorkingPlan, edit: Replace) -> None:
    day, item = editable(work, edit.item)
    _require_category(work, edit.category)
    if edit.at_most and not (edit.place or edit.category) and is_within(work, day, item, edit.at_most):
        return None
    if edit.place:
        place = await named(work, edit.place, day.city, KINDS[item.kind], item.place or day.city, edit.insist)
        if place.kind != KINDS[item.kind] or (item.meal in ("lunch", "dinner") and not is_meal(place)):
            raise work.refusal("wrong_kind", name=work.words.name(place), kind=work.say(f"kind_{item.kind}"))
        if item.kind != "hotel" and (twin := _planned(work, place)):
            return await exchange(work, item, twin)
        require_open(work, place if item.kind != "hotel" else None, day)
        places = [place]
    else:
        try:
            near = await landmark(work, edit.near, day.city) if edit.near else None
        except Refusal:
            if item.kind != "hotel":
                raise
            await solve(work, Change(add=(RoomWish(near=edit.near),)))  # "near the metro"
            rest = edit.but(near="")
            return None if rest == Replace(item=edit.item) else await replace_stop(work, rest)
        places = substitutes(work, edit, near)
        places = [place for place in places if not edit.dish or serves_dish(place, [name_key(edit.dish)])]
    if item.kind == "hotel":
        return await change_hotel(work, edit, places)
    if (
        not places and item.meal and edit.category == "fine_dining"
    ):  # few sources mark it, and most have prices
        return await replace_stop(work, edit.but(category="", price="dearer"))
    if not places and item.meal and (edit.dish or edit.category):
        wish = EatWish(dish=edit.dish, category=edit.category, day=work.number_of(day), meal=item.meal)
        return await _eat(work, wish, instead_of=item)
    if not places:
        raise no_substitute(work, edit)
    reject(work, item)
    arrivals = [_standing_in(item, place) for place in places[: None if item.meal else PLACES_TRIED]]
    if edit.place:
        arrivals = [want(work, arrivals[0], **_slot(work, day, item))]
    options = [(day, DayChange(swapped(day, item, new), [item.id])) for new in arrivals]
    try:
        return await fit(work, options, places[0])
    except NoRoom:
        if edit.place or item.kind != "meal":
            raise
        raise no_substitute(work, edit) from None  # no sight gives way to a restaurant that nobody named


async def add(work: WorkingPlan, edit: Add) -> None:
    days = [work.day(edit.day)] if edit.day else list(work.plan.days)
    _require_category(work, edit.category)
    time, kind = edit.at or edit.around, all_categories()[edit.category].kind if edit.category else "sight"
    if not edit.place and (edit.dish or kind == "food"):
        meal = (
            min(meals_in(days[0].city.country), key=lambda meal: abs(meal.ideal - time.minutes)).name
            if time
            else None
        )
        return await _eat(work, EatWish(dish=edit.dish, category=edit.category, day=edit.day, meal=meal))
    if not edit.place and kind == "hotel":
        return await solve(work, Change(add=(RoomWish(category=edit.category),)))
    if edit.place:
        return await _add_place(work, edit, await _named_in_any_city(work, edit, days), days)
    if not edit.category:
        return await _add_any(work, days)
    places = _best_of_category(work, edit.category, days)
    for place in places[1:] and places:
        with suppress(NoRoom):
            await _add_place(work.copy(), edit, place, days)
            return await _add_place(work, edit, place, days)
    return await _add_place(work, edit, places[0], days)


async def remove(work: WorkingPlan, edit: Remove) -> None:
    _, item = editable(work, edit.item)
    if item.kind == "hotel" or item.meal in ("lunch", "dinner"):  # one has to eat, and to sleep
        work.notes.append(work.say("replaced_instead", kind=work.say(f"kind_{item.kind}")))
        return await replace_stop(work, Replace(item=item.id))
    reject(work, item)
    return work.lift(item)


async def _add_place(work: WorkingPlan, edit: Add, place: Place, days: Sequence[Day]) -> None:
    days = [
        day for day in days if distance_km(place, day.city) <= min(distance_km(place, d.city) for d in days)
    ]
    if twin := _planned(work, place):
        if edit.day or edit.at or edit.around:
            return await move(work, Move(item=twin.id, day=edit.day, at=edit.at, around=edit.around))
        work.notes.append(
            work.say("already_in", name=work.name_of(twin), date=work.words.date(work.find(twin.id)[0].date))
        )
        return work.put_item(want(work, twin))
    if place.kind == "hotel":
        return await solve(work, Change(), beds={days[0].city.id: place})
    if place.kind == "food" and not is_meal(place):
        raise work.refusal("wrong_kind", name=work.words.name(place), kind=work.say("kind_meal"))
    require_open(work, place, *days)
    days = [day for day in days if is_open(place, day)]
    is_far = _is_a_day_out(place) and all(_km_from(day, place) > SAME_TRIP_KM for day in days)
    days.sort(key=lambda day: (may_be_shut(place, day.date), _ties(day) if is_far else _km_from(day, place)))
    days, time = days[:DAYS_TRIED], edit.at or edit.around
    start = edit.at or (AFTERNOON if place.source == "user" and not time else MIDNIGHT)
    free = Cost.times(Money.of(0, days[0].city.currency), 1, "person", "estimate")
    new = Item(id=work.new_id("sight"), kind="sight", start=start, end=start, place=place, cost=free)
    if place.kind == "food":
        wish = want(work, new.but(kind="meal"), day=edit.day).wish
        meals = [
            (day, i) for day in days for i in stops_of(day) if i.meal in ("lunch", "dinner") and not i.locked
        ]
        meals.sort(
            key=lambda pair: (abs(pair[1].start.minutes - time.minutes) if time else 0, bool(pair[1].wish))
        )
        options = [
            (day, DayChange(swapped(day, i, _standing_in(i, place).but(wish=wish)), [i.id]))
            for day, i in meals
        ]
    else:
        new = want(work, new, **{name: value for name in ("day", "at") if (value := getattr(edit, name))})
        starts = {new.id: near_to(edit.around)} if edit.around else {}
        company = _same_outing(work, new, days[0]) if is_far and not time else []
        starts |= {new.id: (0, DAY_OUT_BY)} if is_far and not time else {}
        arrivals = [new, *company]
        options = [
            (day, DayChange((*stops_of(day), *arrivals), [i.id for i in arrivals], starts=starts))
            for day in days
        ]
    if not options:
        raise work.refusal("locks_in_the_way", date=work.words.date(days[0].date))
    return await fit(work, options, place)


async def _add_any(work: WorkingPlan, days: Sequence[Day]) -> None:
    for day in sorted(days, key=lambda day: len(day.visits))[:DAYS_TRIED]:
        fuller = await work.retime(day, DayChange(stops_of(day), wants_more=True).keeping_all())
        if fuller and len(fuller.visits) > len(day.visits):
            return work.put_day(fuller)
    raise work.refusal("no_time_for_more")


async def _eat(work: WorkingPlan, wish: EatWish, instead_of: Item | None = None) -> None:
    if instead_of and instead_of.wish:
        work.record(Change(drop=(instead_of.wish,)))
    await solve(work, Change(add=(wish,)))
    if any(one.id == wish.id and one.status == "unmet" for one in (await work.checked(work.plan)).wishes):
        raise work.refusal("none_of_category", kind=wish.dish or work.words.label(wish.category))


def _is_a_day_out(place: Place) -> bool:
    is_all_day = place.note is not None and place.note.when == "all_day"
    return is_all_day or (place.ride is not None and place.ride.minutes >= LONG_RIDE_MINUTES)


def _same_outing(work: WorkingPlan, item: Item, day: Day) -> list[Item]:
    """The best other sight of the same day trip, so that nobody rides out for one alone."""
    picks, place = work.shortlist(day.city).sights, item.place
    same = (
        p.place
        for p in picks
        if place and place.ride and p.place.ride == place.ride and p.place.key != place.key
    )
    spare = [other for other in same if is_open(other, day) and not _planned(work, other)]
    is_short = place and place.note and place.note.minutes < LONG_VISIT
    return [item.but(id=work.new_id("sight"), place=other, wish="") for other in spare[:1] if is_short]


def _ties(day: Day) -> float:
    """How much a day out would cost this day."""
    held = sum(item.kind in ("journey", "fixed") or item.locked for item in day.items)
    return (
        20 * held
        + 2 * sum(bool(item.wish) for item in day.visits)
        + sum(item.place.fame for item in day.visits if item.place)
    )


def _slot(work: WorkingPlan, day: Day, item: Item) -> dict[str, object]:
    return {"day": work.number_of(day)} | ({"meal": item.meal} if item.meal else {})


def _planned(work: WorkingPlan, place: Place) -> Item | None:
    items = (item for _, item in work.plan.walk("sight" if place.kind == "sight" else "meal"))
    return next((i for i in items if i.place and name_key(i.place.name) == name_key(place.name)), None)


def _standing_in(item: Item, place: Place) -> Item:
    return item.but(place=place, end=item.start, why="", tips=(), edited=False, wish="")


def _km_from(day: Day, place: Place) -> float:
    return min((distance_km(item.place, place) for item in stops_of(day) if item.place), default=0.0)


def _require_category(work: WorkingPlan, category: str) -> None:
    if category and category not in all_categories():
        raise work.refusal("no_category", name=category)


async def _named_in_any_city(work: WorkingPlan, edit: Add, days: Sequence[Day]) -> Place:
    """Of namesakes, the famous one: the Great Wall is not its replica in the next city."""
    found = []
    for day in {day.city.id: day for day in days}.values():
        with suppress(Refusal):
            found.append(await named(work, edit.place, day.city, None, day.city, insist=False))
    near = next((item.place for item in stops_of(days[-1]) if item.place), days[-1].city)
    famous = max(found, key=lambda place: place.fame, default=None)
    return famous or await named(work, edit.place, days[-1].city, None, near, edit.insist)


def _best_of_category(work: WorkingPlan, category: str, days: Sequence[Day]) -> list[Place]:
    offers = {
        pick.place.key: (pick.worth / (1 + _km_from(day, pick.place) / 5), pick.place)
        for day in days
        for pick in work.shortlist(day.city).sights
        if serves(pick.place, category) and is_open(pick.place, day) and not _planned(work, pick.place)
    }
    if not offers:
        raise work.refusal("none_of_category", kind=work.words.label(category))
    return [place for _, place in sorted(offers.values(), key=lambda offer: -offer[0])[:PLACES_TRIED]]
