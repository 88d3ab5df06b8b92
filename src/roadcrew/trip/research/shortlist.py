"""Ranks a city's places for one request, and finds those that its wishes name."""

import datetime as dt
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from roadcrew.trip.brief import Request, brief_of
from roadcrew.trip.brief.wishes import Appointment, AvoidWish, EatWish, VisitWish
from roadcrew.trip.research.cravings import TEA_KINDS, Craving, cravings, dish_craving
from roadcrew.trip.research.distinct import bears_the_name_of, distinct
from roadcrew.trip.research.venues import venue
from roadcrew.trip.research.worth import Tastes
from roadcrew.world.categories import is_meal, serves
from roadcrew.world.geo import distance_km
from roadcrew.world.hours import is_usually_shut, open_intervals
from roadcrew.world.leg import Connection
from roadcrew.world.names import find_named, name_key
from roadcrew.world.place import City, Place
from roadcrew.world.survey import Survey

ASKED_FOR = 3.0  # the worth of what a wish names
KEPT_BOOST = 1.6
ONE_IS_ENOUGH = ("great_wall", "zoo", "aquarium", "water_park", "theme_park", "cruise", "show", "baths")
BATHS = ("sauna", "spa", "hot_spring")  # kinds of hotel, that people also go out for
TREATS = (*TEA_KINDS, "snacks", "noodles")
ANOTHER_STAY_KM = 20


@dataclass(frozen=True)
class Pick:
    place: Place
    worth: float
    interests: tuple[str, ...] = ()  # the stated interests that it serves
    wish: str = ""  # the user's words, if it is a must-see
    asked: tuple[VisitWish, ...] = ()  # a visit for each
    tickets: tuple[Appointment, ...] = ()  # for which some of `asked` stand
    precedes: str = ""  # the folded name of a sight that has to come later


@dataclass(frozen=True)
class Limit:
    category: str
    most: int
    date: dt.date | None = None
    place: str = ""  # in place of a category
    is_wished: bool = False

    def covers(self, place: Place) -> bool:
        if self.place:
            return bool(find_named(self.place, [place]))
        return serves(place, self.category) if self.is_wished else place.categories[:1] == (self.category,)


@dataclass(frozen=True)
class Shortlist:
    survey: Survey
    sights: tuple[Pick, ...]  # the best first
    restaurants: tuple[Place, ...]
    hotels: tuple[Place, ...]
    cravings: tuple[Craving, ...] = ()
    treats: tuple[Place, ...] = ()  # for a breakfast, a tea or a snack
    limits: tuple[Limit, ...] = ()
    food_limits: tuple[tuple[Craving, int], ...] = ()  # what is to be eaten at most so often
    must_eat: tuple[Pick, ...] = ()
    venues: Mapping[str, Place] = field(default_factory=dict)  # of appointments, by their ids
    booked_hotel: Place | None = None  # that a revision keeps or moves to, for the nights with no booking
    stay_near: Place | None = None
    # From timetables: the way in and the way home, by their date, mode and destination's id.
    connections: Mapping[tuple[dt.date, str, str], Connection] = field(default_factory=dict)

    @property
    def city(self) -> City:
        return self.survey.city

    def admits(self, pick: Pick, date: dt.date, planned: Iterable[Place]) -> bool:
        """Whether one more of its kind is welcome on that date, beside what the stay has already."""
        limits = [one for one in self.limits if one.date in (None, date) and one.covers(pick.place)]
        planned = list(planned) if limits else ()
        return all(sum(map(one.covers, planned)) < one.most for one in limits)

    def favouring(self, keys: Collection[str]) -> "Shortlist":
        """With these sights preferred to their equals, as an earlier version's are."""
        sights = (replace(p, worth=p.worth * KEPT_BOOST) if p.place.key in keys else p for p in self.sights)
        return replace(self, sights=_best_first(sights))


