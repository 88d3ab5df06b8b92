"""The days of a guide, and the rows of their timetables."""

import datetime as dt
import re
from collections.abc import Container, Iterator
from decimal import Decimal
from zoneinfo import ZoneInfo

from rich.cells import cell_len

from roadcrew.render.view.parts import DayView, Fact, Picture, Row
from roadcrew.render.view.words import ViewWords, about, one_line, web_link, whole
from roadcrew.trip.brief.wishes import AvoidWish
from roadcrew.trip.plan import Day, Item, Plan
from roadcrew.world.clock import DAY, Clock
from roadcrew.world.hours import TWILIGHT, dusk, open_intervals, usual_intervals
from roadcrew.world.leg import Leg
from roadcrew.world.links import map_link, source_link
from roadcrew.world.money import Money
from roadcrew.world.names import display_name
from roadcrew.world.place import EXPERT, Photo, Place
from roadcrew.world.survey import Weather

HOTEL_MARK = "H"
LINE_CELLS = 84
ORIGINAL = re.compile(r" \([^()]*[\u0370-\u1dff\u2e80-\ud7ff][^()]*\)$")


def stop_numbers(day: Day) -> dict[str, str]:
    """By item id, what stands for each place on the map and in the timetable."""
    visits = [item for item in day.items if item.place and item.kind != "hotel"]
    hotels = {item.id: HOTEL_MARK for item in day.items if item.place and item.kind == "hotel"}
    return {item.id: str(n) for n, item in enumerate(visits, 1)} | hotels


def in_total_currency(money: Money, plan: Plan) -> Money | None:
    """At the plan's own rate, so that an old plan's figures never drift."""
    wanted = plan.total.currency
    rates = {rate.base: rate.rate for rate in plan.rates if rate.quote == wanted} | {wanted: Decimal(1)}
    return Money.of(money.amount * rates[money.currency], wanted) if money.currency in rates else None


def place_name(place: Place, words: ViewWords) -> str:
    """An area is named by the planner, in the reader's language."""
    name = place.name if place.standing == "area" else display_name(place, words.language)
    return _without_original(name, words)


def _without_original(name: str, words: ViewWords) -> str:
    """Of "Lingyin Temple (灵隐寺)", the part that the reader can read. A row shows the original by itself."""
    name = one_line(name)
    return ORIGINAL.sub("", name) if words.language == "en" else name


def _highlights(day: Day, rows: list[Row]) -> str:
    """As many of the best-known sights as fit on a line, in the day's order."""
    fame = {item.id: item.place.fame for item in day.items if item.place}
    names = [row for row in rows if row.kind == "sight"] or [row for row in rows if row.kind == "journey"]
    left_out = 0
    while len(names) > 1 and cell_len(" · ".join(row.name for row in names)) > LINE_CELLS:
        names.remove(min(names, key=lambda row: fame.get(row.id, 0)))
        left_out += 1
    return " · ".join(row.name for row in names) + (f" +{left_out}" if left_out else "")


def picture(photo: Photo | None, photos: Container[str], words: ViewWords) -> Picture | None:
    if not photo or photo.url not in photos:
        return None
    credit = words.series(filter(None, [photo.credit, photo.licence]))
    link = web_link(photo.page)
    return Picture(url=photo.url, credit=Fact(text=words("photo", credit=credit), link=link))


def day_view(plan: Plan, index: int, photos: Container[str], words: ViewWords) -> DayView:
    day = plan.days[index]
    numbers = stop_numbers(day)
    slept_in = {
        item.place.key for d in plan.days[:index] for item in d.items if item.place and item.kind == "hotel"
    }
    rows = []
    for item in shown_items(day):
        row = _row(item, numbers.get(item.id, ""), words)
        if item.place:
            row = _at_place(row, item, item.place, day, plan, words)
            if item.place.key not in slept_in:  # a hotel's photo is shown on the first night only
                row = row.but(photo=picture(item.place.photo, photos, words))
        elif item.leg:
            row = _on_leg(row, item, item.leg, day, plan, words)
        name = f"{item.title} {row.name}" if item.kind == "journey" else item.title
        rows.append(row.but(name=one_line(name)) if item.title else row)

    sights = [row.name for row in rows if row.kind == "sight"]
    journeys = [row.name for row in rows if row.kind == "journey"]
    untitled = words.series(sights[:2]) or words("on_the_way" if journeys else "free_day")
    indoors = None if plan.is_designed and day.summary else plan.if_wet.get(day.date)  # the summary has one
    return DayView(
        id=day.date.isoformat(),
        number=index + 1,
        label=words("day", n=index + 1),
        date=words.date(day.date),
        city=one_line(day.city.name) if len({d.city.name for d in plan.days}) > 1 else "",
        title=one_line(day.title) or untitled,
        summary=one_line(day.summary),
        highlights=_highlights(day, rows),
        zone=day.city.zone,
        weather=_weather(day.weather, words) if day.weather else _usual_weather(day, plan, words),
        occasions=tuple(Fact(text=one_line(one.name), link=web_link(one.url)) for one in day.occasions),
        figures=(
            *_figures(day, plan, words),
            *([words("if_wet", name=place_name(indoors, words))] if indoors else []),
        ),
        rows=tuple(rows),
    )


