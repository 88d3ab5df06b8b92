"""Compares the days with the request, so that no wish is dropped in silence."""

import datetime as dt
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil

from roadcrew.trip.plan import Day, Plan, Unmet
from roadcrew.trip.plan.budget import add_up, against_budget, left_out
from roadcrew.trip.present.clashes import mostly_travel
from roadcrew.trip.research.cravings import serves_dish
from roadcrew.trip.research.shortlist import BATHS, Pick, Shortlist
from roadcrew.trip.schedule.rhythm import Rhythm, rhythm_of
from roadcrew.trip.schedule.visits import Visit
from roadcrew.trip.words import Words
from roadcrew.world.categories import local_cuisines, serves
from roadcrew.world.cities import neighbours
from roadcrew.world.clock import DAY
from roadcrew.world.exchange import convert
from roadcrew.world.geo import distance_km
from roadcrew.world.hours import is_usually_shut, open_intervals
from roadcrew.world.money import Money
from roadcrew.world.names import find_named, name_key
from roadcrew.world.place import City, Place
from roadcrew.world.travel import journeys

LONGEST_GAP = 120


def unmet_wishes(plan: Plan, shortlists: Sequence[Shortlist]) -> tuple[Unmet, ...]:
    words = Words(plan.request.language)
    return (
        *_budget(plan, words),
        *_days(plan, shortlists, words),
        *_pace(plan, words),
        *_musts(plan, shortlists, words),
        *_transport(plan, words),
        *_deadline(plan, words),
        *_tastes(plan, shortlists, words),
        *_hotel(plan, shortlists, words),
        *(
            Unmet(wish=wish, reason=words("other_unverified", wish=wish), unverified=True)
            for wish in plan.request.other_wishes
            if not plan.is_designed
        ),
    )


def _budget(plan: Plan, words: Words) -> Iterator[Unmet]:
    budget, total = plan.request.budget, against_budget(plan.request, plan.days, plan.rates)
    if budget is None or total.amount <= budget.amount:
        return
    shortfall = Money.of(total.amount - budget.amount, total.currency)
    reason = words("budget_short", total=words.money(total), shortfall=words.money(shortfall))
    remedy = words("budget_remedy", total=words.money(Money.of(ceil(total.amount), total.currency)))
    rides = [day.but(items=(item,)) for day, item in plan.walk("journey") if not item.wish]
    if rides and "journey" not in left_out(plan.request):
        fares = add_up(rides, total.currency, plan.rates).total
        reason = words.sentences(reason, words("budget_fares", fares=words.money(fares)))
        remedy = words.sentences(remedy, _cheaper_way(plan, fares, words))
    yield Unmet(wish="budget", reason=reason, remedy=remedy, shortfall=shortfall)


def _cheaper_way(plan: Plan, fares: Money, words: Words) -> str:
    request, city = plan.request, plan.days[0].city
    if request.origin is None or plan.days[-1].city != city:
        return ""
    for journey in journeys(request.origin, city, request.start, request.language):
        saving = fares.amount - 2 * request.people * convert(journey.fare, fares.currency).amount
        if journey.mode in ("train", "flight") and saving > fares.amount / 10:
            amount = words.money(Money.of(round(saving), fares.currency))
            return words("budget_remedy_mode", mode=words(journey.mode), saving=amount)
    return ""


def _days(plan: Plan, shortlists: Sequence[Shortlist], words: Words) -> Iterator[Unmet]:
    is_running_out = sum(len(one.sights) for one in shortlists) < 4 * len(plan.days)
    thin = [day for day in plan.days if _is_thin(plan, day, is_running_out)]
    if travel := mostly_travel(plan, words):
        yield travel
    elif thin and not plan.is_designed:
        city, days = thin[0].city, len(plan.days)
        remedy = [words("fewer_days", days=days - len(thin))] if len(thin) < days else []
        nearby = neighbours(city, plan.request.language, limit=1)
        remedy += [words("add_neighbour", city=words.name(other)) for other in nearby]
        reason = words("too_few_sights", city=words.name(city), days=days)
        yield Unmet(wish="days", reason=reason, remedy=words.sentences(*remedy))
    elif not any(plan.walk("sight")):
        yield Unmet(wish="days", reason=words("all_travel"), remedy=words("one_more_day"))


