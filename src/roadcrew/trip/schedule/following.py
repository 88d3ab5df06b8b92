"""Walks through a day that the local expert has timed, keeping to its times where the facts allow."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from roadcrew.trip.schedule.dining import Dining, Sitting
from roadcrew.trip.schedule.frame import Frame
from roadcrew.trip.schedule.moves import Moves, Transfer
from roadcrew.trip.schedule.rhythm import BAG_MINUTES, EXTRA_COURSES, Mealtime, Rhythm, tidy
from roadcrew.trip.schedule.route import Route, Step
from roadcrew.trip.schedule.sketch import SketchDay, SketchStop, TimedStop
from roadcrew.trip.schedule.stepping import Stepper
from roadcrew.trip.schedule.visits import LONG_VISIT, Window, visit_for
from roadcrew.world.categories import is_night, visit_minutes
from roadcrew.world.clock import DAY
from roadcrew.world.hours import dusk, open_intervals, usual_intervals
from roadcrew.world.place import Place

FIRST_OUT, LAST_IN = 4 * 60, DAY + 2 * 60
LONGEST_WAIT_TO_OPEN, LONGEST_WAY_OUT = 75, 150  # minutes
CUT_TO = 0.7  # of its length: a stop that begins late is cut short, to get the day back on time
QUICKEST_LINE, SLOWEST_RIDE = 0.75, 1.6  # of the estimate
LINGER, TO_ONES_SEAT = 45, 15
SHORTEST_MEAL, LONGEST_MEAL = 30, 180
SHORTEST_REST = 30


@dataclass(frozen=True)
class Follower(Stepper):
    frame: Frame
    day: SketchDay
    moves: Moves
    dining: Dining
    rhythm: Rhythm

    def route(self) -> Route:
        """The day's route in the expert's order, without any stop that cannot be made."""
        frame, stops = self.frame, list(self.day.timed)
        home = stops.pop() if stops and stops[-1].place is None else None
        if frame.leave_bags_at and not self.day.takes_the_bags and all(stop.place for stop in stops):
            stops.insert(0, TimedStop(0, BAG_MINUTES, by=home.by if home and not stops else None))
        route = Route(frame.start, frame.free_from)
        for stop in stops:
            route = self._after_fixed(route, stop.start)
            if stop.place is None:
                route = self._at_the_hotel(route, stop)
            elif stop.sight:
                route = self._see(route, stop, stop.sight)
            elif stop.course not in route.seen:
                route = self._eat(route, stop, stop.place)
        route = self._after_fixed(route, 2 * DAY)
        way_back = [place for place in frame.way_back if place is not route.at]
        for place in way_back:
            advice = home if place is frame.hotel else self.day.to_the_terminal
            move = self._move(route, place, advice)
            route = self._errand(route, place, BAG_MINUTES * (place is not way_back[-1]), move)
        return route

    def _after_fixed(self, route: Route, time: int) -> Route:
        fixed = self.frame.fixed
        while route.next_fixed < len(fixed) and fixed[route.next_fixed].start.minutes <= time:
            route = self._attend(route)
        return route

    def _move(self, route: Route, place: Place, stop: TimedStop | None) -> Transfer | None:
        if stop and stop.by and route.at and route.at is not place:
            move = self.moves.as_advised(route.at, place, stop.by, stop.line)
            return move and _in_the_time_allowed(move, stop.start - route.now if route.steps else 0)
        return self.moves.between(route.at, place)

    def _at_the_hotel(self, route: Route, stop: TimedStop) -> Route:
        hotel = self.frame.hotel
        if hotel is None or (route.at is hotel and not route.steps):
            return route
        after, move = route, self._move(route, hotel, stop)
        if self.frame.leave_bags_at and all(step.place is not hotel for step in route.steps):
            after, move = self._errand(route, hotel, BAG_MINUTES, move), None
        start = after.now + (move.minutes if move else 0)
        end = min(max(stop.start + stop.minutes, start), self._must_leave(after, hotel))
        if end - start >= SHORTEST_REST:
            after = after.then(Step(move, hotel, start, end, may_last_until=2 * DAY, is_rest=True), 0.0)
        return after if self._is_in_time(after) else route

    def _see(self, route: Route, stop: TimedStop, sight: SketchStop) -> Route:
        frame, place, wish = self.frame, sight.place, sight.wish
        visit = visit_for(sight, frame.date, frame.city, self.rhythm)
        if visit is None:
            return route
        floor, usual = visit_minutes(place)
        windows = usual_intervals(place, frame.date, frame.city) or visit.windows
        wanted, minutes = stop.start, min(max(floor, stop.minutes), max(3 * usual, LONG_VISIT))
        if wish and wish.at:
            windows, wanted = visit.windows, min(max(wanted, visit.best[0]), visit.latest_start)
        if wish and (wish.minutes or wish.part == "all_day"):
            minutes = visit.usual if wish.minutes else max(minutes, visit.shortest)
        if is_night(place):
            wanted = max(wanted, tidy(dusk(frame.date, frame.city)))
        step = self._fitted(route, stop, place, windows, wanted, floor, minutes)
        if step is None or (wish and wish.at and step.start > visit.latest_start):
            return route
        step.visit = replace(visit, wish=visit.wish or stop.wish)
        step.may_last_until = min(step.may_last_until, step.start + max(3 * usual, LONG_VISIT))
        for part in self._round_its_meals(step, route):
            route = route.then(part, 0.0, part.meal.meal.name if part.meal else visit.name)
        return route

    def _round_its_meals(self, whole: Step, route: Route) -> Iterator[Step]:
        """A long visit is broken by each meal that the day does not have outside it."""
        outside = {stop.course for stop in self.day.timed if stop.start >= whole.end - LINGER} | route.seen
        for meal in self.frame.meals:
            sitting, at = self.dining.inside(whole.place, meal), max(meal.ideal - 10, whole.start + 45)
            if meal.name not in outside and at <= meal.latest and at + sitting.minutes + 30 <= whole.end:
                yield replace(whole, end=at, may_last_until=0)
                told = next((one for one in self.day.timed if one.course == meal.name), TimedStop(0, 0))
                place = _as_told(sitting.place, told.place)
                yield Step(
                    None, place, at, at + sitting.minutes, meal=sitting, tip=told.tip, price=told.price
                )
                whole = replace(
                    whole, move=None, start=at + sitting.minutes, resumes=True, tip="", book="", queues=0
                )
        yield whole

    def _eat(self, route: Route, stop: TimedStop, place: Place) -> Route:
        """Adds a meal to the route. If the restaurant is shut then, the meal is in its area."""
        meal = next(one for one in (*self.frame.meals, *EXTRA_COURSES) if one.name == stop.course)
        is_main = meal in self.frame.meals
        wanted = max(stop.start, meal.earliest if is_main else 0)
        minutes = min(max(stop.minutes, SHORTEST_MEAL), LONGEST_MEAL)
        hours = open_intervals(place.hours, self.frame.date, self.frame.city)
        for where, windows, tip in (
            (place, _kitchen_hours(meal) if hours is None else hours, stop.tip),
            (self.dining.area(place), _kitchen_hours(meal), ""),
        ):
            if step := self._fitted(route, stop, where, windows, wanted, SHORTEST_MEAL, minutes):
                step.book = stop.book * (where is place)
                step.meal, step.tip = Sitting(where, "", meal, (), minutes, 0.0, wish=stop.wish), tip
                step.may_last_until = min(step.may_last_until, step.end + 15, step.start + LONGEST_MEAL)
                return route.then(step, 0.0, meal.name * is_main)
        return route

    def _fitted(
        self,
        route: Route,
        stop: TimedStop,
        place: Place,
        windows: Sequence[Window],
        wanted: int,
        shortest: int,
        minutes: int,
    ) -> Step | None:
        move = self._move(route, place, stop)
        early = TO_ONES_SEAT * bool(stop.sight and place.categories[:1] in (("show",), ("cruise",)))
        arrival = route.now + (move.minutes if move else 0) + early
        for opens, closes in windows:
            last = min(closes, self._must_leave(route, place)) // 5 * 5
            start = tidy(max(arrival, opens, min(wanted, last - minutes)))
            queues = max(early, opens - max(arrival - early, wanted)) if stop.sight else 0
            end = min(
                last, max(wanted + minutes, start + tidy(max(shortest, CUT_TO * minutes))), start + minutes
            )
            if (
                end - start >= shortest
                and opens <= max(arrival, wanted) + LONGEST_WAIT_TO_OPEN
                and wanted < closes
            ):
                return Step(
                    move,
                    place,
                    start,
                    end,
                    may_last_until=min(last, closes - LINGER, end + LINGER),
                    tip=stop.tip,
                    price=stop.price,
                    queues=queues,
                    book=stop.book,
                    reduced=stop.reduced,
                )
        return None


def widened(frame: Frame, day: SketchDay) -> Frame:
    """The frame with all hours that no journey takes, since the expert sets the day's start and end."""
    begins = frame.free_from
    if not (frame.arrival or frame.before or frame.leave_bags_at):
        first = min((stop.start for stop in day.timed if stop.place), default=DAY)
        begins = max(frame.rested_by, min(begins, first - LONGEST_WAY_OUT))
    return replace(
        frame,
        free_from=begins,
        free_until=frame.free_until if frame.departure or frame.after else LAST_IN,
        way_back=frame.way_back[-1:] if frame.departure and day.takes_the_bags else frame.way_back,
    )


def _in_the_time_allowed(move: Transfer, minutes: int) -> Transfer:
    """The ride with the expert's duration, if ours is only an estimate and theirs is plausible."""
    if move.mode == "walk" or move.routed or move.stretches is not tuple:
        return move
    least = move.minutes * (QUICKEST_LINE if move.via else 1)
    return (
        replace(move, minutes=minutes // 5 * 5)
        if tidy(least) <= minutes <= SLOWEST_RIDE * move.minutes
        else move
    )


def _as_told(inside: Place, told: Place | None) -> Place:
    """A meal inside a sight, with what the expert said of it."""
    named = {"name": told.name, "names": told.names} if told and told.standing != "area" else {}
    return inside.but(dishes=told.dishes, descriptions=told.descriptions, **named) if told else inside


def _kitchen_hours(meal: Mealtime) -> tuple[Window, ...]:
    """The hours assumed for a restaurant that no source gives any for."""
    if meal.name == "breakfast":
        return ((7 * 60, 10 * 60 + 30),)
    return ((10 * 60 + 30, DAY + 60 if meal.name == "snack" else max(22 * 60, meal.latest + 120)),)