def shortlist(request: Request, survey: Survey) -> Shortlist:
    brief = brief_of(request)
    refused = list(filter(None, (find_named(name, survey.places) for name in request.avoid_places)))
    unwanted = set(map(id, refused))
    by_kind: dict[str, list[Place]] = {"sight": [], "food": [], "hotel": []}
    for place in survey.places:
        if place.kind in by_kind and id(place) not in unwanted:
            by_kind[place.kind].append(place)

    def allowed(places: list[Place]) -> list[Place]:
        return (
            [p for p in places if not any(serves(p, id) for id in request.avoid)] if request.avoid else places
        )

    musts = _named(brief.of(VisitWish), brief.of(Appointment), by_kind["sight"])
    elsewhere = [] if request.choose else [city for city in request.destinations if city.id != survey.city.id]
    others = [
        place
        for place in allowed(by_kind["sight"])
        if all(place is not must.place for must in musts)
        and not any(bears_the_name_of(place, one) for one in refused)
        and not any(
            distance_km(place, city) < min(ANOTHER_STAY_KM, distance_km(place, survey.city))
            for city in elsewhere
        )
    ]
    tastes = Tastes(request, survey, others)
    picks = [replace(must, interests=tastes.served_by(must.place)) for must in musts]
    picks += _best_first(Pick(place, worth, tastes.served_by(place)) for place, worth in tastes.ranked())
    picks = _with_the_namesake_first(picks, survey.city)
    keep = 40 + 8 * (request.days or 0)
    picks = _with_kinds_asked_for(picks, brief.of(VisitWish), request, survey.city)
    kept = set(
        map(
            id,
            distinct(
                [p.place for p in picks], sum(bool(p.asked) for p in picks), by_kind["sight"][:60], keep
            ),
        )
    )

    food = [p for p in allowed(by_kind["food"]) if all(serves(p, diet) for diet in request.diets)]
    # People call a restaurant a must-see too.
    unplaced = [w for w in brief.of(VisitWish) if w.place and not any(w in must.asked for must in musts)]
    eaten_at = [EatWish(place=wish.place, day=wish.day, date=wish.date) for wish in unplaced]
    craved = tuple(cravings([*brief.of(EatWish), *eaten_at], request, survey))
    named = (
        (words, find_named(words, by_kind["food"]))
        for words in (*request.must_eat, *(w.place for w in unplaced))
    )
    return Shortlist(
        survey,
        sights=tuple(pick for pick in picks if id(pick.place) in kept),
        restaurants=tuple(filter(is_meal, food)),
        hotels=tuple(
            p
            for p in allowed(by_kind["hotel"])
            if "campsite" in request.hotel_wishes or not serves(p, "campsite")
        ),
        cravings=craved,
        venues={w.id: at for w in brief.of(Appointment) if w.place and (at := venue(w.place, survey))},
        treats=tuple(p for p in food if p.food_note or (p.categories and p.categories[0] in TREATS)),
        limits=_limits(brief.of(AvoidWish), request),
        food_limits=tuple(
            _food_limit(w, request, survey) for w in brief.of(AvoidWish) if w.dish or w.category
        ),
        must_eat=tuple(
            Pick(place, ASKED_FOR, wish=words)
            for words, place in named
            if place and any(c.place is place for c in craved)
        ),
        stay_near=find_named(request.stay_near, survey.places) if request.stay_near else None,
    )


def with_wishes_shared(
    shortlists: Sequence[Shortlist], dates: Sequence[Sequence[dt.date]]
) -> list[Shortlist]:
    """A wish that several cities could meet goes to the one of its day, or else to the most famous place."""
    claims: dict[VisitWish, list[tuple[bool, float, int]]] = {}
    for n, (one, own) in enumerate(zip(shortlists, dates, strict=True)):
        for pick in one.sights:
            for wish in pick.asked:
                claim = (wish.falls_on(dates[0][0]) in own, pick.place.fame + bool(pick.place.note), -n)
                claims.setdefault(wish, []).append(claim)

    def in_city(pick: Pick, n: int) -> Pick:
        is_lost = pick.asked and max(claims[pick.asked[0]])[2] != -n
        return Pick(pick.place, pick.place.fame / 3, pick.interests) if is_lost else pick

    return [
        replace(one, sights=_best_first(in_city(p, n) for p in one.sights))
        for n, one in enumerate(shortlists)
    ]


