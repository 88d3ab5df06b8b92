"""The shape of a day. Times are minutes since midnight."""

import datetime as dt
from functools import cache
from typing import NamedTuple

from roadcrew.trip.brief import Pace, Request
from roadcrew.trip.brief.wishes import PaceWish
from roadcrew.trip.research.party import Party
from roadcrew.world.hours import meal_delays
from roadcrew.world.notes import Course

BAG_MINUTES = 15
LONGEST_WAIT = 105
BEDTIME = 21 * 60
SHORT_STOP = 60  # minutes


class Mealtime(NamedTuple):
    name: Course
    earliest: int  # that a traveller may ask for
    early: int  # that the solver chooses, and only to make room for what follows
    ideal: int
    unhurried: int  # a visit is cut short rather than run past this
    latest: int
    minutes: int

    def delayed(self, minutes: int) -> "Mealtime":
        times = (self.early, self.ideal, self.unhurried, self.latest)
        early, ideal, unhurried, latest = (time + minutes for time in times)
        return self._replace(early=early, ideal=ideal, unhurried=unhurried, latest=latest)


LUNCH = Mealtime("lunch", 11 * 60, 11 * 60, 12 * 60 + 10, 12 * 60 + 50, 13 * 60 + 30, 60)
DINNER = Mealtime("dinner", 17 * 60, 17 * 60, 18 * 60 + 15, 19 * 60 + 15, 20 * 60, 75)
EXTRA_COURSES = (
    Mealtime("breakfast", 7 * 60, 7 * 60, 8 * 60, 9 * 60, 9 * 60 + 45, 30),
    Mealtime("tea", 14 * 60 + 15, 14 * 60 + 15, 15 * 60 + 15, 16 * 60, 16 * 60 + 15, 45),
    Mealtime("snack", 14 * 60 + 45, 14 * 60 + 45, 15 * 60 + 45, 16 * 60, 16 * 60 + 30, 30),
)


@cache
def meals_in(country: str) -> tuple[Mealtime, ...]:
    """Lunch and dinner, at the hours that locals keep."""
    return tuple(meal.delayed(meal_delays(country)[meal.name]) for meal in (LUNCH, DINNER))


class Rhythm(NamedTuple):
    set_out: int
    back_by: int
    fewest_sights: int  # in a whole day, unless they take four hours
    most_sights: int  # not counting short stops and evening strolls
    most_stops: int  # counting them
    stamina: int  # minutes of sightseeing before it begins to tire
    linger: float  # scales the usual length of a visit
    early_start: int  # for a long or a distant sight, or one that is best at opening
    needs_rest: bool = False


RHYTHMS: dict[Pace, Rhythm] = {
    "relaxed": Rhythm(9 * 60, 21 * 60, 2, 3, 3, 330, 1.1, 8 * 60 + 15),
    "normal": Rhythm(8 * 60 + 30, 21 * 60 + 45, 2, 4, 6, 450, 1.0, 8 * 60),
    "packed": Rhythm(8 * 60, 22 * 60 + 30, 3, 6, 6, 630, 0.9, 7 * 60 + 30),
}


def rhythm_of(request: Request, date: dt.date | None = None) -> Rhythm:
    own = (
        w for w in request.wishes if isinstance(w, PaceWish) and date and w.falls_on(request.start) == date
    )
    pace = next((wish.pace for wish in own), request.pace)
    rhythm, party = RHYTHMS[pace], Party.of(request)
    if request.children and pace != "packed":
        rhythm = rhythm._replace(
            back_by=min(rhythm.back_by, BEDTIME),
            most_stops=min(rhythm.most_stops, 5),
            stamina=min(rhythm.stamina, 400),
        )
    if party.tires_easily and pace != "packed":
        stamina, stops = min(rhythm.stamina, 360), min(rhythm.most_stops, 4)
        rhythm = rhythm._replace(stamina=stamina, most_stops=stops, needs_rest=True)
    if request.not_before is None:
        return rhythm
    earliest = min(request.not_before.minutes, LUNCH.unhurried)
    return rhythm._replace(
        set_out=max(rhythm.set_out, earliest), early_start=max(rhythm.early_start, earliest)
    )


def tidy(minutes: float, step: int = 5) -> int:
    """Rounds minutes up, since no estimate is exact and round times are easier to follow."""
    return int(-(-minutes // step) * step)