def shown_items(day: Day) -> list[Item]:
    """The items that get a row in the timetable."""
    return [item for item in day.items if not _goes_nowhere(item)]


def _goes_nowhere(item: Item) -> bool:
    """Whether it is the few steps from a sight to a meal beside it, with nothing to be told."""
    leg = item.leg
    is_on_the_spot = leg is not None and leg.mode == "walk" and leg.km <= 0.1
    return is_on_the_spot and not (item.tips or item.pause)


def _row(item: Item, number: str, words: ViewWords) -> Row:
    estimate = item.cost.basis == "estimate"
    price = (
        words.money(item.cost, estimate) if item.cost.amount else words("likely_free" if estimate else "free")
    )
    label = words(item.leg.mode if item.leg else item.meal or item.kind)
    return Row(
        id=item.id,
        kind=item.kind,
        number=number,
        time=words.time(item.start),
        until="" if item.kind == "hotel" else words.time(item.end),
        label=label,
        name=one_line(item.title) or label,
        start=item.start,
        badges=tuple(
            words(key) for key, holds in (("locked", item.locked), ("paid", item.cost.paid)) if holds
        ),
        why=one_line(item.why),
        cost=Fact(text=price, estimate=estimate)
        if item.cost.amount or (item.kind == "sight" and not item.resumes)
        else None,
        tips=tuple(map(one_line, item.tips)),
        pause=one_line(item.pause),
    )


def _at_place(row: Row, item: Item, place: Place, day: Day, plan: Plan, words: ViewWords) -> Row:
    is_area = place.standing == "area"
    name = place_name(place, words)
    is_same = one_line(place.name).casefold() in name.casefold()
    is_open_ground = place.hours is None and usual_intervals(place, day.date, day.city) == ((0, DAY),)
    facts = (
        []
        if is_area or is_open_ground or item.kind in ("hotel", "fixed")
        else [_hours(item, place, day, words)]
    )
    facts += _price(item, plan, words)
    if place.rating:
        facts.append(Fact(text=words("rating", n=f"{round(place.rating, 1):g}")))
    # A dish in a script that the reader cannot read is of no use, unless its English stands beside it.
    dishes = [dish for dish in place.dishes if words.language == "zh" or dish[:1] < "\u0370"][:3]
    if dishes and item.kind == "meal" and not _may_hold_an_allergen(plan):
        row = row.but(tips=(words("try_dishes", dishes=words.series(dishes)), *row.tips))
    if place.address:
        facts.append(Fact(text=one_line(place.address)))
    return row.but(
        name=" · ".join(dict.fromkeys(filter(None, (one_line(item.title), name)))),
        address="" if is_area else one_line(place.address),
        local_name="" if is_area or is_same else one_line(place.name),
        standing=place.standing,
        badges=row.badges
        if place.standing == "sourced" or place.is_from_notes
        else (words(place.standing), *row.badges),
        facts=tuple(facts),
        sources=() if is_area or place.is_from_notes else tuple(_sources(place, words)),
        link=Fact(text=words("map"), link=web_link(map_link(place, day.city.country))),
    )


def _may_hold_an_allergen(plan: Plan) -> bool:
    """Whether the dishes were chosen with no thought of an allergy. A name does not tell what is in one."""
    is_heeded = plan.is_designed and plan.version == 1
    return not is_heeded and any(wish.allergy for wish in plan.brief.of(AvoidWish))


def _on_leg(row: Row, item: Item, leg: Leg, day: Day, plan: Plan, words: ViewWords) -> Row:
    estimate = leg.basis == "estimate"
    facts = [Fact(text=about(words.duration(leg.minutes), estimate), estimate=estimate)]
    facts.append(Fact(text=words.distance(leg.km), estimate=estimate))
    if leg.rides:
        rides = (words("ride", **{name: one_line(text) for name, text in ride}) for ride in leg.rides)
        way = words("then_ride").join(rides)
        way = words("ride_walks", to=leg.walks[0], rides=way, away=leg.walks[1]) if leg.walks else way
        row = row.but(tips=(way, *row.tips))
    elif leg.via:
        facts.append(Fact(text=words("via", names=" → ".join(leg.via))))
    sources = (Fact(text=words("source", source=leg.source)),) if leg.source else ()
    if item.kind == "transfer":
        name = words("move_to", mode=row.label, name=_without_original(leg.end.name, words))
        return row.but(name=name, facts=tuple(facts), sources=sources)

    facts += _price(item, plan, words)
    if leg.start.zone and leg.end.zone:
        leaves = dt.datetime.combine(day.date, dt.time(), ZoneInfo(leg.start.zone))
        leaves += dt.timedelta(minutes=item.start.minutes)
        arrives = (leaves.astimezone(dt.UTC) + dt.timedelta(minutes=leg.minutes)).astimezone(
            ZoneInfo(leg.end.zone)
        )
        if leaves.utcoffset() != arrives.utcoffset():
            facts.append(Fact(text=words("zones", start=_offset(leaves), end=_offset(arrives))))
    return row.but(
        name=one_line(f"{leg.start.name} → {leg.end.name}"),
        time_is_estimate=estimate,
        facts=tuple(facts),
        sources=sources,
        link=Fact(text=words("book"), link=web_link(leg.link)) if web_link(leg.link) else None,
    )


