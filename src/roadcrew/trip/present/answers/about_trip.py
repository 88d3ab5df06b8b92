"""Facts about days and the whole trip, as sentences. A function that has nothing to say yields nothing."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from roadcrew.trip.plan import Item
from roadcrew.trip.plan.budget import add_up, over_budget
from roadcrew.trip.present.answers.about_stops import Fact, planned_stops, prices, span, timed
from roadcrew.trip.present.answers.query import Query
from roadcrew.world.categories import mentions, serves
from roadcrew.world.lexicon import Lexicon, fold
from roadcrew.world.money import Money
from roadcrew.world.place import NOTES
from roadcrew.world.survey import Passage

MOST_DISHES, MOST_TIPS, MOST_OTHER_SIGHTS = 6, 2, 5
FREE_MINUTES = 45


def timetable(query: Query) -> Iterator[str]:
    first, last = (60 * hour for hour in query.hours)
    for number, day in query.numbered_days():
        stops = (
            f"{item.start}–{item.end} {query.name_of(item)}"
            for item in planned_stops(day)
            if item.end.minutes > first and item.start.minutes < last
        )
        listed = query.say("then").join(stops) or query.say("nothing_then")
        yield query.say("day", day=number, date=query.words.date(day.date), text=listed)


def day_ends(query: Query) -> Iterator[str]:
    for number, day in query.numbered_days():
        if day.items:
            last = day.items[-1]
            end = last.start if last.kind == "hotel" else last.end
            yield query.say(
                "day_ends", day=number, date=query.words.date(day.date), start=day.items[0].start, end=end
            )


def trip_length(query: Query) -> Iterator[str]:
    days, date = query.plan.days, query.words.date
    if query.days:
        yield from day_ends(query)
        return
    cities = Counter(query.words.name(day.city) for day in days)
    shares = query.words.listing(
        query.say("days_in", city=city, days=count) for city, count in cities.items()
    )
    yield query.say("trip_length", first=date(days[0].date), last=date(days[-1].date), shares=shares)


def usual_stay(query: Query) -> Iterator[str]:
    for survey in query.surveys:
        if survey.notes:
            least, most = survey.notes.stay_days
            days = sum(day.city.id == survey.city.id for day in query.plan.days)
            yield query.say(
                "usual_stay", city=query.words.name(survey.city), least=least, most=most, days=days
            )


def cost(query: Query) -> Iterator[str]:
    say, money, people = query.say, query.words.money, query.plan.request.people
    if query.items or query.others:
        yield from prices(query)
        return
    items = [i for _, day in query.numbered_days() for i in day.items if query.kind in (None, i.kind)]
    if query.kind == "transfer" and not query.days:
        items += [item for _, item in query.plan.walk("journey")]
    total, kinds = _sum(query, items), dict.fromkeys(item.kind for item in items if item.cost.amount)
    parts = (f"{say(kind)} {money(_sum(query, (i for i in items if i.kind == kind)))}" for kind in kinds)
    guessed = _sum(query, (item for item in items if item.cost.basis == "estimate"))
    when = query.words.listing(say("day_number", day=day) for day in query.days) or say("whole_trip")
    yield query.words.sentences(
        say(
            "total",
            what=say("kind_on", kind=say(query.kind), when=when) if len(kinds) == 1 and query.kind else when,
            total=money(total),
        ),
        say("a_head", people=people, each=money(Money.of(total.amount / people, total.currency)))
        * (people > 1),
        say("parts", parts=query.words.listing(parts)) * (len(kinds) > 1),
        say("all_estimated" if guessed == total else "estimated_share", amount=money(guessed))
        * bool(guessed.amount),
    )
    if query.kind == "hotel":
        yield from prices(replace(query, items=tuple(query.stops())))


def left_to_spend(query: Query) -> Iterator[str]:
    say, money, plan = query.say, query.words.money, query.plan
    items = [item for _, item in plan.walk()]
    paid, due = (_sum(query, (i for i in items if i.cost.paid == is_paid)) for is_paid in (True, False))
    yield (
        say("paid_and_due", paid=money(paid), due=money(due))
        if paid.amount
        else say("all_due", due=money(due))
    )
    if (budget := plan.request.budget) is None:
        yield say("no_budget")
        return
    spare = -over_budget(plan)
    amount = money(Money.of(abs(spare), budget.currency))
    yield say("under_budget" if spare >= 0 else "over_budget", budget=money(budget), amount=amount)


def dearest(query: Query) -> Iterator[str]:
    items = query.stops("sight", "meal", "hotel", "journey")
    for item in sorted(items, key=lambda item: -_sum(query, [item]).amount)[:3]:
        yield query.say("about", name=query.name_of(item), text=query.words.money(item.cost))


def weather(query: Query) -> Iterator[str]:
    say = query.say
    for number, day in query.numbered_days():
        notes = next((one.notes for one in query.surveys if one.city.id == day.city.id), None)
        if sky := day.weather:
            figures = {"low": round(sky.low), "high": round(sky.high), "basis": say(sky.basis)}
            text = say("weather_wet" if sky.is_wet else "weather_dry", mm=round(sky.rain_mm), **figures)
            yield say("day", day=number, date=query.words.date(day.date), text=text)
        elif notes:
            key = "climate_wet" if day.date.month in notes.wet_months else "climate"
            yield say(key, city=query.words.name(day.city), high=notes.highs[day.date.month - 1])
        else:
            yield say("no_weather")


def packing(query: Query) -> Iterator[str]:
    yield from (one.text for one in query.plan.packing)


def meals(query: Query) -> Iterator[str]:
    """Describes the meals at or next to the named stops, or on the named days."""
    for item in query.stops("meal") if query.items or query.days else ():
        if item.kind == "sight":
            _, day = query.day_of(item)
            gaps = {abs(one.start.minutes - item.end.minutes): one for one in day.items if one.kind == "meal"}
            item = gaps[min(gaps)] if gaps else item
        known = item.place.dishes[:MOST_DISHES] if item.place else ()
        known_for = query.say("known_for", dishes=query.words.listing(known)) if known else item.why
        yield query.words.sentences(timed(query, item), known_for)


def dishes(query: Query) -> Iterator[str]:
    language = query.words.language
    noted = [dish for one in query.surveys if one.notes for dish in one.notes.dishes[:MOST_DISHES]]
    yield from (query.say("about", name=dish.text(language), text=dish.why.text(language)) for dish in noted)
    if not noted and (listed := [dish for guide in query.plan.guides for dish in guide.dishes]):
        yield query.say("known_for", dishes=query.words.listing(listed))


def all_meals(query: Query) -> Iterator[str]:
    yield from (timed(query, item) for _, item in query.plan.walk("meal"))


def walking(query: Query) -> Iterator[str]:
    for number, day in query.numbered_days():
        km = sum(item.leg.km for item in day.items if item.leg and item.leg.mode == "walk")
        sights = [item for item in day.items if item.kind == "sight"]
        length = span(query, sum(item.end.minutes - item.start.minutes for item in sights))
        steep = [query.name_of(i) for i in sights if i.place and i.place.note and i.place.note.strenuous]
        yield query.words.sentences(
            query.say("walking", day=number, km=f"{km:.1f}", sights=len(sights), length=length),
            query.say("strenuous", names=query.words.listing(steep)) if steep else "",
        )


def free_time(query: Query) -> Iterator[str]:
    for number, day in query.numbered_days():
        pairs = zip(day.items, day.items[1:], strict=False)
        gaps = [
            f"{a.end}–{b.start}"
            for a, b in pairs
            if b.start.minutes - a.end.minutes >= FREE_MINUTES and b.kind != "journey"
        ]
        gaps += [query.say("from", time=item.start) for item in day.items if item.kind == "hotel"]
        yield query.say("free_time" if gaps else "no_free_time", day=number, times=query.words.listing(gaps))


def getting_around(query: Query) -> Iterator[str]:
    modes = Counter(
        i.leg.mode for _, day in query.numbered_days() for i in day.items if i.leg and i.kind == "transfer"
    )
    counts = (query.say("times", mode=query.say(mode), count=count) for mode, count in modes.most_common())
    if modes:
        yield query.say("getting_around", modes=query.words.listing(counts))
    yield from [one.text for one in passages(query) if one.topic == "getting_around"][:MOST_TIPS]


def facilities(query: Query) -> Iterator[str]:
    for item in replace(query, items=(), kind="hotel").stops():
        known = [query.words.label(id) for id in item.place.categories] if item.place else []
        yield query.say(
            "facilities" if known else "no_facilities",
            name=query.name_of(item),
            known=query.words.listing(known),
        )


def tips(query: Query) -> Iterator[str]:
    """What the notes and the sources say on the question's own words, or else on its topic."""
    cues = Lexicon((word, word) for word in query.cues)
    said = Lexicon((word, word) for _, _, word in cues.find(fold(query.text)))
    found = [one.text for one in passages(query) if said.find(fold(one.text))]
    yield from (found or [one.text for one in passages(query) if cues.find(fold(one.text))])[:MOST_TIPS]


