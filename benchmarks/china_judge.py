"""Judges a plan's JSON against the raw China tables and a request's labels, with no code of Roadcrew's."""

import csv
import datetime as dt
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import ceil, cos, dist, radians
from pathlib import Path
from typing import Any, NamedTuple

Json = dict[str, Any]

CITIES = {
    "北京": (39.91, 116.40), "上海": (31.22, 121.46), "杭州": (30.27, 120.16), "苏州": (31.30, 120.60),
    "成都": (30.66, 104.07), "深圳": (22.55, 114.06), "广州": (23.13, 113.26), "武汉": (30.58, 114.29),
    "南京": (32.06, 118.79), "重庆": (29.56, 106.56),
}  # fmt: skip
FILES = {
    "北京": "beijing",
    "上海": "shanghai",
    "杭州": "hangzhou",
    "苏州": "suzhou",
    "成都": "chengdu",
    "深圳": "shenzhen",
}
MAIN_MEALS = ("lunch", "dinner")
NO_MEAL = {"面包甜点", "咖啡店", "酒吧/酒馆", "茶馆/茶室"}
SPICY = {"川菜", "湘菜"}
TAGS_OF_LABEL = {"辣": SPICY, "辣菜": SPICY, "泳池": {"泳池", "网红泳池", "私人泳池"}}
MODES = {"高铁": "train", "飞机": "flight", "自驾": "car"}
FASTEST_KMH = {"walk": 6, "transit": 80, "taxi": 90, "train": 330, "flight": 900, "coach": 100, "car": 110}
MOST_SIGHTS = {"慢游": 3, "特种兵式": 6}
FAMOUS = 10  # the table's first sights
THRIFTY_MEAL, THRIFTY_DAY = 40, 30  # yuan a person: a meal; a day's tickets and metro
THRIFTY_LEEWAY = 1.6  # what a thrifty plan may spend at the destination, over the lower estimate


class Row(NamedTuple):
    name: str
    kind: str
    at: tuple[float, float]
    hours: str
    price: float | None
    tags: frozenset[str]


class Judgement(NamedTuple):
    faults: list[tuple[str, str]]  # the rule, and what is wrong
    shortfall: bool
    spent: float  # share of the budget
    interest: float | None  # share of the sights; None where none is stated or the city has too few
    famous: float  # share of the first ten sights, or of as many as the plan has visits


@cache
def city_table(data: Path, city: str) -> list[Row]:
    with (data / f"china/places/{FILES[city]}.csv").open(encoding="utf-8-sig", newline="") as file:
        return [
            Row(
                row["name"].strip(),
                row["kind"],
                (float(row["lat"]), float(row["lon"])),
                row["opening_hours"],
                float(row["price"]) if row["price"] else None,
                frozenset(tag.strip() for tag in row["tags"].split(";")),
            )
            for row in csv.DictReader(file)
        ]


@cache
def rail_fares(data: Path) -> dict[tuple[str, str], float]:
    rows = csv.DictReader((data / "china/rail-fares.csv").read_text("utf-8").splitlines())
    return {(row["origin"], row["destination"]): float(row["yuan"]) for row in rows}


def minutes(clock: str) -> int:
    return int(clock[:2]) * 60 + int(clock[3:])


def length(item: Json) -> int:
    return minutes(item["end"]) - minutes(item["start"])


def point(spot: Json) -> tuple[float, float]:
    return spot["lat"], spot["lon"]


def km(a: tuple[float, float], b: tuple[float, float]) -> float:
    squeeze = cos(radians((a[0] + b[0]) / 2))
    return 111.2 * dist((a[0], a[1] * squeeze), (b[0], b[1] * squeeze))


def name_of(item: Json) -> str:
    leg = item["leg"]
    return item["place"]["name"] if item["place"] else f"{leg['start']['name']}→{leg['end']['name']}"


def is_from_notes(item: Json) -> bool:
    """A place that the table lacks must be labelled as unverified, and its price as an estimate."""
    place = item["place"]
    return (place["source"], place["standing"], item["cost"]["basis"]) == ("notes", "unverified", "estimate")


def of_kind(items: list[Json], *kinds: str) -> list[Json]:
    return [item for item in items if item["kind"] in kinds]


