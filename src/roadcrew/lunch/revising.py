"""Narrows each day's options to what was asked of that day, or to the place that it already has."""

import datetime as dt
from dataclasses import replace

from roadcrew.lunch.diet import shows
from roadcrew.lunch.listening import LunchReading
from roadcrew.lunch.nearby import Nearby
from roadcrew.lunch.options import Eatery
from roadcrew.lunch.tastes import is_any_of
from roadcrew.lunch.wishes import food_of
from roadcrew.lunch.words import LunchWords
from roadcrew.trip.brief import Change
from roadcrew.trip.brief.wishes import AvoidWish, EatWish
from roadcrew.trip.plan import Unmet
from roadcrew.world.categories import serves

Choices = dict[dt.date, list[Eatery]]


def narrowed(nearby: Nearby, heard: LunchReading) -> Nearby:
    """A day changes only if it was named, or its place no longer fits, or a new liking needs a day."""
    request, words = nearby.request, LunchWords(nearby.request.language)
    open_on = {date: [one for one in nearby.options if date in one.sittings] for date in request.dates}
    kept = {
        date: option
        for date, place in heard.planned.items()
        for option in open_on.get(date, ())
        if (option.place.name, option.place.lat, option.place.lon) == (place.name, place.lat, place.lon)
    }
    wanted: Choices = {}
    swapped_out: list[Eatery] = []
    unmet: list[Unmet] = []

    def is_free(option: Eatery) -> bool:
        return all(option.key != one.key for one in (*kept.values(), *swapped_out))

    def answers(option: Eatery, wish: EatWish) -> bool:
        place = option.place
        if wish.place:
            return is_any_of(place, [wish.place], request.language)
        is_named = wish.dish and any(shows(name, wish.dish) for name in (place.name, *place.dishes))
        return bool(is_named or (wish.category and serves(place, wish.category)))

    for date in sorted(heard.swapped & kept.keys()):
        if len({one.key for one in open_on[date] if is_free(one)}) > len(swapped_out):
            passed_over = AvoidWish(place=kept[date].place.name[:200], date=date)
            asked = [one.id for one in request.brief.of(EatWish) if one.date == date and one.place]
            request = request.but(brief=request.brief.changed(Change(add=(passed_over,), drop=tuple(asked))))
            swapped_out.append(kept.pop(date))
        else:
            reason = words("nothing_else", date=words.date(date))
            unmet.append(Unmet(wish="swap", reason=reason, remedy=words("wider")))
    for wish in request.brief.of(EatWish):
        if wish.date not in open_on or (wish.date in kept and answers(kept[wish.date], wish)):
            continue
        if fitting := [one for one in open_on[wish.date] if answers(one, wish)]:
            kept.pop(wish.date, None)
            wanted[wish.date] = list(filter(is_free, fitting)) or fitting[:1]
            kept = {date: one for date, one in kept.items() if one.key != wanted[wish.date][0].key}
        else:
            reason = words("none_that_day", what=food_of(wish, request.language), date=words.date(wish.date))
            unmet.append(Unmet(wish=wish.quote, reason=reason))
    for wish in heard.craved if kept else ():
        if any(answers(one, wish) for one in kept.values()):
            continue
        for date in sorted(open_on.keys() - wanted.keys(), key=lambda day: (day in kept, -day.toordinal())):
            if fitting := [one for one in open_on[date] if answers(one, wish) and is_free(one)]:
                kept.pop(date, None)
                wanted[date] = fitting
                break
    claimed = {options[0].key for options in wanted.values()}
    choices = {
        date: [one for one in options if is_free(one) and one.key not in claimed]
        for date, options in open_on.items()
    }
    choices |= wanted | {date: [option] for date, option in kept.items()}
    return replace(nearby, request=request, choices=choices, unmet=tuple(unmet))