def _named(
    wishes: Sequence[VisitWish], appointments: Sequence[Appointment], sights: Sequence[Place]
) -> list[Pick]:
    """Picks for the sights that wishes name. A timed ticket counts as a visit at that hour."""
    picks: dict[int, Pick] = {}
    tickets = {_as_visit(ticket): ticket for ticket in appointments if ticket.ticket and ticket.place}
    for wish in sorted((*tickets, *wishes), key=lambda wish: wish.again):
        if not (place := find_named(wish.place, sights) if wish.place else None):
            continue
        pick = picks.get(id(place)) or Pick(place, ASKED_FOR, wish=wish.place)
        if wish.again or not pick.asked:
            pick = replace(pick, asked=(*pick.asked, wish)[:2])
        if wish in tickets:
            pick = replace(pick, tickets=(tickets[wish],))
        if later := find_named(wish.before, sights) if wish.before else None:
            pick = replace(pick, precedes=name_key(later.name))
        picks[id(place)] = pick
    return list(picks.values())


def _with_the_namesake_first(picks: list[Pick], city: City) -> list[Pick]:
    """Makes a mountain or lake that shares the city's name a must-see, as at Huangshan."""
    names = {name_key(name) for name in (city.name, *city.names.values())}

    def is_it(place: Place) -> bool:
        own = (place.name, *place.names.values(), *(place.note.also if place.note else ()))
        return place.categories[:1] in (("mountain",), ("lake",)) and not names.isdisjoint(map(name_key, own))

    return [replace(pick, worth=ASKED_FOR) if not pick.wish and is_it(pick.place) else pick for pick in picks]


def _as_visit(ticket: Appointment) -> VisitWish:
    """A ticket as a wish to visit. Only a long ticket sets the length, as most give just an entry time."""
    minutes = min(24 * 60, ticket.end.minutes - ticket.start.minutes)
    when = {"day": ticket.day, "date": ticket.date, "at": ticket.start}
    return VisitWish.model_validate(
        when | {"place": ticket.place, "minutes": minutes if minutes > 150 else None}
    )


def _with_kinds_asked_for(
    picks: list[Pick], wishes: Sequence[VisitWish], request: Request, city: City
) -> list[Pick]:
    """Meets each wish for a kind of sight with the best one that is open that day."""
    for wish in (wish for wish in wishes if not wish.place):
        kind, date = "baths" if wish.category in BATHS else wish.category, wish.falls_on(request.start)
        fitting = [n for n, pick in enumerate(picks) if serves(pick.place, kind)]
        if any(picks[n].wish for n in fitting) and not (date or wish.part or wish.at):
            continue
        for n in sorted(fitting[:4], key=lambda n: picks[n].place.categories[0] != kind):
            place = picks[n].place
            is_shut = date and (is_usually_shut(place, date) or open_intervals(place.hours, date, city) == ())
            if not (picks[n].asked or is_shut):
                picks[n] = replace(picks[n], worth=max(1.0, picks[n].worth), asked=(wish,))
                break
    return list(_best_first(picks))


def _limits(wishes: Sequence[AvoidWish], request: Request) -> tuple[Limit, ...]:
    wished = [
        Limit(wish.category, wish.at_most, date, wish.place, is_wished=True)
        for wish in wishes
        if ((date := wish.falls_on(request.start)) or wish.at_most) and (wish.category or wish.place)
    ]
    more = (request.days or 0) // 7
    usual = (
        Limit(kind, 1 + more + (kind in request.interests and kind != "great_wall")) for kind in ONE_IS_ENOUGH
    )
    return (*wished, *usual)


def _food_limit(wish: AvoidWish, request: Request, survey: Survey) -> tuple[Craving, int]:
    plain = Craving(category=wish.category, date=wish.falls_on(request.start))
    return dish_craving(wish.dish, survey.notes, request, plain) if wish.dish else plain, wish.at_most


def _best_first(picks: Iterable[Pick]) -> tuple[Pick, ...]:
    return tuple(sorted(picks, key=lambda pick: (not pick.asked, -pick.worth)))
