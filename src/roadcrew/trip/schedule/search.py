"""Finds the best times, meals and rides for one day's visits, by a beam search through the day."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from heapq import nlargest
from itertools import takewhile

from roadcrew.trip.schedule.dining import Dining, Sitting
from roadcrew.trip.schedule.frame import Frame
from roadcrew.trip.schedule.moves import Moves
from roadcrew.trip.schedule.rhythm import BAG_MINUTES, Rhythm, tidy
from roadcrew.trip.schedule.route import Route, Step
from roadcrew.trip.schedule.stepping import MISSED_APPOINTMENT, MISSED_MEAL, Stepper
from roadcrew.trip.schedule.visits import LONG_VISIT, Visit
from roadcrew.trip.schedule.weights import WEIGHTS
from roadcrew.world.geo import distance_km
from roadcrew.world.place import Place

TO_THE_TABLE = 15  # minutes
SHORTEST_REST = 60
WORTH_EATING_INSIDE = 0.8  # where less than this share of a long visit fits before the meal


@dataclass(frozen=True)
class DaySearch(Stepper):
    frame: Frame
    visits: Sequence[Visit]
    moves: Moves
    dining: Dining
    rhythm: Rhythm
    keeps_order: bool = False  # a visit may be skipped, but not made out of turn
    extras: Sequence[Sitting] = ()  # a breakfast, a tea or a snack, to be had if it is on the way
    beam: int = 3  # routes kept for each count of sights and meals

    def best(self) -> Route:
        """The best whole day. There always is one, though it may have flaws."""
        beam = list(self._openings())
        finished: list[Route] = []
        while beam:
            finished += map(self._finish, beam)
            rivals: dict[tuple[int, int, int], dict[object, Route]] = {}
            for route in beam:
                for longer in self._extensions(route):
                    alike = rivals.setdefault((longer.sights, longer.next_meal, longer.next_fixed), {})
                    key = (longer.seen, id(longer.at), longer.now // 45)
                    if key not in alike or self._promise(longer) > self._promise(alike[key]):
                        alike[key] = longer
            beam = [
                r for alike in rivals.values() for r in nlargest(self.beam, alike.values(), self._promise)
            ]
        return max(finished, key=lambda route: route.merit)

    def _promise(self, route: Route) -> float:
        """Ranks a partial route by its score, plus the time and the visits that it has left."""
        return route.merit - 0.001 * route.now + self._worth_ahead[route.next_visit]

    @cached_property
    def _worth_ahead(self) -> list[float]:
        worths = [visit.worth + WEIGHTS.required * visit.required for visit in self.visits]
        return [sum(worths[n:]) for n in range(len(worths) + 1)]

    def _openings(self) -> Iterator[Route]:
        frame = self.frame
        too_late = len(list(takewhile(frame.is_past, self._mealtimes)))
        start = Route(frame.start, frame.free_from, next_meal=too_late)
        if frame.leave_bags_at is None:
            yield start
            return
        # An arrival at mealtime may have to eat by the station, before the hotel.
        is_mealtime = any(meal.early + 30 <= frame.free_from <= meal.latest for meal in self._mealtimes)
        for route in (start, *self._meals(start, [frame.start] * is_mealtime)):
            yield self._errand(route, frame.leave_bags_at, BAG_MINUTES)
        if frame.fixed:  # there may be no time for the hotel
            yield replace(start, score=-WEIGHTS.sketched)

    def _extensions(self, route: Route) -> Iterator[Route]:
        left = [(n, visit) for n, visit in enumerate(self.visits) if visit.name not in route.seen]
        if self.keeps_order:
            left = [(n, visit) for n, visit in left if n >= route.next_visit]
        ahead = self._ahead(route)
        if route.next_fixed < len(self.frame.fixed):
            ahead = self.frame.fixed[route.next_fixed].place or ahead
            yield self._attend(route)
        meals = [fed for fed in self._meals(route, [route.at, ahead]) if self._is_in_time(fed)]
        yield from meals
        if not meals and route.next_meal == 0:
            # A lunch that cannot be had must not cost the rest of the day.
            missed = MISSED_MEAL * self.frame.has_time_for(self._mealtimes[0])
            yield replace(route, next_meal=1, flaws=route.flaws + missed)
        breaks = (self._eat(route, sitting, sitting.meal.early) for sitting in self.extras)
        is_done_for_now = all(
            max(v.best[0], v.windows[0][0]) >= 16 * 60 for _, v in left if v.windows and v.worth > 0
        )
        rest = self._rest(route) if is_done_for_now else None
        yield from (one for one in (*breaks, rest) if one and self._is_in_time(one))
        for n, visit in left:
            if visit.precedes and visit.precedes in route.seen:
                continue
            for not_before in {0, visit.best[0] * (visit.best[0] > route.now), visit.was_at or 0}:
                longer = self._see(route, visit, not_before)
                if longer and self._is_in_time(longer):
                    longer.next_visit = (n + 1) * self.keeps_order
                    yield longer

    def _ahead(self, route: Route) -> Place | None:
        """Where the day is likely to go next."""
        left = (visit.place for visit in self.visits[route.next_visit :] if visit.name not in route.seen)
        return next(left, self.frame.hotel)

    def _see(self, route: Route, visit: Visit, not_before: int) -> Route | None:
        move = self.moves.between(route.at, visit.place)
        arrival, last = route.now + (move.minutes if move else 0), self._must_leave(route, visit.place)
        for opens, closes in visit.windows:
            start = max(arrival, opens, not_before)
            until = self._before_the_meal(route, visit, start, min(closes, last), last)
            whole = min(visit.usual, min(closes, last) - start)
            enough = max(WORTH_EATING_INSIDE * whole, LONG_VISIT * (len(self.visits) == 1))
            eats_inside = visit.usual >= LONG_VISIT and until - start < min(whole, enough)
            minutes = whole if eats_inside else min(visit.usual, until - start)
            if minutes >= visit.shortest and start <= visit.latest_start:
                break
        else:
            return None
        is_major = not visit.is_minor(start, minutes)
        is_full = route.sights >= self.rhythm.most_stops
        if (is_full or (is_major and route.major_sights >= self.rhythm.most_sights)) and not visit.required:
            return None
        gain = visit.worth_at(start, minutes) + WEIGHTS.required * visit.required
        gain -= visit.shift_weight * _upset(start, visit.was_at)
        if route.sights:
            gain -= WEIGHTS.minute_weary * max(0, min(minutes, route.seeing + minutes - self.rhythm.stamina))
        step = Step(move, visit.place, start, start + minutes, visit, None, min(until, start + visit.longest))
        longer = self._with_meals_inside(route, step, gain) if eats_inside else self._take(route, step, gain)
        if longer:
            longer.seen |= {visit.name}
            longer.sights += 1
            longer.major_sights += is_major
            longer.seeing += minutes
        return longer

    def _before_the_meal(self, route: Route, visit: Visit, start: int, until: int, last: int) -> int:
        """By when a visit has to end for the next meal to be had."""
        if route.next_meal >= len(self._mealtimes) or not self.frame.has_time_for(
            meal := self._mealtimes[route.next_meal]
        ):
            return until
        unhurried = (
            meal.unhurried if last < meal.ideal else min(meal.unhurried, last - meal.minutes - TO_THE_TABLE)
        )
        in_full = min(start + visit.usual, meal.latest - TO_THE_TABLE) if unhurried == meal.unhurried else 0
        return min(until, max(unhurried, in_full, min(start + visit.shortest, meal.latest - 5)))

    def _with_meals_inside(self, route: Route, whole: Step, gain: float) -> Route | None:
        move, since, resumes = whole.move, whole.start, False
        for meal in self._mealtimes[route.next_meal :]:
            at = max(meal.ideal - 10 if meal.name == "lunch" else meal.early + 30, since + 45)
            sitting = self.dining.inside(whole.place, meal)
            if at > meal.latest or at + sitting.minutes + 30 > whole.end:
                break
            route = self._take(route, Step(move, whole.place, since, at, whole.visit, resumes=resumes), 0.0)
            route = route.then(Step(None, sitting.place, at, at + sitting.minutes, meal=sitting), 0.0)
            route.next_meal += 1
            move, since, resumes = None, route.now, True
        if not resumes:
            return None
        is_hungry = route.next_meal < len(self._mealtimes) and self.frame.has_time_for(
            self._mealtimes[route.next_meal]
        )
        end = min(whole.end, self._mealtimes[route.next_meal].unhurried) if is_hungry else whole.end
        return route.then(Step(None, whole.place, since, end, whole.visit, resumes=True), gain)

    def _meals(self, route: Route, spots: Sequence[Place | None]) -> Iterator[Route]:
        if route.next_meal >= len(self._mealtimes) or self.frame.is_past(self._mealtimes[route.next_meal]):
            return
        meal = self._mealtimes[route.next_meal]
        # People eat at the very start of the window only to make room for what follows.
        is_pressed = not route.sights or self._must_leave(route, route.at) < meal.ideal + 120
        earliest = meal.early if is_pressed else meal.early + 30
        is_rested = route.steps and route.steps[-1].is_rest
        times = {earliest, meal.ideal + 15} if is_rested else {earliest}
        is_back_from_afar = is_rested and any(step.place.ride for step in route.steps)
        if is_back_from_afar and meal.unhurried + meal.minutes + TO_THE_TABLE <= self.frame.free_until:
            times = {meal.unhurried}  # a day trip earns a longer rest
        if meal.name == "dinner" and self.keeps_order and route.next_visit < len(self.visits):
            later = self.visits[
                route.next_visit
            ]  # one long pause before dinner beats two short ones round it
            times.add(
                max(
                    earliest,
                    min(meal.ideal + 15, max(later.best[0], later.windows[0][0]) - meal.minutes - 20),
                )
            )
        for spot in filter(None, spots):
            tried = 0
            for sitting in self.dining.options(spot, meal, self.frame.date):
                tries = (self._eat(route, sitting, time) for time in {*times, sitting.was_at or earliest})
                for fed in filter(None, tries):
                    fed.next_meal += 1
                    tried += sitting.was_at is None
                    yield fed
                if tried == 2:
                    break

    def _eat(self, route: Route, sitting: Sitting, not_before: int) -> Route | None:
        if sitting.name in route.seen or sitting.dish in route.seen or sitting.meal.name in route.seen:
            return None
        move = self.moves.between(route.at, sitting.place)
        start = sitting.first_start(max(route.now + (move.minutes if move else 0), not_before))
        if start is None:
            return None
        step = Step(move, sitting.place, start, start + sitting.minutes, None, sitting)
        drawbacks = WEIGHTS.minute_off_mealtime * abs(start - sitting.meal.ideal)
        if route.at and (ahead := self._ahead(route)) and not sitting.was_at:
            km = (
                distance_km(route.at, sitting.place)
                + distance_km(sitting.place, ahead)
                - distance_km(route.at, ahead)
            )
            drawbacks += WEIGHTS.km_out_of_the_way * min(km, 6) / (2 if sitting.meal.name == "dinner" else 1)
        if sitting.place.food_note and self._is_visited_apart(route, sitting.place):
            drawbacks += WEIGHTS.there_twice
        kind = sitting.place.categories[:1]
        if kind and any(earlier.meal and earlier.place.categories[:1] == kind for earlier in route.steps):
            drawbacks += WEIGHTS.dish_again / 2
        fed = self._take(route, step, sitting.worth - drawbacks - _upset(start, sitting.was_at))
        fed.seen |= {sitting.name, sitting.dish, sitting.meal.name} - {""}
        return fed

    def _is_visited_apart(self, route: Route, market: Place) -> bool:
        """Whether it is a sight of the day too, and neither the last one nor the next."""
        twins = (n for n, visit in enumerate(self.visits) if visit.place.name == market.name)
        return self.keeps_order and any(not 0 <= route.next_visit - n <= 1 for n in twins)

    def _rest(self, route: Route) -> Route | None:
        """The route with an afternoon rest at the hotel, or None if there is no time for one."""
        hotel, until = self.frame.hotel, self._mealtimes[1].early + 30
        if not (hotel and self.frame.stays_the_night and route.next_meal == 1) or route.at is hotel:
            return None
        move = self.moves.between(route.at, hotel)
        start = route.now + (move.minutes if move else 0)
        if until - start < SHORTEST_REST:
            return None
        step = Step(move, hotel, start, until, may_last_until=self._mealtimes[1].latest, is_rest=True)
        return self._take(route, step, WEIGHTS.rest * (1 + self.rhythm.needs_rest))

    def _finish(self, route: Route) -> Route:
        frame = self.frame
        missed = MISSED_MEAL * sum(map(frame.has_time_for, self._mealtimes[route.next_meal :]))
        missed += 2 * MISSED_APPOINTMENT * (len(frame.fixed) - route.next_fixed)
        done = replace(route, next_meal=len(self._mealtimes), flaws=route.flaws + missed)
        # Someone who is already at the hotel, with the bags, has nothing to fetch.
        way_back = [stop for stop in frame.way_back if stop is not done.at]
        for stop in way_back:
            done = self._errand(done, stop, 0 if stop is way_back[-1] else BAG_MINUTES)
        if done.seeing < LONG_VISIT:
            due = frame.sights_due + (self.rhythm.fewest_sights - 2) * (frame.is_whole and not frame.fixed)
            done.flaws += max(0, due - done.sights)
        done.flaws += done.sights > self.rhythm.most_stops or done.major_sights > self.rhythm.most_sights
        if self._is_spent_on_the_road(done.steps):
            done.score -= WEIGHTS.long_on_the_road
            done.flaws += not self._is_a_day_trip(done.steps)
        if frame.departure:
            done.score -= WEIGHTS.minute_waiting * max(0, tidy(frame.free_until - done.now))
        return done

    def _is_a_day_trip(self, steps: Sequence[Step]) -> bool:
        """Whether the day goes far by choice, and spends at most half of itself on the way."""
        is_chosen = any(s.fixed or (s.visit and (s.visit.required or s.place.ride)) for s in steps)
        minutes = [step.move.minutes if step.move else 0 for step in steps]
        return is_chosen and 2 * sum(minutes) <= steps[-1].end - steps[0].start + minutes[0]

    def _is_spent_on_the_road(self, steps: Sequence[Step]) -> bool:
        """Whether moves take over a third of the day: with its journeys, or between them."""
        frame = self.frame
        stops = [n for n, step in enumerate(steps) if step.visit or step.meal or step.fixed]
        if not stops:
            return False
        minutes = [step.move.minutes if step.move else 0 for step in steps]
        set_out = frame.free_from if frame.arrival else steps[0].start - minutes[0]
        is_booked = any(item.wish for item in frame.after)  # so to leave early is only to wait
        until = max(steps[-1].end, frame.free_until * is_booked)
        if 3 * sum(minutes) > until - set_out + frame.journey_minutes:
            return True
        first, last = stops[0] + 1 if frame.arrival else 0, stops[-1] if frame.departure else len(steps) - 1
        set_out = steps[stops[0]].start if frame.arrival else set_out
        return 3 * sum(minutes[first : last + 1]) > max(4 * 60, steps[last].end - set_out)


def _upset(start: int, was_at: int | None) -> float:
    return 0.0 if was_at is None else WEIGHTS.minute_moved * abs(start - was_at)
