"""Weeks of lunches at random workplaces, judged by code that shares nothing with the planner but its readers.

python -m benchmarks.lunch [--data ../shared/data] [--workplaces 50] [--city Kyoto] [--seed 1]
"""

import argparse
import asyncio
import datetime as dt
import math
import random
import re
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

import holidays
from opening_hours import OpeningHours

from roadcrew import ScriptedModel
from roadcrew.lunch import LunchOrder
from roadcrew.lunch.api import carry_out
from roadcrew.store import Database
from roadcrew.world.categories import is_meal
from roadcrew.world.geo import Point
from roadcrew.world.hours import read_hours
from roadcrew.world.names import name_key
from roadcrew.world.sources.files import read_files

CITIES = {
    "Helsinki": ("osm/helsinki.osm.pbf", "FI", [""]),
    "Kyoto": ("osm/kyoto-restaurants.geojson.gz", "JP", [""]),
    "Chengdu": ("china/places/chengdu.csv", "CN", ["20-50", "80", "50-120"]),
}
MOST_SECONDS = 0.5
METRES_A_MINUTE = 4600 / 60 / 1.3  # as documented: 4.6 km/h, on streets 30% longer than the straight line
NO_CUISINE = {
    "spicy",
    "vegetarian",
    "halal",
    "local",
    "fine_dining",
    "cafe",
    "bar",
    "dessert",
    "drinks",
    "teahouse",
}


def walk(a, b):
    north, east = a.lat - b.lat, (a.lon - b.lon) * math.cos(math.radians(a.lat))
    return max(2, math.ceil(math.hypot(north, east) * 111_195 / METRES_A_MINUTE))


def is_open(place, date, start, end, country):
    if not (expression := place.hours and read_hours(place.hours)):
        return True
    hours, midnight = OpeningHours(expression, country=country), dt.datetime.combine(date, dt.time())
    moments = (midnight + dt.timedelta(minutes=minute) for minute in (*range(start, end, 5), end - 1))
    return not any(hours.is_closed(moment) for moment in moments)


def can_fill(places, office, dates, country, limits, varied=False):
    """By trying every week, whether each day can have its own place."""
    most_walk, pause, low, high = limits
    fits = [
        (place, minutes)
        for place in places
        if (minutes := walk(place, office)) <= most_walk
        and is_meal(place)
        and not (place.price and place.price.amount and not low <= place.price.amount <= high)
    ]
    days = [
        [
            place
            for place, minutes in fits
            if any(
                is_open(place, date, at, at + 30, country)
                for at in range(720 + minutes, 691 + pause - minutes)
            )
        ]
        for date in dates
    ]

    def fill(chosen):
        return len(chosen) == len(days) or any(
            fill([*chosen, place])
            for place in days[len(chosen)]
            if all(name_key(place.name) != name_key(other.name) for other in chosen)
            and not (varied and chosen and shares_cuisine(place, chosen[-1]))
        )

    return all(days) and fill([])


def shares_cuisine(a, b):
    return bool({*a.categories} & {*b.categories} - NO_CUISINE)


