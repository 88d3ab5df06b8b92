"""The practical notes around a timetable: tips, what to book, assumptions and warnings."""

import datetime as dt
from collections.abc import Iterator, Sequence

from roadcrew.trip.brief.wishes import RoomWish, TransportWish
from roadcrew.trip.plan import Day, Item, Plan
from roadcrew.trip.present.clashes import clashes
from roadcrew.trip.schedule.rhythm import meals_in
from roadcrew.trip.schedule.visits import may_be_shut
from roadcrew.trip.words import Words
from roadcrew.world.areas import country_name
from roadcrew.world.calendar import calendar_warnings
from roadcrew.world.categories import serves
from roadcrew.world.cities import city_label
from roadcrew.world.exchange import ROUGH
from roadcrew.world.place import City, Place
from roadcrew.world.survey import Gap, Survey

OFTEN_SOLD_OUT = ("museum", "art", "science", "palace", "theme_park", "show")
TICKETED = frozenset(("palace", "theme_park", "zoo", "aquarium", "great_wall", "cruise", "show"))
POPULAR = 0.55
CHINA_RAIL_SALE_DAYS = 14


def with_tips(day: Day, words: Words) -> Day:
    def tipped(item: Item) -> Item:
        place = item.place
        if item.kind == "journey" and _costs_a_meal(item, day):
            return item.but(tips=tuple(dict.fromkeys((*item.tips, words("eat_aboard")))))
        if place is None or item.kind in ("hotel", "fixed") or item.resumes or place.standing == "area":
            return item
        applies = {
            "may_be_shut": may_be_shut(place, day.date),
            "hardly_free": _is_hardly_free(place) and not item.cost.amount,
        }
        own = [tip for tip in item.tips if all(tip != words(key) for key in applies)]
        return item.but(tips=(*own, *(words(key) for key, holds in applies.items() if holds)))

    return day.but(items=tuple(map(tipped, day.items)))


def _is_hardly_free(place: Place) -> bool:
    """Whether a popular sight of a ticketed kind is listed at 0, which often means unknown."""
    is_listed_free = place.price is not None and not place.price.amount
    return is_listed_free and place.fame >= POPULAR and not TICKETED.isdisjoint(place.categories[:1])


def _costs_a_meal(journey: Item, day: Day) -> bool:
    eaten = {item.meal for item in day.items}
    aboard = range(journey.start.minutes - 60, journey.end.minutes + 60)
    is_long = journey.leg is not None and journey.leg.minutes >= 60
    return is_long and any(
        meal.name not in eaten and meal.ideal in aboard for meal in meals_in(day.city.country)
    )


def bookings(plan: Plan, words: Words) -> Iterator[str]:
    nights = [item.place for _, item in plan.walk("hotel")]
    booked = set()
    for day, item in plan.walk("journey", "hotel", "sight", "meal"):
        date, place, leg = words.date(day.date), item.place, item.leg
        if item.cost.paid:
            continue
        if item.wish and item.kind == "journey":
            continue
        if leg and leg.mode != "car":
            what = words(
                "book_journey", date=date, start=leg.start.name, end=leg.end.name, mode=words(leg.mode)
            )
            on_sale = day.date - dt.timedelta(CHINA_RAIL_SALE_DAYS)
            is_to_come = leg.mode == "train" and day.city.country == "CN" and on_sale > plan.settings.today
            yield words("book_on_sale", what=what, date=words.date(on_sale)) if is_to_come else what
        elif place and item.kind == "hotel" and place.key not in booked and not item.wish:
            booked.add(place.key)
            stay = {"nights": nights.count(place), "rooms": item.cost.quantity}
            is_a_bunk = item.cost.unit == "person"
            what = words(
                "book_bunks" if is_a_bunk else "book_hotel", name=words.name(place), date=date, **stay
            )
            beds = [wish.bed for wish in plan.brief.of(RoomWish) if wish.bed and not is_a_bunk]
            yield words("book_bed", what=what, bed=words(f"bed_{beds[0]}")) if beds else what
        elif item.resumes:
            continue
        elif place and item.book and not (place.note and place.note.book):
            yield words("book_as_told", name=words.name(place), date=date, how=item.book)
        elif place and place.note and place.note.book:
            ahead = place.note.book
            opens = day.date - dt.timedelta(ahead.days)
            when = words("book_by", date=words.date(opens), days=ahead.days)
            when = when if opens > plan.settings.today else words("book_now", days=ahead.days)
            where = ahead.text(words.language)
            yield words("book_noted", name=words.name(place), date=date, when=when, where=where)
        elif (
            place
            and not place.note
            and place.fame >= POPULAR
            and any(serves(place, kind) for kind in OFTEN_SOLD_OUT)
        ):
            yield words("book_sight", name=words.name(place), date=date)


def assumptions(plan: Plan, words: Words) -> Iterator[str]:
    request = plan.request
    for city in {day.city.id: day.city for day in plan.days}.values():
        label = city_label(city, request.language)
        if not any(label in said for said in request.assumptions):
            yield words("assume_city", city=label)
    yield from request.assumptions
    if (
        request.rooms is None
        and request.people > 1
        and any(i.cost.unit == "room" for _, i in plan.walk("hotel"))
    ):
        yield words("assume_rooms", rooms=request.rooms_needed)
    if any(item.cost.reduced for _, item in plan.walk("sight")):
        yield words("assume_concessions")
    elif request.children or request.seniors or any(one.student for one in request.travellers):
        yield words("assume_full_price")


def warnings(plan: Plan, surveys: Sequence[Survey], gaps: Sequence[Gap], words: Words) -> Iterator[str]:
    origin, language = plan.request.origin, plan.request.language
    yield from clashes(plan, words)
    if noted := [words.name(survey.city) for survey in surveys if survey.notes]:
        yield words("warn_notes", cities=words.listing(noted))
    for survey in surveys:
        city = survey.city
        yield from calendar_warnings(city, [day.date for day in plan.days if day.city == city], language)
        if city.country != (origin or surveys[0].city).country:
            yield words("warn_abroad", country=country_name(city.country, language), currency=city.currency)
    if cities := _without_lines(plan, surveys):
        yield words("warn_no_lines", cities=words.listing([words.name(city) for city in cities]))
    yield from (words("warn_gap", source=gap.source, reason=gap.reason) for gap in gaps)
    yield from (words("warn_rough_rate", currency=rate.base) for rate in plan.rates if rate.source == ROUGH)


def _without_lines(plan: Plan, surveys: Sequence[Survey]) -> list[City]:
    """The cities where someone who asked for the metro has rides whose lines no source gives."""
    wishes = (wish for wish in plan.request.wishes if isinstance(wish, TransportWish))
    if not any(wish.mode == "transit" and not wish.avoid for wish in wishes):
        return []
    legs = [(day.city.id, item.leg) for day, item in plan.walk("transfer") if item.leg]
    unnamed = {city for city, leg in legs if leg.mode == "transit" and not leg.rides}
    return [survey.city for survey in surveys if not survey.lines and survey.city.id in unnamed]
