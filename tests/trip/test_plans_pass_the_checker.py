"""The scheduler against the checker, on made-up cities and requests."""

import csv
import datetime as dt
import random

import pytest

from roadcrew.trip import plan_trip

CITIES = {
    "Hefei": (31.86, 117.28, "CNY", 1, ["Nanjing", "Beijing", "Kunming"]),
    "Helsinki": (60.17, 24.94, "EUR", 0.3, ["Tallinn", "Tampere", "London"]),
    "Kyoto": (35.02, 135.75, "JPY", 30, ["Osaka", "Tokyo", "Shanghai"]),
    "Boston": (42.36, -71.06, "USD", 0.35, ["New York", "Seattle", "Tokyo"]),
}
SIGHT_TAGS = [
    "museum",
    "temple",
    "park",
    "garden",
    "art",
    "zoo",
    "viewpoint",
    "shopping",
    "night market",
    "castle",
]
FOOD_TAGS = ["noodles", "seafood", "barbecue", "italian", "vegetarian", "dessert", "bar"]
SIGHT_HOURS = [
    "",
    "24/7",
    "09:00-17:00",
    "Tu-Su 10:00-18:00",
    "Sa-Su 11:00-16:00",
    "09:00-12:00,14:00-22:00; PH off",
]
FOOD_HOURS = ["", "11:00-22:00", "Mo-Fr 11:00-14:00", "17:00-02:00", "Tu-Su 11:30-14:30,17:30-21:30"]
WISHES = [
    "",
    "We love museums.",
    "No temples, please.",
    "A relaxed pace.",
    "A packed schedule.",
    "No seafood.",
]


def made_up_name(rng):
    return "".join(rng.choice("bdgklmnprstv") + rng.choice("aeiou") for _ in range(4)).title()


def made_up_table(rng, city, path):
    lat, lon, currency, price_level, _ = CITIES[city]
    spread = rng.choice([0.01, 0.03, 0.08])
    kinds = {
        "sight": (rng.choice([4, 15, 60]), SIGHT_TAGS, SIGHT_HOURS, (0, 80)),
        "food": (rng.choice([0, 6, 80]), FOOD_TAGS, FOOD_HOURS, (25, 200)),
        "hotel": (rng.choice([0, 3, 20]), ["pool", ""], [""], (150, 900)),
    }
    rows = [
        {
            "name": made_up_name(rng),
            "kind": kind,
            "lat": rng.gauss(lat, spread),
            "lon": rng.gauss(lon, spread),
            "opening_hours": rng.choice(hours),
            "price": rng.choice(["", round(rng.uniform(*prices) * price_level)]),
            "currency": currency,
            "tags": rng.choice(tags),
        }
        for kind, (count, tags, hours, prices) in kinds.items()
        for _ in range(count)
    ]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return [row["name"] for row in rows if row["kind"] == "sight"]


def made_up_trip(seed, folder):
    """A request, and the table to plan it from."""
    rng = random.Random(seed)
    city = rng.choice(list(CITIES))
    sights = made_up_table(rng, city, folder / "places.csv")
    start = dt.date(2027, 1, 10) + dt.timedelta(rng.randrange(350))
    days, people = rng.randint(2, 6), rng.randint(1, 6)
    origin = rng.choice(["", *(f" from {name}" for name in CITIES[city][-1])])
    budget = rng.choice(["", *(f"Budget {a_day * days * people} USD in total." for a_day in (30, 120, 500))])
    must_see = rng.choice(["", f"We must see {rng.choice(sights)}."])
    trip = f"{days} days in {city}{origin} for {people} people, starting {start}."
    return f"{trip} {budget} {rng.choice(WISHES)} {must_see}", folder / "places.csv"


@pytest.mark.parametrize("seed", range(24))
def test_a_made_up_trip_passes_the_checker(seed, tmp_path):
    text, table = made_up_trip(seed, tmp_path)
    plan = plan_trip(text, data=[table], model="none", today=dt.date(2027, 1, 1), offline=True)
    assert [finding.message for finding in plan.verdict.problems] == [], text
