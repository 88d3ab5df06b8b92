"""Has the reader read what was said, and applies it to the week's request and to what is remembered."""

import asyncio
import datetime as dt
from collections.abc import Sequence
from typing import NamedTuple

from roadcrew.errors import InputError
from roadcrew.lunch.request import LONGEST_WALK, with_workdays
from roadcrew.lunch.store import LunchStore
from roadcrew.lunch.tastes import cuisine_named, is_any_of, listed, split_names
from roadcrew.lunch.week import LunchOrder, LunchRequest, Week
from roadcrew.lunch.wishes import allergens, allergy_to, wishes_of
from roadcrew.lunch.words import LunchWords
from roadcrew.models import Model
from roadcrew.trip.brief import Brief, Change
from roadcrew.trip.brief import edits as ed
from roadcrew.trip.brief import wishes as w
from roadcrew.trip.understand.reader import read
from roadcrew.trip.understand.reading import Meals, Reading, Situation
from roadcrew.world.categories import category
from roadcrew.world.exchange import convert
from roadcrew.world.names import name_key
from roadcrew.world.place import Place


class LunchReading(NamedTuple):
    request: LunchRequest
    planned: dict[dt.date, Place]  # in the version before. Each stays on its day while it fits.
    swapped: set[dt.date]  # days that are to get another place
    craved: list[w.EatWish]  # likings just told, which a day should answer
    read_by: str


async def remember_allergies(text: str, order: LunchOrder, store: LunchStore) -> None:
    """By the rules alone, so that it can be done before anything that may fail or be stopped."""
    situation = Situation(Brief(language=order.spoken), order.today, meals=Meals())
    await asyncio.to_thread(store.note_allergies, allergens((await read(text, situation)).change.add))


async def listen(
    order: LunchOrder,
    request: LunchRequest,
    earlier: Week | None,
    places: Sequence[Place],
    store: LunchStore,
    model: Model | None,
) -> LunchReading:
    reading = Reading()
    if order.text:
        currency = order.currency or request.city.currency
        currency = request.budget.currency if request.budget else currency
        names = {date: place.name for date, place in _planned(earlier).items()}
        meals = Meals(places, dict.fromkeys(request.dates, "") | names)
        situation = Situation(request.brief, order.today, currency=currency, meals=meals)
        reading = await read(order.text, situation, model)
    if reading.command == "undo":
        return await asyncio.to_thread(_undone, earlier, store, LunchWords(request.language))
    change = _for_lunch(reading.change, request)
    if order.comment and not (change.add or change.drop or change.start or reading.edits):
        words = LunchWords(request.language)
        asked = reading.question.text if reading.question else ""
        raise InputError(asked or words("not_understood", text=order.comment[:80]))
    if (
        not order.comment
    ):  # It may be an allergy in other words, so it stays in view. A comment's is told once.
        change = change.but(add=(*change.add, *(w.OtherWish(quote=one) for one in change.doubts)), doubts=())
    request = request.but(brief=request.brief.but(doubts=()))
    request = await asyncio.to_thread(_remembered, order, _limited(request, change), change, places, store)
    planned = {date: place for date, place in _planned(earlier).items() if date in request.dates}
    craved = [wish for wish in change.add if isinstance(wish, w.EatWish) and not wish.date]
    craved += [w.EatWish(place=name) for name in split_names(order.liked, places, request.language)]
    heard = LunchReading(request, planned, set(), craved, reading.read_by)
    for edit in (*reading.edits, *(ed.Replace(item=str(date)) for date in order.swap)):
        heard = _edited(heard, edit)
    return heard


def _planned(week: Week | None) -> dict[dt.date, Place]:
    return {day.date: day.items[0].place for day in week.days} if week else {}


def _for_lunch(change: Change, request: LunchRequest) -> Change:
    """A model may answer with any of a trip's wishes. Those that a lunch cannot heed are said to be so."""

    def fitted(wish: w.AnyWish) -> w.AnyWish:
        kind = getattr(wish, "category", "")
        if isinstance(wish, w.AvoidWish) and wish.allergy:
            return wish.but(place="", dish=wish.dish or wish.place)
        if isinstance(wish, w.AvoidWish | w.EatWish) and (not kind or category(kind).kind == "food"):
            date = wish.falls_on(change.start or request.start)
            return (
                w.OtherWish(quote=wish.quote)
                if getattr(wish, "at_most", 0)
                else wish.but(day=None, date=date)
            )
        is_a_walk = isinstance(wish, w.DestinationWish) and wish.within_minutes
        return wish if is_a_walk or isinstance(wish, w.Cap | w.DietWish) else w.OtherWish(quote=wish.quote)

    return Change(
        start=change.start, add=tuple(map(fitted, change.add)), drop=change.drop, doubts=change.doubts
    )


def _limited(request: LunchRequest, change: Change) -> LunchRequest:
    """The week, the budget and the walk are fields of the request, which a form sets too."""
    for wish in change.add:
        if isinstance(wish, w.Cap):
            most = wish.rate or wish.amount
            lowest = request.lowest and convert(request.lowest, most.currency)
            request = request.but(
                budget=most, lowest=lowest if lowest and lowest.amount < most.amount else None
            )
        elif isinstance(wish, w.DestinationWish) and wish.within_minutes:
            request = request.but(walk=min(max(wish.within_minutes, 2), LONGEST_WALK))
    if change.start and not 2000 <= change.start.year < 2100:
        raise InputError(LunchWords(request.language)("bad_start"))
    return request.but(start=change.start or request.start)