def _is_thin(plan: Plan, day: Day, is_running_out: bool) -> bool:
    """Whether a day has fewer sights than its free daytime calls for."""
    request = plan.request
    start, end = 9 * 60, 17 * 60
    if request.arrival and day is plan.days[0]:
        start = max(start, request.arrival.minutes + 90)
    if request.departure and day is plan.days[-1]:
        end = min(end, request.departure.minutes - 150)
    rides = list(plan.walk("journey"))
    for date, ride in ((other.date, item) for other, item in rides):
        if request.origin and ride is rides[-1][1] and len(rides) > 1:
            end = min(end, ride.start.minutes - 90) if date == day.date else end
        elif date <= day.date:
            start = max(start, ride.end.minutes + 60 - DAY * (day.date - date).days)
    end -= sum(item.end.minutes - item.start.minutes + 90 for item in day.items if item.kind == "fixed")
    due = 2 if end - start >= 7.5 * 60 else 1 if end - start >= 3 * 60 else 0
    waits = (b.start.minutes - a.end.minutes for a, b in pairwise(day.items) if b.kind == "transfer")
    return not _has_sights(day, due) or (is_running_out and max(waits, default=0) > LONGEST_GAP)


def _has_sights(day: Day, count: int) -> bool:
    visits = [item.end.minutes - item.start.minutes for item in day.visits]
    return len(visits) >= count or sum(visits) >= 4 * 60


def _pace(plan: Plan, words: Words) -> Iterator[Unmet]:
    rhythm = rhythm_of(plan.request)
    whole = [day for day in plan.days if all(item.kind != "journey" for item in day.items)]
    if any(_is_too_full(day, rhythm_of(plan.request, day.date)) for day in plan.days):
        yield Unmet(wish="pace", reason=words("pace_too_full"), remedy=words("one_more_day"))
    elif any(_has_sights(day, 2) and not _has_sights(day, rhythm.fewest_sights) for day in whole):
        yield Unmet(wish="pace", reason=words("pace_too_empty"))


def _is_too_full(day: Day, rhythm: Rhythm) -> bool:
    major = sum(not Visit.is_minor(i.start.minutes, i.end.minutes - i.start.minutes) for i in day.visits)
    return len(day.visits) > rhythm.most_stops or major > rhythm.most_sights


def _musts(plan: Plan, shortlists: Sequence[Shortlist], words: Words) -> Iterator[Unmet]:
    planned = [item.place for _, item in plan.walk("sight", "meal") if item.place]
    names = {name_key(place.name) for place in planned}
    found = {pick.wish: (pick, one.city) for one in shortlists for pick in (*one.sights, *one.must_eat)}
    for wish in (*plan.request.must_see, *plan.request.must_eat):
        if wish in found:
            pick, city = found[wish]
            if name_key(pick.place.name) not in names:
                yield _left_out(pick, city, [day.date for day in plan.days if day.city == city], words)
        elif not (
            wish in _served(plan)
            or find_named(wish, planned)
            or any(serves_dish(p, [name_key(wish)]) for p in planned)
        ):
            yield Unmet(
                wish=wish, reason=words("must_unknown", name=wish), remedy=words("must_unknown_remedy")
            )


def _served(plan: Plan) -> set[str]:
    """The places and the kinds of those wishes that some stop is there for."""
    ids = {item.wish for _, item in plan.walk("sight", "meal")}
    wishes = (wish for wish in plan.brief.wishes if wish.id in ids)
    return {getattr(wish, name, "") for wish in wishes for name in ("place", "category", "dish")}


