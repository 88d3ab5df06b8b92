"""All that the user should be told beside the lunches: what was not met, and what was assumed."""

import datetime as dt
from collections.abc import Iterator
from itertools import pairwise

from roadcrew.lunch.arranging import Menu
from roadcrew.lunch.nearby import Nearby
from roadcrew.lunch.options import reach
from roadcrew.lunch.tastes import is_any_of, split_names
from roadcrew.lunch.week import LunchOrder, LunchRequest, Week, Wishes
from roadcrew.lunch.words import LunchWords
from roadcrew.lunch.workplace import is_located
from roadcrew.trip.plan import Unmet
from roadcrew.world.calendar import occasions
from roadcrew.world.lexicon import fold


def unmet(nearby: Nearby, menu: Menu) -> Iterator[Unmet]:
    request, words = nearby.request, LunchWords(nearby.request.language)
    if missing := [date for date in request.dates if date not in menu]:
        count = len({option.key for option in nearby.options})
        dates, diets = words.listing(map(words.date, missing)), request.wishes.diets
        reason = words.sentences(
            words("too_few" if count else "none_fit", count=count, walk=reach(request), dates=dates),
            words("listed_only", diets=words.listing(map(words.label, diets))) if diets else "",
        )
        yield Unmet(wish="days", reason=reason, remedy=nearby.advice)
    pairs = ((menu.get(one), menu.get(next_one)) for one, next_one in pairwise(request.dates))
    if any(one and other and one.cuisines & other.cuisines for one, other in pairs):
        yield Unmet(wish="variety", reason=words("same_cuisine"), remedy=words("wider"))
    if any(option.is_resting for option in menu.values()):
        yield Unmet(wish="rest", reason=words("too_few_to_rest"), remedy=words("wider"))
    yield from nearby.unmet
    yield from (Unmet(wish=text, reason=words("doubt", text=text)) for text in request.brief.doubts)
    yield from _unverified(request.wishes, words)


def changes(earlier: Week, request: LunchRequest, menu: Menu) -> Iterator[str]:
    words, before = LunchWords(request.language), {day.date: day.items[0].place for day in earlier.days}
    if earlier.request.start != request.start:
        return
    after = {date: option.place for date, option in menu.items()}
    names = [{date: words.short_name(one) for date, one in week.items()} for week in (before, after)]
    dates = [date for date in sorted({*before, *after}) if names[0].get(date) != names[1].get(date)]
    for date in dates:
        old, new = (week.get(date, words("no_lunch")) for week in names)
        yield words("changed", date=words.date(date), old=old, new=new)
    if not dates:
        yield words("unchanged")


def _unverified(wishes: Wishes, words: LunchWords) -> Iterator[Unmet]:
    reasons = {wish: words("unread", wish=wish) for wish in wishes.unread}
    disliked = [word for word in wishes.avoid_words if word not in map(fold, wishes.allergies)]
    if by_name := [*(["spicy"] if "spicy" in wishes.avoid else []), *disliked]:
        reason = words("by_name_only", things=words.listing(map(words.avoided, by_name)))
        reasons = {", ".join(by_name): reason, **reasons}
    if wishes.allergies:
        reasons = {"allergy": words("allergy", things=words.listing(wishes.allergies)), **reasons}
    return (Unmet(wish=wish, reason=reason, unverified=True) for wish, reason in reasons.items())


def assumptions(nearby: Nearby, order: LunchOrder) -> Iterator[str]:
    request, words = nearby.request, LunchWords(nearby.request.language)
    if request.workplace.standing == "area" and request.workplace.address:
        yield words("located_by", name=request.workplace.name, tenant=request.workplace.address)
    if not is_located(request.workplace):
        yield words("not_located", name=request.workplace.name)
    if not request.dates:
        yield words("no_workdays")
    week = [request.start + dt.timedelta(days) for days in range(7)]
    for one in occasions(request.city, week, request.language):
        if one.kind == "makeup_workday":
            yield words("makeup", date=words.date(one.date))
        elif one.kind == "holiday" and one.date not in request.dates and one.date.weekday() < 5:
            yield words("holiday", date=words.date(one.date), name=one.name)
    if reach(request) < request.walk:
        yield words("short_break", minutes=request.break_minutes, walk=reach(request))
    yield from _on_tastes(nearby, order, words)


def _on_tastes(nearby: Nearby, order: LunchOrder, words: LunchWords) -> Iterator[str]:
    language = nearby.request.language

    def is_nearby(name: str) -> bool:
        return any(is_any_of(place, [name], language) for place in nearby.places)

    for name in split_names((*order.liked, *order.disliked), nearby.places, language):
        if not is_nearby(name):
            yield words("unknown_name", name=name)
        elif name not in nearby.request.disliked and not any(
            is_any_of(one.place, [name], language) for one in nearby.options
        ):
            yield words("does_not_fit", name=name)
