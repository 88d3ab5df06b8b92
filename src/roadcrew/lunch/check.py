"""Judges a finished week from its own fields and the sources' records, with none of the planner's logic."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from roadcrew.lunch.week import LunchDay, LunchRequest, Week
from roadcrew.lunch.words import LunchWords
from roadcrew.trip.brief.wishes import AvoidWish
from roadcrew.trip.plan import Finding, Verdict
from roadcrew.world.calendar import is_workday
from roadcrew.world.categories import category, is_meal, serves
from roadcrew.world.exchange import convert
from roadcrew.world.geo import distance_km
from roadcrew.world.hours import open_intervals
from roadcrew.world.names import name_key
from roadcrew.world.place import Place

RULES = ("workday", "real", "meal", "open", "walk", "break", "budget", "diet", "twice", "variety")
BRISK_KM_A_MINUTE = 0.07  # in a straight line
QUICKEST_MEAL = 30
NOT_A_CUISINE = ("spicy", "vegetarian", "halal", "local", "fine_dining")


def check(week: Week, records: Sequence[Place]) -> Verdict:
    request, words = week.request, LunchWords(week.request.language)
    known = {(place.source, place.name, place.lat, place.lon) for place in records}
    declared = {unmet.wish for unmet in week.unmet}
    visits = Counter(name_key(day.items[0].place.name) for day in week.days)
    broken = [(rule, day.date) for day in week.days for rule in _broken_on(day, request)]
    for day in week.days:
        place = day.items[0].place
        if (place.source, place.name, place.lat, place.lon) not in known:
            broken.append(("real", day.date))
        if visits[name_key(place.name)] > 1:
            broken.append(("twice", day.date))
    served = {day.date: day.items[0].place.categories for day in week.days}
    if "days" not in declared:
        broken += [("workday", date) for date in request.dates if date not in served]
    for before, date in pairwise(request.dates):
        shared = {*served.get(before, ())} & {*served.get(date, ())}
        if "variety" not in declared and any(id not in NOT_A_CUISINE and category(id).meal for id in shared):
            broken.append(("variety", date))
    return Verdict(
        problems=tuple(
            Finding(
                rule=RULES.index(rule) + 1, date=date, message=words(f"broke_{rule}", date=words.date(date))
            )
            for rule, date in broken
        )
    )


def _broken_on(day: LunchDay, request: LunchRequest) -> Iterator[str]:
    meal, wishes = day.items[0], request.wishes
    place, start, end = meal.place, meal.start.minutes, meal.end.minutes
    hours = open_intervals(place.hours, day.date, request.city)
    price = place.price and request.budget and convert(place.price, request.budget.currency)
    avoided_today = [one.category for one in request.brief.of(AvoidWish) if one.date == day.date]
    kept = {
        "workday": is_workday(day.date, request.city.country),
        "meal": is_meal(place),
        "open": hours is None or any(opens <= start and end <= closes for opens, closes in hours),
        "walk": distance_km(place, request.workplace) / BRISK_KM_A_MINUTE <= meal.walk <= request.walk,
        "break": request.at.minutes + meal.walk <= start <= end - QUICKEST_MEAL
        and end + meal.walk <= request.at.minutes + request.break_minutes,
        "budget": not (price and request.budget)
        or (request.lowest.amount if request.lowest else 0) <= price.amount <= request.budget.amount,
        "diet": all(serves(place, id) for id in wishes.diets)
        and not any(serves(place, id) for id in (*wishes.avoid, *avoided_today) if id),
    }
    return (rule for rule, is_kept in kept.items() if not is_kept)