def visits_in(items: list[Json]) -> list[Json]:
    """The sights. One that goes on at the same place, after a meal there, is one visit."""
    visits: list[Json] = []
    for n, item in enumerate(items):
        if item["kind"] != "sight":
            continue
        if n > 1 and items[n - 1]["kind"] == "meal" and items[n - 2]["place"] == item["place"]:
            visits[-1] = visits[-1] | {"end": item["end"]}
        else:
            visits.append(item)
    return visits


def paid(items: list[Json]) -> float:
    return sum(float(item["cost"]["amount"]) for item in items)


class Judge:
    """Each method in RULES yields what is wrong."""

    RULES = (
        "reading",
        "dates",
        "records",
        "hours",
        "moves",
        "hotel",
        "days",
        "pace",
        "repeats",
        "wishes",
        "costs",
        "budget",
    )

    def __init__(self, plan: Json, labels: Json, data: Path) -> None:
        self.plan, self.labels, self.data = plan, labels, data
        self.daily = [day["items"] for day in plan["days"]]
        self.items = [item for items in self.daily for item in items]
        self.visits = [visits_in(items) for items in self.daily]
        self.table = city_table(data, labels["destination"])
        self.total = float(plan["total"]["amount"])
        self.unmet = {unmet["wish"] for unmet in plan["unmet"]}
        self.least_rooms = max(ceil(labels["adults"] / 2), ceil(labels["people"] / 3))
        by_name = defaultdict(list)
        for row in self.table:
            by_name[row.name].append(row)
        self.stops: list[tuple[Json, Row | None]] = []
        for item in (*(one for day in self.visits for one in day), *of_kind(self.items, "meal", "hotel")):
            if (place := item["place"]) and place["standing"] != "area" and not is_from_notes(item):
                kind = "food" if item["kind"] == "meal" else item["kind"]
                same = (r for r in by_name[place["name"]] if r.kind == kind and km(r.at, point(place)) < 0.05)
                self.stops.append((item, next(same, None)))
        self.known = [(item, row) for item, row in self.stops if row]

    def judgement(self) -> Judgement:
        faults = [(rule, fault) for rule in self.RULES for fault in getattr(self, rule)()]
        seen = [row for item, row in self.known if item["kind"] == "sight"]
        refused, liked = self.tags("attractions", "constraints"), self.tags("attractions", "preferences")
        allowed = [row for row in self.table if row.kind == "sight" and not row.tags & refused]
        near = [row for row in allowed if km(row.at, CITIES[self.labels["destination"]]) <= 30]
        enough = seen and 2 * sum(bool(row.tags & liked) for row in near) >= len(seen)
        return Judgement(
            faults,
            shortfall=self.total > self.labels["budget"],
            spent=self.total / self.labels["budget"],
            interest=sum(bool(row.tags & liked) for row in seen) / len(seen) if enough else None,
            famous=len(set(seen) & set(allowed[:FAMOUS])) / max(1, min(FAMOUS, len(seen))),
        )

    def wished(self, topic: str, side: str) -> list[str]:
        return self.labels["wishes"].get(topic, {}).get(side, [])

    def tags(self, topic: str, side: str) -> set[str]:
        return {tag for label in self.wished(topic, side) for tag in TAGS_OF_LABEL.get(label, {label})}

    def reading(self) -> Iterator[str]:
        request = self.plan["request"]
        for field, cities in (("origin", [request["origin"]]), ("destination", request["destinations"])):
            if len(cities) != 1 or not cities[0] or km(point(cities[0]), CITIES[self.labels[field]]) > 30:
                yield f"{field} is not {self.labels[field]}"
        budget = request["budget"] or {"amount": 0}
        for field, read in (("people", request["people"]), ("budget", float(budget["amount"]))):
            if read != self.labels[field]:
                yield f"{field} {read}, labelled {self.labels[field]}"

    def dates(self) -> Iterator[str]:
        dates = [dt.date.fromisoformat(day["date"]) for day in self.plan["days"]]
        if len(dates) != self.labels["days"] or any((b - a).days != 1 for a, b in pairwise(dates)):
            yield f"{len(dates)} days, labelled {self.labels['days']}"
        main = of_kind(self.items, "journey", "sight", "meal", "hotel")
        for item, end in ((main[0], "start"), (main[-1], "end")):
            if item["kind"] != "journey" or km(point(item["leg"][end]), CITIES[self.labels["origin"]]) > 90:
                yield f"the trip does not {end} at the origin"

    def records(self) -> Iterator[str]:
        yield from (f"{name_of(item)} is no such row" for item, row in self.stops if not row)
        yield from (
            "an area as a sight" for i in of_kind(self.items, "sight") if i["place"]["standing"] == "area"
        )

    def hours(self) -> Iterator[str]:
        for item, row in self.known:
            if row.hours and item["kind"] != "hotel":
                opens, closes = map(minutes, row.hours.split("-"))
                closes += 1440 * (closes <= opens)
                if not opens <= minutes(item["start"]) < minutes(item["end"]) <= closes:
                    yield f"{row.name} {item['start']}-{item['end']}, open {row.hours}"
            if (
                item["kind"] == "sight"
                and re.search("夜游|夜市|灯光秀", row.name)
                and item["start"] < "17:00"
            ):
                yield f"{row.name} at {item['start']}"

    def moves(self) -> Iterator[str]:
        here, free = None, 0
        for n, items in enumerate(self.daily):
            for item in items:
                leg = item["leg"]
                start, end = map(point, (leg["start"], leg["end"]) if leg else [item["place"]] * 2)
                wait = n * 1440 + minutes(item["start"]) - free
                if wait < 0 or length(item) < 0:
                    yield f"{name_of(item)} overlaps"
                if here and km(here, start) > 0.2:
                    yield f"no transfer to {name_of(item)}"
                if leg and length(item) < 60 * km(start, end) / FASTEST_KMH[leg["mode"]]:
                    yield f"{name_of(item)} by {leg['mode']} in {length(item)} min"
                if item["kind"] == "journey" and here and wait < (60 if leg["mode"] == "flight" else 15):
                    yield f"{wait} min to board"
                here, free = end, n * 1440 + minutes(item["end"])

    def hotel(self) -> Iterator[str]:
        for n, items in enumerate(self.daily[:-1], 1):
            if not items or items[-1]["kind"] not in ("hotel", "journey") or items[-1]["end"] < "24:00":
                yield f"day {n} ends with no bed"
        nights = of_kind(self.items, "hotel")
        if len({name_of(night) for night in nights}) > 1:
            yield "two hotels"
        if any(night["cost"]["quantity"] < self.least_rooms for night in nights):
            yield "too few rooms"

    def days(self) -> Iterator[str]:
        journeys = [(n, i) for n, items in enumerate(self.daily) for i in of_kind(items, "journey")]
        (first, out), (last, back) = journeys[0], journeys[-1]
        arrives = first * 1440 + minutes(out["end"]) + (180 if out["leg"]["mode"] == "flight" else 120)
        leaves = last * 1440 + minutes(back["start"]) - (240 if back["leg"]["mode"] == "flight" else 150)
        for n, items in enumerate(self.daily):
            start, end = arrives - n * 1440, leaves - n * 1440
            meals = [item["start"] for item in of_kind(items, "meal") if item["meal"] in MAIN_MEALS]
            for meal, earliest, latest in (("lunch", "11:00", "13:30"), ("dinner", "17:00", "20:00")):
                due = start <= minutes(latest) - 60 and end >= minutes(earliest) + 120
                if due and not any(earliest <= time <= latest for time in meals):
                    yield f"day {n + 1} has no {meal}"
            if any(not ("11:00" <= time <= "13:30" or "17:00" <= time <= "20:00") for time in meals):
                yield f"day {n + 1} has a meal at an odd hour"
            daylight = min(end, 17 * 60) - max(start, 9 * 60)
            visits = [length(item) for item in self.visits[n]]
            if len(visits) < (2 if daylight >= 450 else 1 if daylight >= 240 else 0) and sum(visits) < 240:
                yield f"day {n + 1} has {len(visits)} sights in {daylight} free minutes"
        if not of_kind(self.items, "sight"):
            yield "no sight at all"

    def pace(self) -> Iterator[str]:
        rhythm = next(iter(self.wished("rhythm", "preferences")), "")
        first_five = [row for row in self.table if row.kind == "sight"][:5]
        for item, row in self.known:
            if item["kind"] != "hotel" and length(item) < (60 if row in first_five else 20):
                yield f"{row.name} in {length(item)} min"
        for n, items in enumerate(self.daily, 1):
            if len(self.visits[n - 1]) > MOST_SIGHTS.get(rhythm, 6):
                yield f"day {n} has {len(self.visits[n - 1])} sights"
            if len(items) > 1 and not of_kind(items, "journey"):
                active = minutes(items[-1]["start"]) - minutes(items[0]["start"])
                if 3 * sum(map(length, of_kind(items, "transfer"))) > active:
                    yield f"day {n} is over a third transfers"
            for before, item in pairwise(items):
                idle = minutes(item["start"]) - minutes(before["end"])
                if idle > (180 if item["kind"] == "journey" else 120) and not item["pause"]:
                    yield f"day {n} idles {idle} min"

    def repeats(self) -> Iterator[str]:
        visits = [row for item, row in self.known if item["kind"] != "hotel"]
        names = Counter((row.kind, re.sub(r"[(（].*", "", row.name).casefold()) for row in visits)
        yield from (f"{name} {count} times" for (_, name), count in names.items() if count > 1)
        meals = (row for item, row in self.known if item["meal"] in MAIN_MEALS)
        yield from (f"{row.name} is no meal" for row in meals if row.tags <= NO_MEAL)

    def wishes(self) -> Iterator[str]:
        topics = {"sight": "attractions", "meal": "diet", "hotel": "accommodations"}
        for row, topic in dict.fromkeys((row, topics[item["kind"]]) for item, row in self.known):
            if refused := row.tags & self.tags(topic, "constraints"):
                yield f"{row.name} is {'/'.join(refused)}"
        wanted = {MODES.get(label) for label in self.wished("transportation", "preferences")}
        refused_modes = {MODES.get(label) for label in self.wished("transportation", "constraints")}
        for mode in {item["leg"]["mode"] for item in of_kind(self.items, "journey")}:
            if mode in refused_modes or (wanted and mode not in wanted and "transport" not in self.unmet):
                yield f"goes by {mode}"

    def costs(self) -> Iterator[str]:
        people = self.labels["people"]
        for item, row in self.known:
            cost = item["cost"]
            listed = (row.price or 0) * (cost["quantity"] if item["kind"] == "hotel" else people)
            if cost["basis"] == "estimate":  # children and seniors may pay less than the listed price
                listed -= sum(max(0.0, (row.price or 0) - float(one)) for one in cost["reduced"])
            if paid([item]) < listed - 0.01 or (cost["basis"] == "sourced" and paid([item]) > listed + 0.01):
                yield f"{row.name} costs {cost['amount']}, listed {listed:g}"
        for item in self.items:
            cost, mode = item["cost"], (item["leg"] or {}).get("mode")
            least = ceil(people / 4) if mode in ("taxi", "car") else people
            if cost["currency"] != "CNY" or (mode not in (None, "walk") and cost["quantity"] < least):
                yield f"{name_of(item)} is not paid for the party"
        if abs(paid(self.items) - self.total) > 0.5:
            yield f"total {self.total:g}, sum {paid(self.items):g}"

    def budget(self) -> Iterator[str]:
        budget, people = self.labels["budget"], self.labels["people"]
        rooms = sorted(row.price for row in self.table if row.kind == "hotel" and row.price)
        nights, journeys = of_kind(self.items, "hotel"), of_kind(self.items, "journey")
        if self.total <= budget:
            if any(float(night["cost"]["each"]) < rooms[len(rooms) // 2] / 7 for night in nights):
                yield "fits by an implausibly cheap bed"
            return
        if "budget" not in self.unmet:
            yield f"{self.total:g} is over {budget}, unreported"
        stay = len(nights) * self.least_rooms * rooms[len(rooms) // 10] + people * (
            len(of_kind(self.items, "meal")) * THRIFTY_MEAL + len(self.daily) * THRIFTY_DAY
        )
        lower = self.least_fares(journeys) + stay
        if lower <= budget:
            yield f"shortfall ({self.total:g}), but a thrifty {lower:.0f} fits {budget}"
        elif self.total - paid(journeys) > THRIFTY_LEEWAY * stay:
            yield f"shortfall, but spends {self.total - paid(journeys):g} where {stay:.0f} is thrifty"

    def least_fares(self, journeys: list[Json]) -> float:
        """The real train fare, if lower than the plan's, unless a flight is asked for or saves a day."""
        ends = self.labels["origin"], self.labels["destination"]
        apart = km(*map(CITIES.__getitem__, ends))
        if "飞机" in self.wished("transportation", "preferences") or (
            apart > 1150 and journeys[0]["leg"]["mode"] == "flight"
        ):
            return paid(journeys)
        return min(paid(journeys), 2 * self.labels["people"] * rail_fares(self.data).get(ends, 0.6 * apart))
