"""The steps that any way through a day takes: to an appointment, to the hotel, to the station."""

from dataclasses import replace
from functools import cached_property

from roadcrew.trip.schedule.frame import EARLY_FOR_APPOINTMENTS, Frame
from roadcrew.trip.schedule.moves import Moves, Transfer
from roadcrew.trip.schedule.rhythm import LONGEST_WAIT, Mealtime
from roadcrew.trip.schedule.route import Route, Step
from roadcrew.trip.schedule.weights import WEIGHTS
from roadcrew.world.place import Place

MISSED_MEAL, MISSED_APPOINTMENT = 3, 9  # flaws


class Stepper:
    frame: Frame
    moves: Moves

    @cached_property
    def _mealtimes(self) -> tuple[Mealtime, ...]:
        return self.frame.meals

    def _attend(self, route: Route) -> Route:
        """Adds the next fixed item to the route. Kept hours may begin late, but an appointment may not."""
        item = self.frame.fixed[route.next_fixed]
        place = item.place or route.at
        move = self.moves.between(route.at, place) if place else None
        start = max(item.start.minutes, route.now + (move.minutes if move else 0))
        is_late = start > item.start.minutes
        if start >= item.end.minutes or (is_late and self.frame.is_appointment(item)):
            return replace(route, next_fixed=route.next_fixed + 1, flaws=route.flaws + MISSED_APPOINTMENT)
        step = Step(move, place or self.frame.somewhere, start, item.end.minutes, fixed=item)
        after = self._past_meals(self._take(route, step, 0.0))
        after.at = place
        after.next_fixed += 1
        after.flaws += is_late
        return after

    def _errand(self, route: Route, place: Place, minutes: int, move: Transfer | None = None) -> Route:
        move = move or self.moves.between(route.at, place)
        move = move and move.leaving_at(route.now)
        start = route.now + (move.minutes if move else 0)
        return self._past_meals(self._take(route, Step(move, place, start, start + minutes), 0.0))

    def _past_meals(self, route: Route) -> Route:
        while (
            route.next_meal < len(self._mealtimes) and route.now > self._mealtimes[route.next_meal].latest - 5
        ):
            route.flaws += MISSED_MEAL * self.frame.has_time_for(self._mealtimes[route.next_meal])
            route.next_meal += 1
        return route

    def _take(self, route: Route, step: Step, gain: float) -> Route:
        wait = step.start - route.now
        if move := step.move:
            wait -= move.minutes
            gain -= WEIGHTS.ride * (move.mode != "walk")
            gain -= (
                move.fare_penalty
                + WEIGHTS.km_across_town * min(move.km, 10)
                + WEIGHTS.minute_moving * move.minutes
            )
        if route.steps:
            wait -= max(0, route.steps[-1].may_last_until - route.now)
        elif not self.frame.arrival:
            # A late start is no flaw, though it wastes the morning.
            gain -= WEIGHTS.minute_slept_in * max(0, wait - 30) * (2 if step.meal else 1)
            wait = 0
        longer = route.then(step, gain - WEIGHTS.minute_waiting * max(0, wait))
        longer.flaws += wait > LONGEST_WAIT and not step.fixed
        return longer

    def _must_leave(self, route: Route, place: Place | None) -> int:
        """The last minute at this place that leaves time for the next fixed item, or for the way back."""
        frame = self.frame
        if route.next_fixed == len(frame.fixed):
            return frame.free_until - frame.way_back_minutes(place, self.moves)
        item = frame.fixed[route.next_fixed]
        move = self.moves.between(place, item.place) if item.place else None
        early = EARLY_FOR_APPOINTMENTS * frame.is_appointment(item)
        return item.start.minutes - early - (move.minutes if move else 0)

    def _is_in_time(self, route: Route) -> bool:
        return route.now <= self._must_leave(route, route.at)