def _offset(moment: dt.datetime) -> str:
    offset = f"{moment:%z}"
    minutes = "" if offset[3:] == "00" else f":{offset[3:]}"
    return f"UTC{offset[0]}{int(offset[1:3])}{minutes}"


def _hours(item: Item, place: Place, day: Day, words: ViewWords) -> Fact:
    intervals = open_intervals(place.hours, day.date, day.city)
    if intervals is None and place.note and place.note.usual_hours:
        return Fact(text=words("usual_hours", hours=place.note.usual_hours.replace("-", "–")), estimate=True)
    if intervals is None or place.field_sources.get("hours") == "estimate":
        return Fact(text=words("hours_unknown"), estimate=True)
    doubtful = place.standing != "sourced"
    if not intervals:
        return Fact(text=words("shut"), estimate=doubtful)
    if intervals[0][0] <= 0 and intervals[0][1] >= DAY:
        return Fact(text=words("open_always"), estimate=doubtful)
    if len(intervals) > 1 and intervals[0][0] <= 0 and intervals[0][1] <= min(item.start.minutes, 6 * 60):
        intervals = intervals[1:]  # the tail of the night before
    spans = (f"{Clock.at(a)}–{Clock.at(b if b == DAY else b % DAY)}" for a, b in intervals)
    text = words("open_meal" if item.kind == "meal" else "open", hours=words.series(spans))
    return Fact(text=text, estimate=doubtful)


def _price(item: Item, plan: Plan, words: ViewWords) -> Iterator[Fact]:
    cost, estimate = item.cost, item.cost.basis == "estimate"
    if cost.amount and cost.quantity > max(1, len(cost.reduced)):
        each = words.money(Money(amount=cost.each, currency=cost.currency), estimate)
        yield Fact(
            text=words(f"each_{cost.unit}", money=each, n=cost.quantity - len(cost.reduced)),
            estimate=estimate,
        )
    if cost.reduced:
        prices = (words.money(Money(amount=one, currency=cost.currency), estimate) for one in cost.reduced)
        yield Fact(text=words("concessions", money=words.series(prices)), estimate=estimate)
    if cost.amount and cost.currency != plan.total.currency and (home := in_total_currency(cost, plan)):
        yield Fact(text=words("converted", money=words.money(whole(home))), estimate=estimate)


def _sources(place: Place, words: ViewWords) -> Iterator[Fact]:
    if place.source == EXPERT:
        yield Fact(text=words("named_by_the_model"))
        return
    record = f"{place.source} ({place.dated})" if place.dated else place.source
    yield Fact(text=words("source", source=record), link=web_link(source_link(place.source)))
    for field in ("hours", "price"):
        if (source := place.field_sources.get(field, place.source)) not in (place.source, "estimate"):
            yield Fact(text=words(f"source_{field}", source=source), link=web_link(source_link(source)))


def _weather(weather: Weather, words: ViewWords) -> Fact:
    parts = [words("temperature", low=round(weather.low), high=round(weather.high))]
    if weather.is_wet:
        parts.append(words("rain" if weather.low > 2 else "wet", mm=round(weather.rain_mm)))
    elif weather.rain_chance:
        parts.append(words("rain_chance", n=weather.rain_chance))
    else:
        parts.append(words("dry"))
    text = words("aside", text=" · ".join(parts), aside=f"{words(weather.basis)} · {weather.source}")
    return Fact(text=text, estimate=weather.basis != "forecast", link=web_link(source_link(weather.source)))


def _usual_weather(day: Day, plan: Plan, words: ViewWords) -> Fact:
    highs = next((guide.usual_highs for guide in plan.guides if guide.city.id == day.city.id), ())
    text = words("usual_high", high=highs[day.date.month - 1]) if highs else words("no_weather")
    return Fact(text=text, estimate=True)


def _figures(day: Day, plan: Plan, words: ViewWords) -> Iterator[str]:
    costs = [in_total_currency(item.cost, plan) for item in day.items if item.cost.amount]
    if costs and all(costs):
        total = Money.of(sum((cost.amount for cost in costs if cost), Decimal()), plan.total.currency)
        estimate = any(item.cost.basis == "estimate" and item.cost.amount for item in day.items)
        yield words("day_cost", money=words.money(whole(total) if estimate else total, estimate))
    yield words("sunset", time=Clock.at(5 * round((dusk(day.date, day.city) - TWILIGHT) / 5)))
    walked = sum(item.leg.km for item in day.items if item.leg and item.leg.mode == "walk")
    if walked >= 0.5:
        yield words("day_walk", distance=about(words.distance(walked)))