def _left_out(pick: Pick, city: City, dates: Sequence[dt.date], words: Words) -> Unmet:
    def is_open(date: dt.date) -> bool:
        return open_intervals(pick.place.hours, date, city) != () and not is_usually_shut(pick.place, date)

    name = words.name(pick.place)
    if any(map(is_open, dates)):
        return Unmet(wish=pick.wish, reason=words("must_no_time", name=name), remedy=words("one_more_day"))
    opens = next(filter(is_open, (dates[-1] + dt.timedelta(days=n) for n in range(1, 366))), None)
    remedy = words("must_shut_remedy", date=words.date(opens)) if opens else ""
    return Unmet(wish=pick.wish, reason=words("must_shut", name=name), remedy=remedy)


def _transport(plan: Plan, words: Words) -> Iterator[Unmet]:
    request = plan.request
    for leg in (item.leg for _, item in plan.walk("journey") if item.leg and not item.wish):
        fields = {"start": leg.start.name, "end": leg.end.name, "mode": words(leg.mode)}
        if request.transport and leg.mode != request.transport and not plan.is_unmeant(leg):
            reason = words("transport_impossible", wished=words(request.transport), **fields)
        elif leg.mode in request.avoid_transport:
            reason = words("transport_unavoidable", **fields)
        else:
            continue
        yield Unmet(wish="transport", reason=reason)
        return


def _deadline(plan: Plan, words: Words) -> Iterator[Unmet]:
    deadline, last = plan.request.home_by, plan.days[-1].items[-1:]
    if deadline and not (last and last[0].kind == "journey" and last[0].end <= deadline):
        yield Unmet(wish="home_by", reason=words("not_home_by", time=deadline))


def _tastes(plan: Plan, shortlists: Sequence[Shortlist], words: Words) -> Iterator[Unmet]:
    request = plan.request
    planned = [item.place for _, item in plan.walk("sight", "meal") if item.place]
    known = [place for one in shortlists for place in (*(p.place for p in one.sights), *one.restaurants)]
    local = [cuisine for one in shortlists for cuisine in local_cuisines(one.city)]

    def meets(place: Place, wish: str) -> bool:
        alike = {"local": local, "teahouse": ["tea", "teahouse"]} | {kind: ["baths"] for kind in BATHS}
        return any(serves(place, category) for category in alike.get(wish, [wish]))

    interests = () if plan.is_designed else request.interests  # its own places have few tags
    for wish in dict.fromkeys((*interests, *request.cuisines)):
        if wish in _served(plan) or any(meets(place, wish) for place in planned):
            continue
        label = words.label(wish)
        if example := next((place for place in known if meets(place, wish)), None):
            remedy = words("wish_remedy", place=words.name(example))
            yield Unmet(wish=wish, reason=words("wish_out_of_reach", wish=label), remedy=remedy)
        else:
            key = "interest_unknown" if wish in request.interests else "cuisine_unknown"
            yield Unmet(wish=wish, reason=words(key, wish=label), unverified=True)
    if any(place.kind == "food" and place.standing == "area" for place in planned):
        for diet in request.diets:
            yield Unmet(wish=diet, reason=words("diet_unverified", wish=words.label(diet)), unverified=True)


def _hotel(plan: Plan, shortlists: Sequence[Shortlist], words: Words) -> Iterator[Unmet]:
    request = plan.request
    hotels = [item.place for _, item in plan.walk("hotel") if item.place]
    for name in dict.fromkeys(hotel.name for hotel in hotels if hotel.source == "request"):
        yield Unmet(wish=name, reason=words("booked_unknown", name=name), unverified=True)
    anchors = [one.stay_near for one in shortlists if one.stay_near]
    if (
        hotels
        and request.stay_near
        and (anchors or not plan.is_designed)
        and not any(distance_km(a, hotel) <= 2 for a in anchors for hotel in hotels)
    ):
        yield Unmet(wish=request.stay_near, reason=words("not_near", name=request.stay_near))
    for wish in request.hotel_wishes:
        if not all(serves(hotel, wish) for hotel in hotels):
            other = next((h for one in shortlists for h in one.hotels if serves(h, wish)), None)
            alternative = words("hotel_other", place=words.name(other)) if other else ""
            reason = words.sentences(words("hotel_unverified", wish=words.label(wish)), alternative)
            yield Unmet(wish=wish, reason=reason, remedy=words("hotel_remedy"), unverified=True)
