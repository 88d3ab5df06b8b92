"""Facts about single stops and places, as sentences. A function that has nothing to say yields nothing."""

from collections.abc import Callable, Iterator
from statistics import median

from roadcrew.trip.check.wishes import is_ruled_out
from roadcrew.trip.plan import Day, Item
from roadcrew.trip.present.answers.query import Query
from roadcrew.world.categories import is_indoor, is_outdoor, visit_minutes
from roadcrew.world.clock import DAY, Clock
from roadcrew.world.geo import distance_km
from roadcrew.world.hours import is_usually_shut, open_intervals, usual_intervals
from roadcrew.world.money import Money
from roadcrew.world.names import find_named
from roadcrew.world.place import Place

Fact = Callable[[Query], Iterator[str]]
FAR_KM = 20


def reason(query: Query) -> Iterator[str]:
    say, words = query.say, query.words
    for item in query.stops():
        facts = _about_hotel(query, item) if item.kind == "hotel" else []
        if told := words.sentences(item.why or _description(query, item.place), *facts):
            yield say("about", name=query.name_of(item), text=told)
    for place in query.others:
        told = words.sentences(_description(query, place), say("not_planned"))
        yield say("about", name=words.short_name(place), text=told)


def absence(query: Query) -> Iterator[str]:
    say, plan = query.say, query.plan
    yield from (query.words.sentences(say("planned"), timed(query, item)) for item in query.items)
    for place in query.others:
        days, name = days_near(query, place), query.words.short_name(place)
        stops = [item.place for day in days for item in day.items if item.place and item.kind == "sight"]
        whole = next((p for p in stops if p.note and place.note and p.note.id == place.note.inside), None)
        km = min([distance_km(place, days[0].city), *(distance_km(place, other) for other in stops)])
        if unmet := next((one for one in plan.unmet if find_named(one.wish, [place])), None):
            yield query.words.sentences(unmet.reason, unmet.remedy)
        elif is_ruled_out(place, plan.request):
            yield say("absent_ruled_out", name=name)
        elif whole:
            yield say("absent_inside", name=name, whole=query.words.short_name(whole))
        elif all(is_shut(place, day) for day in days):
            yield say("absent_shut", name=name)
        elif place.note and place.note.months and days[0].date.month not in place.note.months:
            yield say("absent_season", name=name)
        else:
            length = span(query, visit_minutes(place)[1])
            yield say(
                "absent_far" if km > FAR_KM else "absent_no_room", name=name, km=round(km), length=length
            )


def when(query: Query) -> Iterator[str]:
    if query.items or query.kind:
        for item in query.stops():
            yield timed(query, item)


def length(query: Query) -> Iterator[str]:
    for item in (item for item in query.stops() if not item.resumes):
        if item.kind == "hotel":
            yield _stay(query, item)
        elif item.leg:
            yield ride(query, item)
        else:
            whole = next((one for one in query.day_of(item)[1].visits if one.id == item.id), item)
            minutes = span(query, whole.end.minutes - whole.start.minutes)
            yield query.words.sentences(timed(query, whole), query.say("lasts", length=minutes))
    for place in query.others:
        usual = span(query, visit_minutes(place)[1])
        yield query.say("usual_length", name=query.words.short_name(place), length=usual)


def hours(query: Query) -> Iterator[str]:
    visits = [(item.place, query.day_of(item)[1]) for item in query.stops("sight") if item.kind != "hotel"]
    visits += [(place, days_near(query, place)[0]) for place in query.others]
    dates = [*(day.date for _, day in query.numbered_days() if query.days), *query.outside]
    for place, day in visits:
        if place and place.standing != "area":
            yield from (_hours(query, place, day.but(date=date)) for date in dates or [day.date])


def concessions(query: Query) -> Iterator[str]:
    say, found = query.say, False
    for item in query.stops("sight"):
        if item.place and item.place.note and (reduced := item.place.note.concessions):
            currency, found = query.day_of(item)[1].city.currency, True
            each = (
                f"{say(who)} {query.words.money(Money.of(price, currency))}" for who, price in reduced.items()
            )
            yield say("price", name=query.name_of(item), price=query.words.listing(each), basis=say("noted"))
    if not found:
        yield say("no_concessions")


