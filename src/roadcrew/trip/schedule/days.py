"""Times the sketched days of one stay, and finds another day for what does not fit its own."""

import datetime as dt
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from heapq import nlargest

from roadcrew.trip.plan import Day
from roadcrew.trip.research.shortlist import Pick
from roadcrew.trip.schedule.dining import Dining
from roadcrew.trip.schedule.fixed import with_fixed
from roadcrew.trip.schedule.following import Follower, widened
from roadcrew.trip.schedule.frame import Frame
from roadcrew.trip.schedule.moves import Moves
from roadcrew.trip.schedule.pricing import price_of
from roadcrew.trip.schedule.restaurants import Restaurants
from roadcrew.trip.schedule.rhythm import Rhythm, rhythm_of, tidy
from roadcrew.trip.schedule.route import Route
from roadcrew.trip.schedule.search import DaySearch
from roadcrew.trip.schedule.sketch import Sketch, SketchStop
from roadcrew.trip.schedule.spending import THRIFTY, Spending
from roadcrew.trip.schedule.visits import Visit, may_be_shut, visit_for, visit_on
from roadcrew.trip.schedule.weights import WEIGHTS
from roadcrew.trip.words import Words
from roadcrew.world.geo import distance_km
from roadcrew.world.place import Place

SAME_AREA_KM = 4.5  # a sight this far from the day's main one is worth half as much that day
NEXT_DOOR_KM = 0.6
COMPANIONS = 5
THERE_AND_BACK = 20  # minutes, to the nearest sight
WORTH_ANOTHER_DAY = 0.7
OTHER_DAYS_TRIED = 2
BRISK = 0.8  # of the usual length

Timed = tuple[Frame, Route]