def other_sights(query: Query) -> Iterator[str]:
    if names := [name for guide in query.plan.guides for name in guide.also_see[:MOST_OTHER_SIGHTS]]:
        yield query.say("also_see", names=query.words.listing(names))


def of_a_kind(query: Query) -> Iterator[str]:
    """What the plan and the sources have of one kind, for a question like "any vegetarian options?"."""
    kinds = [id for _, _, id in mentions(fold(query.text))] or ["family"] * ("kids" in query.cues)
    planned = [item for _, item in query.plan.walk("sight", "meal") if item.place and not item.resumes]
    keys = {item.place.key for item in planned if item.place}
    for kind in kinds[:1]:
        alike = [item for item in planned if item.place and serves(item.place, kind)]
        yield from (timed(query, item) for item in alike[:MOST_OTHER_SIGHTS])
        others = [p for one in query.surveys for p in one.places if serves(p, kind) and p.key not in keys]
        if best := sorted(others, key=lambda place: -place.fame)[:MOST_OTHER_SIGHTS]:
            yield query.say("also_see", names=query.words.listing(map(query.words.short_name, best)))


def wishes(query: Query) -> Iterator[str]:
    for wish in query.plan.wishes:
        yield query.say(
            "wish", wish=wish.label or wish.quote, status=query.say(wish.status), reason=wish.reason
        )


def choice(query: Query) -> Iterator[str]:
    if query.plan.choice:
        yield query.plan.choice.reason


def passages(query: Query) -> list[Passage]:
    language, found = query.words.language, [p for guide in query.plan.guides for p in guide.passages]
    for survey in query.surveys:
        noted = survey.notes.tips if survey.notes else ()
        found += [
            Passage(topic=t.topic, text=t.text(language), language=language, source=NOTES) for t in noted
        ]
        found += survey.passages
    return list({one.text: one for one in found if one.language == language}.values())


def _sum(query: Query, items: Iterable[Item]) -> Money:
    plan = query.plan
    return add_up([plan.days[0].but(items=tuple(items))], plan.total.currency, plan.rates).total


FACTS: dict[str, Fact] = {
    fact.__name__: fact
    for fact in (
        *(timetable, day_ends, trip_length, cost, left_to_spend, dearest, weather, packing, meals, dishes),
        *(
            all_meals,
            of_a_kind,
            walking,
            free_time,
            getting_around,
            facilities,
            tips,
            usual_stay,
            other_sights,
            wishes,
            choice,
        ),
    )
}
