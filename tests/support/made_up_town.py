"""A small table of invented places in Hangzhou, and trips planned from it."""

import csv
import datetime as dt
import os

from roadcrew.trip import plan_trip

TODAY = dt.date(2027, 2, 1)
MONDAY = "2027-03-01"
COLUMNS = ["name", "kind", "lat", "lon", "opening_hours", "price", "currency", "tags"]
SIGHTS = {
    "Crane Temple": ("08:00-17:30", 30, "temple"),
    "Silk Museum": ("Tu-Su 09:30-18:00", 40, "museum"),
    "Willow Garden": ("07:00-18:00", 20, "garden"),
    "Drum Tower": ("08:00-20:00", 25, "history"),
    "Lantern Night Cruise": ("10:00-22:00", 80, "cruise"),
    "Potters Gallery": ("09:00-17:00", 0, "art"),
    "Heron Park": ("06:00-21:00", 0, "park"),
    "Bell Temple": ("08:00-17:00", 10, "temple"),
    "Coin Museum": ("Mo-Su 09:00-17:00", 0, "museum"),
    "Plum Garden": ("08:00-17:30", 15, "garden"),
    "Weavers Old Street": ("24/7", 0, "old street"),
    "Pine Pagoda": ("08:00-17:30", 20, "history"),
    "Kite Park": ("06:00-21:00", 0, "park"),
    "Map Museum": ("Mo-Su 09:00-17:00", 10, "museum"),
    "Scholar Residence": ("Mo-Su 09:00-17:00", 10, "history"),
    "Reed Lake": ("24/7", 0, "lake"),
}
COOKS = [
    "Amber",
    "Basil",
    "Cedar",
    "Dill",
    "Elm",
    "Fennel",
    "Ginger",
    "Hazel",
    "Iris",
    "Juniper",
    "Kale",
    "Lotus",
    "Maple",
    "Nutmeg",
    "Olive",
    "Pepper",
]
CUISINES = ["noodles", "sichuan", "hotpot", "cantonese"]
HOTELS = {"Bunk Hotel": 15, "Plain Hotel": 140, "Corner Hotel": 180, "Middle Hotel": 330, "Grand Hotel": 1100}


def spot(n, shift=0.0):
    return round(30.25 + 0.008 * (n % 4) + shift, 5), round(120.15 + 0.009 * (n // 4), 5)


def town_table(folder, sights=None, food=True, hotels=True, extra=()):
    os.environ["ROADCREW_NOTES"] = "off"  # they are about the real city; conftest.py switches them on again
    rows = [
        [name, "sight", *spot(n), hours, price, "CNY", tag]
        for n, (name, (hours, price, tag)) in enumerate(list(SIGHTS.items())[:sights])
    ]
    if food:
        rows.append(["Pearl Bubble Tea", "food", *spot(0, 0.0001), "10:00-22:00", 18, "CNY", "bubble tea"])
        rows += [
            [f"{cook} Kitchen", "food", *spot(n, 0.002), "11:00-22:00", 30 + 12 * n, "CNY", CUISINES[n % 4]]
            for n, cook in enumerate(COOKS)
        ]
    if hotels:
        rows += [
            [name, "hotel", *spot(5 + n, 0.004), "", price, "CNY", ""]
            for n, (name, price) in enumerate(HOTELS.items())
        ]
    path = folder / "town.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([COLUMNS, *extra, *rows])
    return path


def trip_to_town(folder, wishes="", days=3, start=MONDAY, origin="from Shanghai", **table):
    text = f"{days} days in Hangzhou {origin} for 2 people, starting {start}. {wishes}"
    return plan_trip(text, [town_table(folder, **table)], "none", TODAY, fresh=True)


def names(plan, *kinds):
    return [item.place.name for _, item in plan.walk(*kinds) if item.place]


def item_named(plan, name):
    return next((day, item) for day, item in plan.walk() if item.place and item.place.name == name)