@dataclass(frozen=True)
class StaySolver:
    restaurants: Restaurants
    sketch: Sketch
    moves: Moves
    spending: Spending
    previous: Sequence[Day] = ()

    def solve(self, frames: Sequence[Frame]) -> list[Timed]:
        stops = {frame.date: self._affordable(frame) for frame in frames}
        timed: dict[dt.date, Timed] = {}
        dining = self._dining(timed)
        for frame in frames:
            _, route = timed[frame.date] = self._day(frame, stops, timed, dining)
            dining.note_eaten(step.place for step in route.steps if step.meal)
        for stop in list(self._lost(stops, timed)):
            self._rehome(stop, frames, stops, timed)
        for frame in frames:
            self._pin_tickets(frame, stops, timed)
        return [timed[frame.date] for frame in frames]

    def _pin_tickets(
        self, frame: Frame, stops: dict[dt.date, list[SketchStop]], timed: dict[dt.date, Timed]
    ) -> None:
        """Turns each timed ticket that was missed into a fixed item, whatever the listed hours say."""
        request, shortlist = self.restaurants.request, self.restaurants.shortlist
        due = {
            ticket.id: pick
            for pick in shortlist.sights
            for ticket in pick.tickets
            if ticket.falls_on(request.start) == frame.date
        }
        if due.keys() <= {step.visit.wish for step in timed[frame.date][1].steps if step.visit}:
            return
        stops[frame.date] = [stop for stop in stops[frame.date] if stop.pick not in due.values()]
        others = {date: day for date, day in timed.items() if date != frame.date}
        pinned = with_fixed(frame, request, shortlist, self.moves, due)
        timed[frame.date] = self._day(pinned, stops, others, self._dining(others))

    def _affordable(self, frame: Frame) -> list[SketchStop]:
        """The day's sketched stops. Below a thrifty budget, sights that cost too much are dropped."""
        day = self.sketch.days.get(frame.date)
        stops = [stop for stop in day.stops if self._may_be_on(stop, frame.date)] if day else []
        if self.spending.level >= THRIFTY:
            return stops
        return [stop for stop in stops if stop.wish or self._ticket(stop.place, frame) < stop.pick.worth]

    def _may_be_on(self, stop: SketchStop, date: dt.date) -> bool:
        """Whether the stop may be visited on this date, given the dates of its tickets."""
        dates = {ticket.falls_on(self.restaurants.request.start) for ticket in stop.pick.tickets}
        return not dates - {None} or date in dates or bool(stop.wish and stop.wish.again)

    def _ticket(self, place: Place, frame: Frame) -> float:
        return self.spending.price_penalty(self.spending.local(price_of(place, frame.city, self.spending)[0]))

    def _dining(self, timed: Mapping[dt.date, Timed]) -> Dining:
        area = partial(Words(self.restaurants.request.language).area, "food")
        dining = Dining(self.restaurants, self.spending, area, self.sketch.meals)
        dining.note_eaten(step.place for _, route in timed.values() for step in route.steps if step.meal)
        return dining

    def _day(
        self,
        frame: Frame,
        stops: Mapping[dt.date, Sequence[SketchStop]],
        timed: Mapping[dt.date, Timed],
        dining: Dining,
    ) -> Timed:
        """Times a day as sketched, or else with shorter visits, another order, other sights or taxis."""
        rhythm = rhythm_of(self.restaurants.request, frame.date)
        day = self.sketch.days.get(frame.date)
        if day and day.timed and frame.free_minutes:
            kept = (one for one in day.timed if one.sight is None or one.sight in stops[frame.date])
            day = replace(day, timed=tuple(kept))
            frame = widened(frame, day)
            return frame, Follower(frame, day, self.moves, dining, rhythm).route()
        visits = list(self._visits(stops[frame.date], frame, rhythm))
        extras = dining.extras(frame.hotel, [visit.place for visit in visits], frame.date)
        usual = frame.stretched(visits, rhythm, self.moves)
        early = (
            usual
            if frame.arrival or frame.rested_by or usual.free_from > frame.free_from
            else replace(usual, free_from=min(usual.free_from, rhythm.early_start))
        )
        has_breakfast = any(sitting.meal.name == "breakfast" for sitting in extras)
        search = DaySearch(
            early if has_breakfast else usual, visits, self.moves, dining, rhythm, True, extras
        )

        def alternatives() -> Iterator[tuple[DaySearch, float]]:
            brisk = [replace(v, usual=max(v.shortest, tidy(BRISK * v.usual))) for v in visits]
            yield replace(search, frame=early, visits=brisk), WEIGHTS.reordered / 2
            any_order = replace(search, frame=early, keeps_order=False)
            if len(visits) > 1:
                yield any_order, WEIGHTS.reordered * bool(best[1].sights)
            if best[1].flaws or not best[1].sights:
                planned = [s.place for day in stops.values() for s in day]
                planned += [step.place for _, route in timed.values() for step in route.steps if step.visit]
                any_order = replace(
                    any_order,
                    visits=[
                        *visits,
                        *self._fillers(frame, [v for v in visits if v.name in best[1].seen], planned, rhythm),
                    ],
                )
                yield any_order, WEIGHTS.reordered * bool(best[1].sights)
            if (
                best[1].flaws
                or not best[1].sights
                or any(v.required and v.name not in best[1].seen for v in visits)
            ):
                yield replace(any_order, moves=self.moves.hurried), WEIGHTS.sketched * bool(best[1].sights)

        def is_as_sketched() -> bool:
            is_idle = (
                not best[1].sights
                and not frame.fixed
                and frame.free_minutes >= 150
                and frame.free_from < 17 * 60
            )
            return not (best[1].flaws or is_idle) and all(visit.name in best[1].seen for visit in visits)

        best = (search.frame, search.best())
        for other, handicap in () if is_as_sketched() else alternatives():
            if (route := other.best()).merit - handicap > best[1].merit:
                best = (other.frame, route)
            if is_as_sketched():
                break
        return best

    def _visits(self, stops: Sequence[SketchStop], frame: Frame, rhythm: Rhythm) -> Iterator[Visit]:
        items = (item for day in self.previous if day.date == frame.date for item in day.visits)
        was_at = {item.place.key: item.start.minutes for item in items if item.place}
        for stop in stops:
            if visit := visit_for(stop, frame.date, frame.city, rhythm):
                worth = WEIGHTS.sketched * (1 + min(1.0, visit.worth))
                yield replace(visit, worth=worth, was_at=was_at.get(stop.place.key) if was_at else None)

    def _fillers(
        self, frame: Frame, visits: Sequence[Visit], planned: Sequence[Place], rhythm: Rhythm
    ) -> list[Visit]:
        """Sights that the sketch did not use, for a day that would break a rule without one."""
        shortlist, taken = self.restaurants.shortlist, {place.name for place in planned}

        def is_spare(pick: Pick) -> bool:
            is_wanted = pick.place.key not in self.sketch.vetoes and shortlist.admits(
                pick, frame.date, planned
            )
            return (
                pick.place.name not in taken
                and is_wanted
                and not pick.tickets
                and not may_be_shut(pick.place, frame.date)
            )

        spare = (
            visit_on(pick, frame.date, frame.city, rhythm) for pick in shortlist.sights if is_spare(pick)
        )
        centre = visits[0].place if visits else frame.start or frame.somewhere
        room = frame.free_minutes - frame.way_back_minutes(frame.start, self.moves) - THERE_AND_BACK
        fitting = (v for v in spare if v and v.shortest <= room and v.windows[0][0] < frame.free_until)
        priced = [replace(v, worth=v.worth / (1 + 3 * self._ticket(v.place, frame))) for v in fitting]
        return [
            replace(v, worth=v.worth - self._ticket(v.place, frame))
            for v in companions(centre, priced, frame)
        ]

    def _lost(
        self, stops: Mapping[dt.date, Sequence[SketchStop]], timed: Mapping[dt.date, Timed]
    ) -> Iterator[SketchStop]:
        seen = {name for _, route in timed.values() for name in route.seen}
        own = {id(pick) for pick in self.restaurants.shortlist.sights}
        unplaced = (stop for stop in self.sketch.unplaced if id(stop.pick) in own)
        for stop in (*unplaced, *(stop for day in stops.values() for stop in day)):
            if stop.name not in seen and (stop.wish or stop.pick.worth >= WORTH_ANOTHER_DAY):
                yield stop

    def _rehome(
        self,
        stop: SketchStop,
        frames: Sequence[Frame],
        stops: dict[dt.date, list[SketchStop]],
        timed: dict[dt.date, Timed],
    ) -> None:
        request = self.restaurants.request

        def is_possible(frame: Frame) -> bool:
            is_open = visit_for(stop, frame.date, frame.city, rhythm_of(request, frame.date))
            is_timed = (day := self.sketch.days.get(frame.date)) and day.timed
            is_free = frame.free_minutes and not (is_timed or may_be_shut(stop.place, frame.date))
            return bool(
                is_open and is_free and self._may_be_on(stop, frame.date) and stop not in stops[frame.date]
            )

        def trouble(frame: Frame) -> float:
            near = min((distance_km(stop.place, one.place) for one in stops[frame.date]), default=0.0)
            return min(near, 10) + (timed[frame.date][1].seeing - frame.free_minutes) / 30

        for frame in sorted(filter(is_possible, frames), key=trouble)[:OTHER_DAYS_TRIED]:
            others = {date: day for date, day in timed.items() if date != frame.date}
            wider = {**stops, frame.date: [*stops[frame.date], stop]}
            new, old = self._day(frame, wider, others, self._dining(others)), timed[frame.date][1]
            if stop.name in new[1].seen and new[1].flaws <= old.flaws and new[1].merit > old.merit:
                stops[frame.date], timed[frame.date] = wider[frame.date], new
                return


def companions(centre: Place, visits: Sequence[Visit], frame: Frame) -> list[Visit]:
    """The sights that go best with a day at `centre`. The best is worth 1."""

    def worth(visit: Visit) -> float:
        km = distance_km(centre, visit.place)
        by_centre = 1.6 if km < NEXT_DOOR_KM else 1 / (1 + (km / SAME_AREA_KM) ** 2)
        by_hotel = 0.4 / (1 + (distance_km(frame.hotel, visit.place) / 2) ** 2) if frame.hotel else 0
        return visit.worth * max(by_centre, by_hotel)

    best = nlargest(COMPANIONS, (visit for visit in visits if visit.part != "all_day"), key=worth)
    return [replace(visit, worth=worth(visit) / max(worth(best[0]), 1e-6)) for visit in best]
