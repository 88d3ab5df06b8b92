"""Shares a city's sights among the days of a stay: one main sight a day, and what lies around it."""

import datetime as dt
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import nlargest

from roadcrew.trip.brief import Request
from roadcrew.trip.research.shortlist import Pick, Shortlist
from roadcrew.trip.schedule.dining import Dining
from roadcrew.trip.schedule.frame import Frame
from roadcrew.trip.schedule.hotels import IN_TOWN_KM
from roadcrew.trip.schedule.moves import Moves
from roadcrew.trip.schedule.pricing import price_of
from roadcrew.trip.schedule.rhythm import MEALS, rhythm_of
from roadcrew.trip.schedule.route import DaySearch, Route
from roadcrew.trip.schedule.spending import USUAL, Spending
from roadcrew.trip.schedule.visits import LANDMARK, Visit, may_be_shut, visit_on
from roadcrew.world.categories import is_outdoor
from roadcrew.world.geo import distance_km
from roadcrew.world.place import Place

COMPANIONS = 11
MAIN_SIGHTS_TRIED = 4
SAME_AREA_KM = 4.5  # a sight this far from the day's main one is worth half as much that day
NEXT_DOOR_KM = 0.6  # nobody comes back another day for what is this close
DAY_TRIP_KM = 35
WORTH_A_JOURNEY = 0.85  # fame
FURTHEST_KM = 130
DAY_OUT = 4 * 60
FULL_DAY_MINUTES = 10 * 60
ONE_IS_ENOUGH = frozenset(("great_wall", "zoo", "aquarium", "water_park", "viewpoint", "cruise", "baths"))