def prices(query: Query) -> Iterator[str]:
    say, money = query.say, query.words.money
    for item in query.items:
        cost = item.cost
        each = money(Money(amount=cost.each, currency=cost.currency))
        price = say(f"price_{cost.unit}", each=each, all=money(cost)) if cost.amount else say("price_nothing")
        yield say(
            "price", name=query.name_of(item), price=price, basis=say("paid" if cost.paid else cost.basis)
        )
    for place in query.others:
        name, noted = query.words.short_name(place), place.note.price if place.note else None
        if listed := place.price or (
            noted is not None and Money.of(noted, days_near(query, place)[0].city.currency)
        ):
            yield say(
                "price",
                name=name,
                price=money(listed) if listed.amount else say("price_nothing"),
                basis=say("sourced" if place.price else "noted"),
            )
        else:
            yield say("price_unknown", name=name)


def address(query: Query) -> Iterator[str]:
    for item in query.stops():
        if item.kind == "hotel":
            yield _stay(query, item)
        elif item.leg:
            yield ride(query, item)
        elif item.place:
            yield query.words.sentences(timed(query, item), _address(query, item.place))
    for place in query.others:
        yield query.say("about", name=query.words.short_name(place), text=_address(query, place))


def lodging(query: Query) -> Iterator[str]:
    nights = {
        i.place.key: i
        for _, day in query.numbered_days()[::-1]
        for i in day.items
        if i.place and i.kind == "hotel"
    }
    yield from [_stay(query, item) for item in reversed(nights.values())] or [query.say("no_nights")]


def booking(query: Query) -> Iterator[str]:
    say, named = query.say, bool(query.items or query.others)
    if not (named or query.days or query.kind == "sight"):
        yield from query.plan.book_ahead or [say("book_nothing")]
        return
    places = [(item.place, item) for item in query.stops("sight")] + [(one, None) for one in query.others]
    for place, item in places:
        name = query.name_of(item) if item else query.words.short_name(place) if place else ""
        if place and place.note and (book := place.note.book):
            yield say("book", name=name, days=book.days, how=book.text(query.words.language))
        elif item and item.kind in ("hotel", "journey"):
            yield say(
                "book_paid" if item.cost.paid else "book_it",
                name=name,
                link=item.leg.link if item.leg else "",
            ).strip()
        else:
            yield say("book_unknown", name=name)


def rain(query: Query) -> Iterator[str]:
    say, words = query.say, query.words
    taken = {item.place.key for _, item in query.plan.walk() if item.place}
    for number, day in [query.day_of(item) for item in query.items[:1]] or query.numbered_days():
        sights = [item.place for item in day.items if item.kind == "sight" and item.place]
        if not (wet := [place for place in sights if is_outdoor(place)]):
            yield say("rain_no_matter", day=number)
            continue
        survey = next(one for one in query.surveys if one.city.id == day.city.id)
        spare = (p for p in survey.places if p.kind == "sight" and p.key not in taken and is_indoor(p))
        usable = (p for p in spare if not (is_shut(p, day) or is_ruled_out(p, query.plan.request)))
        best = sorted(usable, key=lambda p: -p.fame / (1 + distance_km(p, wet[0]) / 5))[
            : 3 if query.days else 2
        ]
        taken |= {place.key for place in best}
        names, instead = (list(map(words.short_name, group)) for group in (wet, best))
        offer = (
            say("rain_instead", names=words.listing(instead, "or"), old=names[0], new=instead[0])
            if best
            else ""
        )
        yield words.sentences(
            say("rain_outdoors", day=number, names=words.listing(names)), offer or say("rain_none")
        )


