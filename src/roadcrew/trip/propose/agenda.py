"""One day of a sketch in the making. It judges an order of stops by a quick, rough run through the day."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise, takewhile
from math import sqrt
from typing import NamedTuple

from roadcrew.trip.brief import Request
from roadcrew.trip.brief.wishes import VisitWish
from roadcrew.trip.schedule.frame import Frame
from roadcrew.trip.schedule.moves import Moves, Transfer
from roadcrew.trip.schedule.pricing import price_of
from roadcrew.trip.schedule.rhythm import BAG_MINUTES, Rhythm, rhythm_of
from roadcrew.trip.schedule.sketch import SketchStop
from roadcrew.trip.schedule.spending import Spending
from roadcrew.trip.schedule.visits import LONG_VISIT, STROLL_FROM, Visit, may_be_shut, visit_for
from roadcrew.trip.schedule.weights import WEIGHTS
from roadcrew.world.categories import is_outdoor, serves
from roadcrew.world.geo import distance_km
from roadcrew.world.hours import is_usually_shut
from roadcrew.world.place import Place

TYPICAL_VISIT = 90  # minutes
BRISK = 0.9  # of the usual length: the solver can take a little off each visit
TO_THE_TABLE = 15
LONGEST_WAIT = 150  # for a sight's best hour, unless it is the day's last
DAY_TRIP_KM = 35
THEME_OF_THE_DAY = 2.0  # for a sight of the kind that was asked for on this day
ASKED_FOR, ON_ITS_DAY = 10.0, 40.0  # the second outweighs the wishes that another day could have
WORTH_A_JOURNEY, FAME_IN_SPITE_OF_DISTANCE = 0.85, 1.5  # what is famous so far out must be very good
TOO_SOON, A_DAY_LATER, WITH_LUGGAGE = 0.9, 0.02, 0.94
OVERLONG = 1.15  # of the party's stamina
ONE_TRIP_KM, NEXT_DOOR_KM = 25, 1.8
AFTER_DINNER = 19 * 60
DAY_OUT_BY, BACK_IN_TOWN = 12 * 60, 17 * 60
LATE_PARTS = ("afternoon", "dusk", "night")

Stops = tuple[SketchStop, ...]
Rated = tuple[float, Stops]


class Break(NamedTuple):
    """A meal or a fixed item, with its earliest, usual and latest start."""

    earliest: int
    usual: int
    latest: int
    minutes: int
    place: Place | None = None
    is_meal: bool = True


class Slot(NamedTuple):
    visit: Visit
    move: Transfer | None
    start: int
    minutes: int
    wait: int


@dataclass(eq=False)
class Agenda:
    frame: Frame
    request: Request
    moves: Moves
    spending: Spending
    outing_order: Mapping[tuple[int, int], float]  # the gain from one sight following another, by their ids
    number: int  # of the days before it in the stay
    stops: Stops = ()
    value: float = 0.0
    title: str = ""
    _visits: dict[SketchStop, Visit | None] = field(default_factory=dict)
    _days_out: set[int] = field(default_factory=set)  # the ids of such places

    @cached_property
    def rhythm(self) -> Rhythm:
        return rhythm_of(self.request, self.frame.date)

    @property
    def is_thin(self) -> bool:
        """Whether the day has too few sights, or too few hours of them, for its free daytime."""
        by_day = [v.usual for v in map(self.visit, self.stops) if v and v.best[0] < BACK_IN_TOWN - 30]
        due = self.frame.sights_due
        return sum(by_day) < LONG_VISIT and (len(by_day) < due or sum(by_day) < due * TYPICAL_VISIT)

    def is_day_out(self, place: Place) -> bool:
        is_far = distance_km(self.frame.hotel or self.frame.city, place) > DAY_TRIP_KM
        is_a_ride_away = place.ride is not None and place.ride.minutes >= 60
        is_all_day = place.note.when == "all_day" if place.note else place.categories[:1] == ("theme_park",)
        return is_far or is_a_ride_away or is_all_day

    def visit(self, stop: SketchStop) -> Visit | None:
        """The stop's visit, with its worth on this day. None if it is shut or usually shut."""
        if stop not in self._visits:
            frame, place = self.frame, stop.place
            visit = (
                None
                if is_usually_shut(place, frame.date)
                else visit_for(stop, frame.date, frame.city, self.rhythm)
            )
            self._days_out.update([id(place)] * self.is_day_out(place))
            self._visits[stop] = visit and replace(visit, worth=self._worth(stop, visit))
        return self._visits[stop]

    def _worth(self, stop: SketchStop, visit: Visit) -> float:
        frame, place = self.frame, stop.place
        ticket = self.spending.price_penalty(
            self.spending.local(price_of(place, frame.city, self.spending)[0])
        )
        is_essential = stop.wish or (place.note and place.note.rank == 1)
        length = (
            min(visit.usual + (place.ride.minutes if place.ride else 60 * self.is_day_out(place)), 480)
            / TYPICAL_VISIT
        ) ** 0.6
        worth = (
            visit.worth
            * max(length, 0.9 if is_essential else 0)
            / (1 + (1 if is_essential else 2.5) * ticket)
        )
        if not place.note and place.fame >= WORTH_A_JOURNEY and distance_km(frame.city, place) > DAY_TRIP_KM:
            worth *= FAME_IN_SPITE_OF_DISTANCE
        if any(serves(place, kind) for kind in self._themes):
            worth *= THEME_OF_THE_DAY
        if frame.is_wet and is_outdoor(place):
            worth *= WEIGHTS.in_the_rain
        if may_be_shut(place, frame.date):
            worth *= WEIGHTS.may_be_shut
        if self.is_day_out(place) and not (frame.is_whole and frame.stays_the_night):
            worth *= WEIGHTS.day_trip_with_luggage
        worth *= WITH_LUGGAGE if frame.departure else 1
        # Top sights go early in the stay, but not right after arriving. Day trips go later.
        is_too_soon = self.number == 0 and (self.is_day_out(place) or (frame.arrival and visit.usual >= 150))
        return float(worth * (TOO_SOON if is_too_soon else 1 - A_DAY_LATER * min(self.number, 4)))

    @cached_property
    def _themes(self) -> list[str]:
        wishes = (wish for wish in self.request.wishes if isinstance(wish, VisitWish) and not wish.place)
        return [wish.category for wish in wishes if wish.falls_on(self.request.start) == self.frame.date]

    def with_stop(self, stops: Stops, stop: SketchStop, may_oust: bool) -> Rated | None:
        """These stops with one more at its best position, if need be without the least of the others."""
        if (visit := self.visit(stop)) is None:
            return None
        movable = (s for s in stops if not s.wish or (self._is_due(stop) and not self._is_due(s)))
        lesser = [s for s in movable if stop.wish or self._worth_of(s) < visit.worth]
        lesser.sort(key=self._worth_of)
        trials = [stops]
        if may_oust and lesser:
            trials += [tuple(s for s in stops if s is not one) for one in lesser]
            trials += [tuple(s for s in stops if s not in lesser[:n]) for n in range(2, len(lesser) + 1)]
        best: Rated | None = None
        for kept in trials:
            for at in range(len(kept) + 1):
                order = (*kept[:at], stop, *kept[at:])
                if (value := self.rate(order)) is not None and (best is None or value > best[0]):
                    best = (value, order)
            if best and kept is stops and not self._is_strained(best[0], visit):
                break
        return best

    def _is_due(self, stop: SketchStop) -> bool:
        """Whether it was asked for on this very day, or is locked to an hour of it."""
        wish = stop.wish
        return wish is not None and (wish.falls_on(self.request.start) == self.frame.date or bool(wish.at))

    def refitted(self, stops: Stops) -> Rated:
        """The stops that improve this day, added best first."""
        best: Rated = (0.0, ())
        for stop in sorted(stops, key=lambda stop: -stop.pick.worth):
            rated = self.with_stop(best[1], stop, may_oust=False)
            best = rated if rated and (rated[0] > best[0] or not best[1]) else best
        return best

    def _is_strained(self, value: float, visit: Visit) -> bool:
        return value - self.value < 0.5 * visit.worth

    def _worth_of(self, stop: SketchStop) -> float:
        return visit.worth if (visit := self.visit(stop)) else 0.0

    @cached_property
    def _breaks(self) -> list[Break]:
        meals = filter(self.frame.has_time_for, self.frame.meals)
        breaks = [Break(m.early + 15, m.ideal + 25, m.latest - 20, m.minutes + TO_THE_TABLE) for m in meals]
        for item in self.frame.fixed:
            start = item.start.minutes
            breaks.append(Break(start, start - 10, start - 10, item.end.minutes - start, item.place, False))
        return sorted(breaks, key=lambda one: one.usual)

    def rate(self, stops: Sequence[SketchStop]) -> float | None:
        """What a day of these stops in this order is worth, or None if it cannot be done."""
        frame, rhythm = self.frame, self.rhythm
        visits = [visit for visit in map(self.visit, stops) if visit]
        if len(visits) < len(stops) or not self._may_share_a_day(visits):
            return None
        if not visits:
            return 0.0
        slots = self._run_through(visits)
        if slots is None or not self._keeps_the_pace(slots):
            return None
        to_the_bags = self.moves.between(visits[-1].place, frame.hotel) if frame.hotel else None
        value = 0.0
        moving = max(
            frame.way_back_minutes(visits[-1].place, self.moves), to_the_bags.minutes if to_the_bags else 0
        )
        kinds: list[object] = []
        for visit, move, start, minutes, _ in slots:
            kind = visit.place.categories[:1]
            again = WEIGHTS.same_kind_again ** kinds.count(kind) if visit.worth < 0.7 else 1
            value += again * visit.worth_at(start, min(visit.usual, int(minutes / BRISK) + 1))
            value += ASKED_FOR * visit.required
            kinds.append(kind)
            if move:
                moving += move.minutes
                value -= (
                    move.fare_penalty
                    + WEIGHTS.sketch_km * min(move.km, 12)
                    + WEIGHTS.ride * (move.mode != "walk" and move is not slots[0].move)
                )
        value += ON_ITS_DAY * sum(map(self._is_due, stops))
        value += sum(self.outing_order.get((id(a.place), id(b.place)), 0.0) for a, b in pairwise(visits))
        value += WEIGHTS.next_door * sum(
            bool(slot.move and slot.move.km <= NEXT_DOOR_KM) for slot in slots[1:]
        )
        if (
            frame.is_whole
            and 3 * moving > max(slots[-1].start + slots[-1].minutes + 30, AFTER_DINNER) - frame.free_from
        ):
            value -= WEIGHTS.long_on_the_road
        by_day = [slot.visit.usual for slot in slots if slot.start < BACK_IN_TOWN]
        due = frame.sights_due + (rhythm.fewest_sights - 2) * frame.is_whole
        value += WEIGHTS.sight_due * (due if sum(by_day) >= LONG_VISIT else min(due, len(by_day)))
        value += WEIGHTS.full_day * sqrt(
            min(1.0, sum(by_day) / (0.8 * rhythm.stamina))
        )  # so the days share alike
        waiting = sum(slot.wait for slot in slots)
        is_out_late = slots[-1].start + slots[-1].minutes > STROLL_FROM + 45
        value += WEIGHTS.evening_out * (is_out_late and not (rhythm.needs_rest or frame.departure))
        if len(visits) > 1:
            value -= WEIGHTS.minute_weary * max(
                0, sum(v.effort for v in visits) + moving // 2 - rhythm.stamina - 30
            )
        return value - WEIGHTS.sketch_minute_moving * moving - WEIGHTS.minute_waiting * min(waiting, 300) / 6

    def _may_share_a_day(self, visits: Sequence[Visit]) -> bool:
        """Whether the visits fit the party's pace, with any day trip first and to a single area."""
        has_the_day = any(visit.required and visit.part == "all_day" for visit in visits)
        if has_the_day and any(visit.part not in ("dusk", "night") for visit in visits[1:]):
            return False
        if len(visits) < 2 or all(visit.required for visit in visits):
            return True
        if (
            len(visits) > self.rhythm.most_stops
            or sum(v.effort for v in visits) > OVERLONG * self.rhythm.stamina
        ):
            return False
        out = [visit.place for visit in visits if id(visit.place) in self._days_out]
        return not out or (
            out[0] is visits[0].place and all(distance_km(out[0], p) <= ONE_TRIP_KM for p in out)
        )

    def _keeps_the_pace(self, slots: Sequence[Slot]) -> bool:
        first, spare = slots[0], sum(slot.visit.required for slot in slots)
        if id(first.visit.place) in self._days_out:
            if first.start > DAY_OUT_BY and not (first.visit.required or first.visit.part in LATE_PARTS):
                return False
            elsewhere = [s for s in slots if distance_km(s.visit.place, first.visit.place) > ONE_TRIP_KM]
            unasked = [slot for slot in elsewhere if not slot.visit.required]
            if len(unasked) > 1 or any(slot.start < BACK_IN_TOWN for slot in unasked):
                return False
        major = sum(not Visit.is_minor(slot.start, slot.visit.usual) for slot in slots)
        return major <= max(self.rhythm.most_sights, spare)

    def _run_through(self, visits: Sequence[Visit]) -> list[Slot] | None:
        frame, between, breaks = self.frame, self.moves.between, list(self._breaks)
        now, day_ends = frame.hours_for(visits, self.rhythm, self.moves)
        here = frame.leave_bags_at or frame.start
        if frame.leave_bags_at and (move := between(frame.start, frame.leave_bags_at)):
            now += move.minutes + BAG_MINUTES
        slots: list[Slot] = []
        for visit in visits:
            leave_by, waited = day_ends - frame.way_back_minutes(visit.place, self.moves), 0
            while True:
                slot = _slot(visit, between(here, visit.place), now, leave_by, visit is visits[-1])
                if slot is None or any(visit.precedes == earlier.visit.name for earlier in slots):
                    return None
                if not breaks or (slot := self._ahead_of(breaks, slot)):
                    break
                pause = breaks.pop(0)
                waited += max(0, pause.earliest - now)
                now, here = max(now, pause.earliest) + pause.minutes, pause.place or here
            slots.append(slot._replace(wait=(slot.wait + waited) // (1 if slots else 2)))
            now, here = slot.start + slot.minutes, visit.place
        home_by = day_ends - frame.way_back_minutes(here, self.moves)
        meals = (one for one in breaks if one.is_meal and one.usual + one.minutes <= home_by)
        return None if any(now + one.minutes > home_by for one in meals) else slots

    def _ahead_of(self, breaks: list[Break], slot: Slot) -> Slot | None:
        """The visit as it fits before the next break. Meals that are had inside leave the list."""
        visit, pause, end = slot.visit, breaks[0], slot.start + slot.minutes
        onward = self.moves.between(visit.place, pause.place) if pause.place else None
        room = pause.latest - (onward.minutes if onward else 0) - slot.start
        if slot.start >= pause.usual:
            return None
        if room >= slot.minutes:
            return slot
        if room >= max(visit.shortest, 0.85 * slot.minutes):
            return slot._replace(minutes=room)
        if pause.is_meal and visit.usual >= LONG_VISIT and slot.start + 45 <= pause.usual:
            inside = sum(1 for _ in takewhile(lambda one: one.is_meal and one.earliest < end, breaks))
            if inside == len(breaks) or end <= breaks[inside].latest:
                del breaks[:inside]
                return slot
        return None


def _slot(visit: Visit, move: Transfer | None, now: int, leave_by: int, is_last: bool) -> Slot | None:
    arrival = now + (move.minutes if move else 0)
    waits = is_last or visit.part == "night" or visit.best[0] - arrival <= LONGEST_WAIT
    for ready in (max(arrival, visit.best[0] * waits), arrival):
        for opens, closes in visit.windows:
            start = max(ready, opens)
            minutes = min(max(visit.shortest, int(BRISK * visit.usual)), min(closes, leave_by) - start)
            if minutes >= visit.shortest and start <= visit.latest_start:
                return Slot(visit, move, start, minutes, start - arrival)
    return None