class Tour:
    def __init__(
        self, request: Request, shortlist: Shortlist, moves: Moves, dining: Dining, spending: Spending
    ) -> None:
        self._city, self._moves, self._dining, self._spending = shortlist.city, moves, dining, spending
        self._rhythm = rhythm_of(request)
        self._left = list(shortlist.sights)
        self._kinds_seen: Counter[str] = Counter()
        self._outings: list[Place] = []  # day trips and theme parks
        self._interest_lead = 0
        self._has_enough_suited = False
        self._dated: dict[tuple[int, dt.date], Visit | None] = {}
        self._ticket_bother: dict[int, float] = {}

    def plan(self, frames: Sequence[Frame]) -> list[Route]:
        """A route for each frame. Whole, dry days choose first."""
        order = sorted(frames, key=lambda f: (-min(f.free_minutes, FULL_DAY_MINUTES), f.arrival, _is_wet(f)))
        most_outings = max(1, (sum(frame.is_whole for frame in frames) + 2) // 3)
        self._has_enough_suited = self._suited_left() >= max(4, 1.3 * len(frames))
        routes: dict[dt.date, Route] = {}
        for n, frame in enumerate(order):
            may_go_out = len(self._outings) < most_outings
            route = routes[frame.date] = self._plan_day(frame, order[n + 1 :], may_go_out)
            self._note(route, frame)
        return [routes[frame.date] for frame in frames]

    def _plan_day(self, frame: Frame, later: Sequence[Frame], may_go_out: bool) -> Route:
        visits = list(self._visits(frame, later, may_go_out))
        lead = self._spare_lead(later)
        if lead is not None and lead <= 0:
            visits = [replace(visit, worth=visit.worth * (1.5 if visit.suited else 1)) for visit in visits]
        # Where sights are few, each day gets its share of them.
        share = len(visits) - sum(other.sights_due for other in later)
        if frame.follows_a_night_aboard:
            share = 0
        rhythm = self._rhythm._replace(
            most_sights=min(self._rhythm.most_sights, max(self._rhythm.fewest_sights, share))
        )
        tried: list[Route] = []
        for main, others in self._proposals(frame, visits):
            hours = frame
            if main and not frame.arrival and self._needs_an_early_start(main[0], frame):
                hours = replace(frame, free_from=min(frame.free_from, rhythm.early_start))
            search = DaySearch(hours, [*main, *others], self._moves, self._dining, rhythm, lead)
            route = search.best()
            if (
                main
                and (route.flaws or main[0].name not in route.seen)
                and self._is_worth_a_taxi(main[0], frame)
            ):
                route = max(
                    route, replace(search, moves=self._moves.hurried).best(), key=lambda one: one.merit
                )
            keeps_lead = lead is None or lead + 2 * route.suited - route.sights >= min(0, lead + 1)
            sees_main = all(visit.name in route.seen for visit in main)
            if not route.flaws and sees_main and (keeps_lead or any(visit.required for visit in main)):
                return route
            tried.append(route)
        if all(route.flaws for route in tried):  # A short day may hold a sight only by taxi.
            tried.append(replace(search, moves=self._moves.hurried).best())
        return min(tried, key=lambda route: (route.flaws, -route.score))

    def _spare_lead(self, later: Sequence[Frame]) -> int | None:
        """By how many the day's other sights may outnumber those that serve an interest.

        Half of a trip's sights should serve one, if the city has enough. Later days may need the lead.
        """
        if not self._has_enough_suited:
            return None
        shortage = sum(frame.sights_due for frame in later) - 2 * max(0, self._suited_left() - 2)
        return self._interest_lead - max(0, shortage)

    def _suited_left(self) -> int:
        return sum(
            bool(pick.interests) and distance_km(pick.place, self._city) <= IN_TOWN_KM for pick in self._left
        )

    def _is_worth_a_taxi(self, main: Visit, frame: Frame) -> bool:
        return main.required or (self._is_outing(main.place, frame) and self._spending.level >= USUAL / 2)

    def _needs_an_early_start(self, main: Visit, frame: Frame) -> bool:
        """Whether setting out at the usual time leaves too little of the morning for it."""
        move = self._moves.between(frame.start, main.place)
        return frame.free_from + (move.minutes if move else 0) + main.shortest > MEALS[0].unhurried - 20

    def _proposals(self, frame: Frame, visits: Sequence[Visit]) -> Iterator[tuple[list[Visit], list[Visit]]]:
        """The best main sights in turn, each with its companions; last, what is near the hotel."""
        base = frame.hotel or frame.start or self._city
        reach_km = _reach_km(frame)

        def as_main(visit: Visit) -> float:
            # Sights in town can join other days, but the great one outside it needs a day of its own.
            km = distance_km(base, visit.place)
            remoteness = 0 if visit.place.fame >= WORTH_A_JOURNEY and km <= reach_km else km / reach_km
            return visit.worth / (1 + remoteness**2) + 100 * visit.required

        for main in nlargest(MAIN_SIGHTS_TRIED, visits, key=as_main):
            others = [visit for visit in visits if visit is not main]
            # A theme park has its day to itself.
            alone = "theme_park" in main.place.categories
            others = [] if alone else companions(main.place, main.worth, others, frame)
            if self._is_outing(main.place, frame):  # a day trip sets out in the morning
                others = [
                    _on_getting_back(v) if distance_km(v.place, main.place) > IN_TOWN_KM else v
                    for v in others
                ]
                if main.usual >= 0.7 * DAY_OUT:  # and, having come so far, stays long enough to be the day
                    main = replace(main, usual=max(main.usual, DAY_OUT), longest=max(main.longest, DAY_OUT))
            yield [replace(main, worth=4.0 if alone else 1.6)], others
        nearest = min(visits, key=lambda visit: distance_km(base, visit.place), default=None)
        yield [], companions(nearest.place, 0.0, visits, frame) if nearest else []

    def _visits(self, frame: Frame, later: Sequence[Frame], may_go_out: bool) -> Iterator[Visit]:
        musts = sum(bool(pick.wish) for pick in self._left)
        rain_to_come = any(map(_is_wet, later))
        put_off = [pick for pick in self._left[:MAIN_SIGHTS_TRIED] if self._must_wait(pick, frame, later)]
        for pick in self._left:
            outing = self._is_outing(pick.place, frame)
            if outing and not pick.wish and not (may_go_out and self._is_new_outing(pick.place)):
                continue
            if "theme_park" in pick.place.categories and not (frame.is_whole or pick.wish):
                continue
            visit = self._visit(pick, frame)
            if visit is None:
                continue
            worth = pick.worth * self._freshness(pick) / (1 + 3 * self._bother(pick.place))
            if _is_wet(frame) and is_outdoor(pick.place):
                worth *= 0.4
            elif rain_to_come and not _is_wet(frame) and not is_outdoor(pick.place):
                worth *= 0.6
            if may_be_shut(pick.place, frame.date):
                worth *= 0.02
            elif any(one.worth > pick.worth and _are_next_door(one.place, pick.place) for one in put_off):
                worth *= 0.3
            required = False
            if pick.wish:
                days = [other for other in later if other.is_whole or not outing]
                chances = sum(self._is_open(pick, day) for day in days)
                required = chances < musts and not (chances and may_be_shut(pick.place, frame.date))
                worth = max(worth, 2.0 * (not may_be_shut(pick.place, frame.date)))
            yield replace(visit, worth=worth, required=required)

    def _must_wait(self, pick: Pick, frame: Frame, later: Sequence[Frame]) -> bool:
        """Shut today, but not later on: what lies next door to it had better wait too."""
        return not self._is_open(pick, frame) and any(self._is_open(pick, day) for day in later)

    def _is_open(self, pick: Pick, frame: Frame) -> bool:
        return bool(self._visit(pick, frame)) and not may_be_shut(pick.place, frame.date)

    def _visit(self, pick: Pick, frame: Frame) -> Visit | None:
        """None if the day's free hours have no room for it."""
        visit = self._on_date(pick, frame.date)
        move = self._moves.between(frame.start, pick.place)
        if visit is None or distance_km(frame.start or self._city, pick.place) > FURTHEST_KM:
            return None
        way = move.minutes if move else 0
        first, last = frame.free_from + way, frame.free_until - way * bool(frame.way_back)
        fits = any(min(closes, last) - max(opens, first) >= visit.shortest for opens, closes in visit.windows)
        return visit if fits else None

    def _on_date(self, pick: Pick, date: dt.date) -> Visit | None:
        key = (id(pick), date)
        if key not in self._dated:
            self._dated[key] = visit_on(pick, date, self._city, self._rhythm)
        return self._dated[key]

    def _bother(self, place: Place) -> float:
        if id(place) not in self._ticket_bother:
            ticket = self._spending.local(price_of(place, self._city, self._spending)[0])
            self._ticket_bother[id(place)] = self._spending.bother(ticket)
        return self._ticket_bother[id(place)]

    def _freshness(self, pick: Pick) -> float:
        """The fifth museum gives less than the first, unless it is famous or museums were asked for."""
        kind = pick.place.categories[0] if pick.place.categories else ""
        stays_fresh = pick.interests or pick.place.fame >= LANDMARK
        fading = 0.25 if kind in ONE_IS_ENOUGH else 0.96 if stays_fresh else 0.88
        return fading ** self._kinds_seen[kind]

    def _is_outing(self, place: Place, frame: Frame) -> bool:
        return "theme_park" in place.categories or distance_km(frame.hotel or self._city, place) > DAY_TRIP_KM

    def _is_new_outing(self, place: Place) -> bool:
        return all(place.categories[:1] != other.categories[:1] for other in self._outings)

    def _note(self, route: Route, frame: Frame) -> None:
        seen = [step.place for step in route.steps if step.visit]
        self._left = [pick for pick in self._left if all(pick.place is not place for place in seen)]
        self._kinds_seen.update(kind for place in seen for kind in place.categories[:1])
        self._outings += [place for place in seen if self._is_outing(place, frame)][:1]
        self._interest_lead += 2 * route.suited - route.sights
        self._dining.note_eaten(step.place for step in route.steps if step.meal)


def companions(centre: Place, unit: float, visits: Sequence[Visit], frame: Frame) -> list[Visit]:
    """The sights that go best with a day at `centre`, their worth counted against `unit`."""

    def worth(visit: Visit) -> float:
        km = distance_km(centre, visit.place)
        by_centre = 1.6 if km < NEXT_DOOR_KM else 1 / (1 + (km / SAME_AREA_KM) ** 2)
        by_hotel = 0.4 / (1 + (distance_km(frame.hotel, visit.place) / 2) ** 2) if frame.hotel else 0
        return visit.worth * max(by_centre, by_hotel)

    out_of_place = {"theme_park", *(ONE_IS_ENOUGH & set(centre.categories[:1]) if unit else ())}
    fitting = [v for v in visits if v.required or not out_of_place & set(v.place.categories[:1])]
    best = nlargest(COMPANIONS, fitting, key=lambda visit: worth(visit) + 100 * visit.required)
    best += nlargest(3, (v for v in fitting if v.suited and all(v is not b for b in best)), key=worth)
    # Against a must-see or a world-famous sight, good neighbours would look like nothing.
    scale = max(min(unit, 2 * max(map(worth, best), default=0)), max(map(worth, best), default=0), 1e-6)
    return [replace(visit, worth=worth(visit) / scale) for visit in best]


def _are_next_door(one: Place, other: Place) -> bool:
    return distance_km(one, other) < NEXT_DOOR_KM


def _on_getting_back(visit: Visit) -> Visit:
    return replace(visit, windows=tuple((max(opens, 15 * 60), closes) for opens, closes in visit.windows))


def _reach_km(frame: Frame) -> int:
    """The fewer the free hours, the more the way there and back counts."""
    return 90 if frame.is_whole else 45 if frame.free_minutes >= 9 * 60 else 10


def _is_wet(frame: Frame) -> bool:
    return bool(frame.weather and frame.weather.basis == "forecast" and frame.weather.is_wet)
