"""Finds the best order of visits and meals for one day.

A beam search walks the day forwards. Scores are in units of the day's main sight, which is worth 1.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from heapq import nlargest

from roadcrew.trip.schedule.dining import Dining, Sitting
from roadcrew.trip.schedule.frame import Frame
from roadcrew.trip.schedule.moves import Move, Moves
from roadcrew.trip.schedule.rhythm import BAG_MINUTES, LONGEST_WAIT, MEALS, Mealtime, Rhythm, tidy
from roadcrew.trip.schedule.visits import LANDMARK, Visit
from roadcrew.world.place import Place

BEAM = 4  # routes kept for each count of sights and meals
MINUTE_MOVING = 0.005
KM_ACROSS_TOWN = 0.025  # a taxi makes a zigzag quick, but not sensible
MINUTE_WAITING = 0.003
MINUTE_SLEPT_IN = 0.005
MINUTE_MOVED = 0.005  # from where a revision found it
MINUTE_WEARY = 0.004
MINUTE_OFF_MEALTIME = 0.0015
AFTER_DARK = 0.7  # for seeing lit up what is known for its lights
NEXT_DOOR = 0.25  # or it would need a journey of its own, another day
SAME_AGAIN = 0.7  # what a second museum is worth, after the first of the day
FLAW = 10.0  # breaking one of the checker's rules outweighs any sight
MISSED_MEAL = 3  # flaws
REQUIRED = 25.0
OFF_INTEREST = 1.5
TO_THE_TABLE = 15  # minutes


@dataclass(frozen=True, slots=True)
class Step:
    """A move, then what is done on arrival. With no visit and no meal, the bags are left or fetched."""

    move: Move | None
    place: Place
    start: int
    end: int
    visit: Visit | None = None
    meal: Sitting | None = None
    may_last_until: int = 0


@dataclass(slots=True)
class Route:
    at: Place | None
    now: int
    steps: tuple[Step, ...] = ()
    score: float = 0.0
    flaws: int = 0
    next_meal: int = 0  # an index into MEALS
    seen: frozenset[str] = frozenset()  # the names of sights and restaurants, folded
    sights: int = 0
    suited: int = 0  # sights that serve an interest
    seeing: int = 0  # minutes

    @property
    def merit(self) -> float:
        return self.score - FLAW * self.flaws


@dataclass(frozen=True)
class DaySearch:
    frame: Frame
    visits: Sequence[Visit]  # the main sight first
    moves: Moves
    dining: Dining
    rhythm: Rhythm
    interest_lead: int | None = None  # suited sights minus others on other days; None if it is no matter

    beam: int = BEAM

    def best(self) -> Route:
        """The best whole day. There always is one, though it may have flaws."""
        beam = list(self._openings())
        finished: list[Route] = []
        while beam:
            finished += map(self._finish, beam)
            rivals: dict[tuple[int, int], dict[object, Route]] = {}
            for route in beam:
                for longer in self._extensions(route):
                    alike = rivals.setdefault((longer.sights, longer.next_meal), {})
                    key = (longer.seen, id(longer.at))
                    if key not in alike or self._promise(longer) > self._promise(alike[key]):
                        alike[key] = longer
            beam = [
                r for alike in rivals.values() for r in nlargest(self.beam, alike.values(), self._promise)
            ]
        return max(finished, key=lambda route: route.merit)

    @staticmethod
    def _promise(route: Route) -> float:
        """Of two routes as good so far, the one with more of the day left is better."""
        return route.merit - 0.001 * route.now

    def _openings(self) -> Iterator[Route]:
        frame = self.frame
        too_late = sum(frame.free_from > meal.latest - 10 for meal in MEALS)
        start = Route(frame.start, frame.free_from, next_meal=too_late)
        if frame.leave_bags_at is None:
            yield start
            return
        # An arrival at mealtime may have to eat by the station, before the hotel.
        is_mealtime = any(meal.earliest + 30 <= frame.free_from <= meal.latest for meal in MEALS)
        for route in (start, *self._meals(start, [frame.start] * is_mealtime)):
            yield self._errand(route, frame.leave_bags_at, BAG_MINUTES)

    def _extensions(self, route: Route) -> Iterator[Route]:
        main = self.visits[0] if self.visits else None
        ahead = main.place if main and main.name not in route.seen else self.frame.hotel
        meals = [fed for fed in self._meals(route, [route.at, ahead]) if self._can_get_back(fed)]
        yield from meals
        if not meals and route.next_meal == 0:
            # A lunch that cannot be had must not cost the rest of the day.
            yield replace(route, next_meal=1, flaws=route.flaws + MISSED_MEAL * self._has_time_for(MEALS[0]))
        for visit in self.visits:
            if visit.name not in route.seen and (route.sights < self.rhythm.most_sights or visit.required):
                for not_before in {0, visit.was_at or 0}:
                    longer = self._see(route, visit, not_before)
                    if longer and self._can_get_back(longer):
                        yield longer

    def _see(self, route: Route, visit: Visit, not_before: int) -> Route | None:
        move = self.moves.between(route.at, visit.place)
        arrival = route.now + (move.minutes if move else 0)
        for opens, closes in visit.windows:
            start = max(arrival, opens, not_before)
            until = min(closes, self.frame.free_until - self._way_back(visit.place))
            if route.next_meal < len(MEALS) and self._has_time_for(meal := MEALS[route.next_meal]):
                then_home = self.frame.free_until - self._way_back(visit.place) - meal.minutes - TO_THE_TABLE
                unhurried = min(meal.unhurried, then_home)
                until = min(until, max(unhurried, min(start + visit.shortest, meal.latest - 5)))
            minutes = min(visit.usual, until - start)
            if minutes >= visit.shortest and start <= visit.latest_start:
                break
        else:
            return None
        step = Step(move, visit.place, start, start + minutes, visit, None, min(until, start + visit.longest))
        alike = sum(s.place.categories[:1] == visit.place.categories[:1] for s in route.steps if s.visit)
        sameness = SAME_AGAIN ** (alike / 3 if visit.place.fame >= LANDMARK else alike)
        gain = visit.worth * sameness * (0.25 + 0.75 * minutes / visit.usual) + REQUIRED * visit.required
        gain += (
            AFTER_DARK
            * max(0.0, min(1.0, visit.worth))
            * (step.end > visit.lights_on + 30 and not visit.was_at)
        )
        gain += NEXT_DOOR * bool(
            move and move.km < 0.6 and route.steps and route.steps[-1].visit and visit.worth > 0.2
        )
        gain -= visit.keenness * _upset(start, visit.was_at)
        gain -= MINUTE_WEARY * max(0, min(minutes, route.seeing + minutes - self.rhythm.stamina))
        longer = self._take(route, step, gain, visit.name)
        longer.sights += 1
        longer.suited += visit.suited
        longer.seeing += minutes
        return longer

    def _meals(self, route: Route, spots: Sequence[Place | None]) -> Iterator[Route]:
        if route.next_meal >= len(MEALS):
            return
        meal = MEALS[route.next_meal]
        for spot in spots:
            if spot is None:
                continue
            for sitting in self.dining.options(spot, meal, self.frame.date):
                earliest = self._earliest(meal, route)
                tries = (self._eat(route, sitting, time) for time in {earliest, sitting.was_at or earliest})
                fed = list(filter(None, tries))
                yield from fed
                if fed and sitting.was_at is None:
                    break

    def _eat(self, route: Route, sitting: Sitting, not_before: int) -> Route | None:
        move = self.moves.between(route.at, sitting.place)
        start = sitting.first_start(max(route.now + (move.minutes if move else 0), not_before))
        if start is None or (sitting.name and sitting.name in route.seen):
            return None
        step = Step(move, sitting.place, start, start + sitting.minutes, None, sitting)
        off_time = MINUTE_OFF_MEALTIME * abs(start - sitting.meal.ideal) + _upset(start, sitting.was_at)
        fed = self._take(route, step, sitting.worth - off_time, sitting.name)
        fed.next_meal += 1
        return fed

    def _earliest(self, meal: Mealtime, route: Route) -> int:
        """People eat at the very start of the window only to make room for what follows."""
        pressed = not route.sights or self.frame.free_until < meal.ideal + 150
        return meal.earliest if pressed else meal.earliest + 30

    def _errand(self, route: Route, place: Place, minutes: int) -> Route:
        move = self.moves.between(route.at, place)
        start = route.now + (move.minutes if move else 0)
        after = self._take(route, Step(move, place, start, start + minutes), 0.0, "")
        while after.next_meal < len(MEALS) and after.now > MEALS[after.next_meal].latest - 5:
            after.flaws += MISSED_MEAL * self._has_time_for(MEALS[after.next_meal])
            after.next_meal += 1
        return after

    def _take(self, route: Route, step: Step, gain: float, name: str) -> Route:
        moving, bother = (0, 0.0)
        if move := step.move:
            moving, bother = move.minutes, move.bother + KM_ACROSS_TOWN * min(move.km, 10)
        wait = step.start - route.now - moving
        if route.steps:
            wait -= max(0, route.steps[-1].may_last_until - route.now)
        elif not self.frame.arrival:
            # A late start is no flaw, though it wastes the morning.
            gain -= MINUTE_SLEPT_IN * max(0, wait - 30)
            wait = 0
        wait = max(0, wait)
        return Route(
            step.place,
            step.end,
            (*route.steps, step),
            route.score + gain - bother - MINUTE_MOVING * moving - MINUTE_WAITING * wait,
            route.flaws + (wait > LONGEST_WAIT),
            route.next_meal,
            route.seen | {name},
            route.sights,
            route.suited,
            route.seeing,
        )

    def _way_back(self, place: Place | None) -> int:
        minutes = 0
        for stop in self.frame.way_back:
            move = self.moves.between(place, stop)
            minutes += move.minutes if move else 0
            place = stop
        return minutes + BAG_MINUTES * max(0, len(self.frame.way_back) - 1)

    def _can_get_back(self, route: Route) -> bool:
        return route.now + self._way_back(route.at) <= self.frame.free_until

    def _has_time_for(self, meal: Mealtime) -> bool:
        return self.frame.free_from <= meal.latest - 10 and self.frame.free_until >= meal.earliest + 60

    def _finish(self, route: Route) -> Route:
        frame = self.frame
        missed = sum(map(self._has_time_for, MEALS[route.next_meal :]))
        done = replace(route, next_meal=len(MEALS), flaws=route.flaws + MISSED_MEAL * missed)
        # Someone who is already at the hotel, with the bags, has nothing to fetch.
        way_back = [stop for stop in frame.way_back if stop is not done.at]
        for stop in way_back:
            done = self._errand(done, stop, 0 if stop is way_back[-1] else BAG_MINUTES)
        if done.seeing < 240:
            due = frame.sights_due + (self.rhythm.fewest_sights - 2) * frame.is_whole
            done.flaws += max(0, due - done.sights)
        done.flaws += self._is_spent_on_the_road(done.steps) + (done.sights > self.rhythm.most_sights)
        if frame.departure:
            done.score -= MINUTE_WAITING * max(0, tidy(frame.free_until - done.now))
        if self.interest_lead is not None:
            done.score -= OFF_INTEREST * max(0, done.sights - 2 * done.suited - self.interest_lead)
        return done

    def _is_spent_on_the_road(self, steps: Sequence[Step]) -> bool:
        """Whether moves take over a third of the day: with its journeys, or between them."""
        frame = self.frame
        stops = [n for n, step in enumerate(steps) if step.visit or step.meal]
        if not stops:
            return False
        minutes = [step.move.minutes if step.move else 0 for step in steps]
        set_out = frame.free_from if frame.arrival else steps[0].start - minutes[0]
        if 3 * sum(minutes) > steps[-1].end - set_out + frame.journey_minutes:
            return True
        first, last = stops[0] + 1 if frame.arrival else 0, stops[-1] if frame.departure else len(steps) - 1
        set_out = steps[stops[0]].start if frame.arrival else set_out
        return 3 * sum(minutes[first : last + 1]) > max(4 * 60, steps[last].end - set_out)


def _upset(start: int, was_at: int | None) -> float:
    return 0.0 if was_at is None else MINUTE_MOVED * abs(start - was_at)
