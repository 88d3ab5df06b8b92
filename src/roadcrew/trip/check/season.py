"""Rule 11: the packing suits the weather, and festivals fall on their dates."""

from collections.abc import Iterator

from roadcrew.tables import table
from roadcrew.trip.check.case import Case, Objection, problem
from roadcrew.trip.plan import Day, Plan
from roadcrew.world.calendar import occasions

FOR_COLD = {"winter_coat", "winter_shoes", "hat_and_gloves"}
FOR_HEAT = {"light_clothes"}
FOR_RAIN = {"umbrella"}
COLD, MILD, HOT = 3, 15, 28  # °C


def is_respected(case: Case) -> Iterator[Objection]:
    yield from _packing(case.plan)
    for day in case.plan.days:
        yield from _festivals(case, day)


def _packing(plan: Plan) -> Iterator[Objection]:
    packed = {thing.id for thing in plan.packing}
    known = [day.weather for day in plan.days if day.weather]
    for needed, things, key in (
        (any(weather.low <= COLD for weather in known), FOR_COLD, "nothing_for_cold"),
        (any(weather.high >= HOT for weather in known), FOR_HEAT, "nothing_for_heat"),
        (any(weather.is_wet for weather in known), FOR_RAIN, "nothing_for_rain"),
    ):
        if needed and not packed & things:
            yield problem(key)
    useless = set()
    if all(day.weather.low >= MILD if day.weather else _is_surely_warm(day) for day in plan.days):
        useless |= FOR_COLD
    if all(day.weather.high <= MILD if day.weather else _is_surely_cold(day) for day in plan.days):
        useless |= FOR_HEAT
    yield from (problem("wrong_clothes", name=thing.text) for thing in plan.packing if thing.id in useless)


def _is_surely_warm(day: Day) -> bool:
    summer = (6, 7, 8) if day.city.lat > 0 else (12, 1, 2)
    return abs(day.city.lat) < 18 or (abs(day.city.lat) < 55 and day.date.month in summer)


def _is_surely_cold(day: Day) -> bool:
    return abs(day.city.lat) > 38 and day.date.month in ((12, 1, 2) if day.city.lat > 0 else (6, 7, 8))


def _festivals(case: Case, day: Day) -> Iterator[Objection]:
    language = case.request.language
    heading = f"{day.title} {day.summary}"
    for item in day.items:
        heading = heading.replace(case.name_of(item), "") if item.place else heading
    festivals = table("roadcrew.world", "calendar")["lunar_festivals"]
    named = [festival[language] for festival in festivals if festival[language] in heading]
    named += [one.name for one in day.occasions if one.kind != "event"]
    if named:
        true = [one.name for city in case.cities_of(day) for one in occasions(city, [day.date], language)]
        for name in dict.fromkeys(named):
            if not any(name in real for real in true):
                yield problem("wrong_festival", day, name=name, date=day.date)
    for one in day.occasions:
        if one.date != day.date:
            yield problem("wrong_festival", day, name=one.name, date=day.date)