def timed(query: Query, item: Item) -> str:
    number, day = query.day_of(item)
    date = query.words.date(day.date)
    if item.kind == "hotel":
        return query.say("back_at", name=query.name_of(item), day=number, time=item.start)
    return query.say("timed", name=query.name_of(item), day=number, date=date, start=item.start, end=item.end)


def span(query: Query, minutes: int) -> str:
    whole, rest = divmod(minutes, 60)
    return query.say(
        "hours_minutes" if whole and rest else "hours" if whole else "minutes", hours=whole, minutes=rest
    )


def is_shut(place: Place, day: Day) -> bool:
    return open_intervals(place.hours, day.date, day.city) == () or is_usually_shut(place, day.date)


def days_near(query: Query, place: Place) -> list[Day]:
    city = min((day.city for day in query.plan.days), key=lambda city: distance_km(city, place))
    return [day for day in query.plan.days if day.city.id == city.id]


def _description(query: Query, place: Place | None) -> str:
    note = place and (place.note or place.food_note)
    return (
        note.why.text(query.words.language)
        if note
        else place.descriptions.get(query.words.language, "")
        if place
        else ""
    )


def _about_hotel(query: Query, item: Item) -> list[str]:
    _, day = query.day_of(item)
    sights = [i.place for other, i in query.plan.walk("sight") if i.place and other.city.id == day.city.id]
    each = query.words.money(Money(amount=item.cost.each, currency=item.cost.currency))
    facts = [query.say("hotel_price", each=each, basis=query.say(item.cost.basis))]
    if sights and item.place:
        facts.insert(
            0, query.say("hotel_reach", km=f"{median(distance_km(item.place, p) for p in sights):.1f}")
        )
    return facts


def _stay(query: Query, item: Item) -> str:
    nights = [day for day, other in query.plan.walk("hotel") if other.place == item.place]
    date = query.words.date(nights[0].date)
    stay = query.say(
        "stay", name=query.name_of(item), nights=len(nights), date=date, rooms=item.cost.quantity
    )
    is_known = item.place and item.place.standing != "area"
    where = _address(query, item.place) if item.place and is_known else query.say("stay_area")
    return query.words.sentences(stay, _about_hotel(query, item)[-1], where)


def _address(query: Query, place: Place) -> str:
    return query.say("address", address=place.address or f"{place.name} ({place.lat:.4f}, {place.lon:.4f})")


def _hours(query: Query, place: Place, day: Day) -> str:
    say = query.say
    fields = {"name": query.words.short_name(place), "date": query.words.date(day.date)}
    opening = () if is_usually_shut(place, day.date) else usual_intervals(place, day.date, day.city)
    is_sourced = (
        opening == open_intervals(place.hours, day.date, day.city) and "hours" not in place.field_sources
    )
    basis = say("sourced" if is_sourced else "noted" if place.note else "estimate")
    if opening is None:
        return say("hours_unknown", **fields)
    if opening in ((), ((0, DAY),)):
        return say("hours_always" if opening else "hours_shut", basis=basis, **fields)
    times = query.words.listing(f"{Clock.at(a)}–{Clock.at(b if b <= DAY else b - DAY)}" for a, b in opening)
    return say("hours_open", times=times, basis=basis, **fields)


def ride(query: Query, item: Item) -> str:
    say, leg = query.say, item.leg
    if leg is None:
        return timed(query, item)
    lines = [say("line", line=one.line, board=one.board, alight=one.alight) for one in leg.rides]
    lines = lines or [say("via", via=" → ".join(leg.via))] * bool(leg.via)
    fare = say("fare", fare=query.words.money(item.cost)) if item.cost.amount else ""
    ride = say("ride", km=f"{leg.km:.1f}", length=span(query, leg.minutes), fare=fare, basis=say(leg.basis))
    return query.words.sentences(timed(query, item), *lines, ride)


def planned_stops(day: Day) -> list[Item]:
    return [item for item in day.items if item.kind not in ("transfer", "hotel")]


FACTS: dict[str, Fact] = {
    fact.__name__: fact
    for fact in (concessions, reason, absence, when, length, hours, address, lodging, booking, rain)
}