def _remembered(
    order: LunchOrder, request: LunchRequest, change: Change, places: Sequence[Place], store: LunchStore
) -> LunchRequest:
    """Allergies, and places liked or disliked, outlast the brief. An allergy goes only by `forget`."""
    language = request.language
    liked, disliked = (split_names(names, places, language) for names in (order.liked, order.disliked))
    told = dict.fromkeys(liked, True) | dict.fromkeys(disliked, False)
    wishes: list[w.AnyWish] = []
    for wish in change.add:
        if isinstance(wish, w.AvoidWish | w.EatWish) and not wish.date and (name := _taste(wish, store)):
            told[name] = isinstance(wish, w.EatWish)
        elif not isinstance(wish, w.Cap | w.DestinationWish) and not allergens([wish]):
            wishes.append(wish)

    def is_same(one: str, other: str) -> bool:
        if cuisine_named(one) or cuisine_named(other):
            return cuisine_named(one) == cuisine_named(other)
        both = (p for p in places if is_any_of(p, [one], language) and is_any_of(p, [other], language))
        return name_key(one) == name_key(other) or any(both)

    tastes = store.tastes()
    store.forget(
        [old for old in tastes if any(tastes[old] != told[new] and is_same(old, new) for new in told)]
    )
    store.note_tastes(told)
    store.note_allergies(allergens((*request.brief.wishes, *change.add)))
    liked_kinds = [w.AvoidWish(category=cuisine_named(name)).id for name in told if told[name]]
    brief = request.brief.changed(
        change.but(add=tuple(wishes), drop=(*change.drop, *liked_kinds)), order.text
    )
    gone = [one for name in order.forget for one in forgotten(name, brief, store)]
    kept = [one for one in brief.wishes if one.id not in gone and not allergens([one])]
    kept = [one for one in kept if (getattr(one, "date", None) or request.start) >= request.start]
    brief = brief.but(start=request.start, wishes=(*map(allergy_to, store.allergies()), *kept))
    latest = {name_key(name): (name, liked) for name, liked in store.tastes().items()}.values()
    return with_workdays(request.but(brief=brief)).but(
        wishes=wishes_of(brief),
        liked=tuple(name for name, liked in latest if liked),
        disliked=tuple(name for name, liked in latest if not liked),
        resting=store.eaten_before(request.start),
    )


def _taste(wish: w.AvoidWish | w.EatWish, store: LunchStore) -> str:
    """The name under which it is remembered: a place's, or any that was liked or disliked before."""
    if allergens([wish]):
        return ""
    key, kind = name_key(wish.dish), "" if wish.dish else wish.category
    known = (one for one in store.tastes() if name_key(one) == key or (kind and cuisine_named(one) == kind))
    return wish.place or next(known, "")


def forgotten(name: str, brief: Brief, store: LunchStore) -> list[str]:
    """Lifts what has this id or name from the store, and gives the ids for the brief to drop."""
    known = listed(brief, store.tastes(), store.allergies())
    found = [one for one in known if one.id == name] or [
        one for one in known if name_key(name) in (name_key(one.name), name_key(one.label))
    ]
    if not found:
        raise InputError(LunchWords(brief.language)("nothing_to_forget", name=name[:80]))
    ids = [one.id for one in found]
    store.forget([one.name for one in found if one.kind == "taste"])
    store.forget_allergies([food for food in store.allergies() if allergy_to(food).id in ids])
    return ids


def _edited(heard: LunchReading, edit: ed.Edit) -> LunchReading:
    request, planned = heard.request, heard.planned

    def dates_of(item: str) -> list[dt.date]:
        named = [date for date, place in planned.items() if is_any_of(place, [item], request.language)]
        if found := [date for date in request.dates if str(date) == item] or named:
            return found
        raise InputError(LunchWords(request.language)("no_lunch_then", what=item))

    match edit:
        case ed.Replace():
            return heard._replace(swapped=heard.swapped | {*dates_of(edit.item)})
        case ed.Remove():
            off = [w.FreeHours(date=date, start=request.at, end=request.at) for date in dates_of(edit.item)]
            return heard._replace(
                request=with_workdays(request.but(brief=request.brief.changed(Change(add=off))))
            )
        case ed.Move(before=other) if other:
            [one, *_], [two, *_] = dates_of(edit.item), dates_of(other)
            turned = {{one: two, two: one}.get(date, date): place for date, place in planned.items()}
            return heard._replace(planned=turned)
    raise InputError(LunchWords(request.language)("not_understood", text=request.brief.said[-1][:80]))


def _undone(week: Week | None, store: LunchStore, words: LunchWords) -> LunchReading:
    """The version before, with its likes and dislikes. An allergy told since then stays."""
    before = week and week.revises and store.find(week.revises)
    if not (week and before):
        raise InputError(words("nothing_to_undo"))
    old, new = before.request, week.request
    store.forget([*new.liked, *new.disliked])
    store.note_tastes(dict.fromkeys(old.liked, True) | dict.fromkeys(old.disliked, False))
    brief = old.brief.changed(Change(add=tuple(map(allergy_to, store.allergies()))))
    return LunchReading(old.but(brief=brief, wishes=wishes_of(brief)), _planned(before), set(), [], "code")