def price_range(text):
    amounts = [int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", text)]
    return ([0, *amounts][-2], amounts[-1]) if amounts else (0, math.inf)


def faults(week, order, office, places, country):
    calendar = holidays.country_holidays(country, years=(2026, 2027))
    dates = [date for n in range(7) if calendar.is_working_day(date := order.start + dt.timedelta(n))]
    limits = (10, 60, *price_range(order.budget))
    declared = {unmet.wish: unmet for unmet in week.unmet}
    meals = {day.date: day.items[0] for day in week.days}
    for date, meal in meals.items():
        place, minutes = meal.place, walk(meal.place, office)
        start, end = meal.start.minutes, meal.end.minutes
        before = meals.get(dates[dates.index(date) - 1]) if date in dates[1:] else None
        rules = {
            "not a workday": date in dates,
            "no source's meal": any(one.name == place.name and is_meal(one) for one in places),
            "too far": minutes <= 10,
            "outside the break": 720 + minutes <= start <= end - 30 and end + minutes <= 780,
            "shut": is_open(place, date, start, end, country),
            "outside the budget": not place.price or limits[2] <= place.price.amount <= limits[3],
            "twice": sum(other.place.name == place.name for other in meals.values()) == 1,
            "same cuisine": "variety" in declared or not (before and shares_cuisine(place, before.place)),
        }
        yield from (rule for rule, is_kept in rules.items() if not is_kept)
    if len(meals) < len(dates):
        if "days" not in declared or can_fill(places, office, dates, country, limits):
            yield "a day left out for no reason"
        elif not remedy_is_true(declared["days"].remedy, places, office, dates, country, limits):
            yield "an untrue remedy"
    elif "variety" in declared and can_fill(places, office, dates, country, limits, varied=True):
        yield "variety given up for no reason"


def remedy_is_true(remedy, places, office, dates, country, limits):
    if remedy.startswith("Even"):
        return not can_fill(places, office, dates, country, (30, 90, 0, math.inf))
    for way in remedy.partition(" That adds ")[0].split(", or with "):
        minutes = {what: int(number) for number, what in re.findall(r"(\d+)-minute (walk|break)", way)}
        prices = price_range(way.partition("budget")[2]) if "budget" in way else limits[2:]
        if not can_fill(
            places, office, dates, country, (minutes.get("walk", 10), minutes.get("break", 60), *prices)
        ):
            return False
    return True


def agreeable_model():
    """Counts calls, and says nothing of quality."""
    picks = {"picks": [{"number": 1, "why": "", "dish": ""}]}
    return ScriptedModel(
        respond=lambda request: {"week": 1, "note": ""} if "Week 1:" in request.text else picks
    )


async def measure(city, options, database):
    file, country, budgets = CITIES[city]
    path, dice = options.data / file, random.Random(options.seed)
    began = time.process_time()
    files = read_files([path])
    reading = time.process_time() - began
    places = [place for place in files.around(Point(0, 0), 20_100) if place.kind == "food"]
    outcomes, seconds, calls = Counter(), [], []
    for number in range(options.workplaces):
        anchor = dice.choice(places)  # offices lie where the town is, up to about 600 m from somewhere to eat
        office = Point(
            round(anchor.lat + dice.uniform(-0.004, 0.004), 5),
            round(anchor.lon + dice.uniform(-0.005, 0.005), 5),
        )
        order = LunchOrder(
            near=f"{office.lat},{office.lon}",
            budget=dice.choice(budgets),
            start=dt.date(2026, 1, 5) + dt.timedelta(weeks=dice.randrange(51)),
            data=(str(path),),
            offline=True,
        )
        began = time.process_time()
        week = await carry_out(order, agreeable_model(), database, f"{city}{number}")
        seconds.append(time.process_time() - began)
        calls.append(week.usage.calls)
        found = [
            *faults(week, order, office, places, country),
            *(one.message for one in week.verdict.problems),
        ]
        if found:
            print(f"FAILED --near {order.near} --start {order.start} --budget '{order.budget}': {found}")
        outcomes["failed" if found else week.unmet[0].wish if week.unmet else "whole"] += 1
    counts = (outcomes[name] for name in ("whole", "days", "variety", "failed"))
    slow = sum(one > MOST_SECONDS for one in seconds)
    cpu = f"{statistics.median(seconds):.2f} s | {max(seconds):.2f} s | {slow} | {reading:.2f} s"
    print(f"| {city} |", " | ".join(map(str, counts)), f"| {cpu} | {max(calls)} |", flush=True)
    return outcomes["failed"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--workplaces", type=int, default=50, help="in each city")
    parser.add_argument("--city", action="append", choices=CITIES)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print("| City | Whole | Too few | Too alike | Failed | CPU, median | Most | Over 0.5 s | Read | Calls |")
    print("|---" * 10 + "|")
    with tempfile.TemporaryDirectory() as folder, Database.open(Path(folder) / "lunch.db") as database:
        failed = sum(asyncio.run(measure(city, options, database)) for city in options.city or CITIES)
    raise SystemExit(bool(failed))


if __name__ == "__main__":
    main()
