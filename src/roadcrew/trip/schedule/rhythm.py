"""The shape of a day. Times are minutes since midnight."""

from typing import Literal, NamedTuple

from roadcrew.trip.brief import Pace, Request

BAG_MINUTES = 15
LONGEST_WAIT = 105
BEDTIME = 21 * 60


class Mealtime(NamedTuple):
    name: Literal["lunch", "dinner"]
    earliest: int
    ideal: int
    unhurried: int  # a visit is cut short rather than run past this
    latest: int
    minutes: int


MEALS = (
    Mealtime("lunch", 11 * 60, 12 * 60 + 10, 12 * 60 + 50, 13 * 60 + 30, 60),
    Mealtime("dinner", 17 * 60, 18 * 60 + 15, 19 * 60 + 15, 20 * 60, 75),
)


class Rhythm(NamedTuple):
    set_out: int
    back_by: int
    fewest_sights: int  # in a whole day, unless they take four hours
    most_sights: int
    stamina: int  # minutes of sightseeing before it begins to tire
    linger: float  # scales the usual length of a visit
    early_start: int = 8 * 60  # for a long or a distant sight


RHYTHMS: dict[Pace, Rhythm] = {
    "relaxed": Rhythm(9 * 60, 21 * 60, 2, 3, 5 * 60, 1.15),
    "normal": Rhythm(8 * 60 + 30, 21 * 60 + 45, 2, 4, 7 * 60, 1.0),
    "packed": Rhythm(8 * 60, 22 * 60 + 30, 3, 6, 10 * 60, 0.75),
}


def rhythm_of(request: Request) -> Rhythm:
    rhythm = RHYTHMS[request.pace]
    if request.children and request.pace != "packed":
        rhythm = rhythm._replace(back_by=min(rhythm.back_by, BEDTIME))
    if request.not_before is None:
        return rhythm
    earliest = min(request.not_before.minutes, MEALS[0].unhurried)
    return rhythm._replace(
        set_out=max(rhythm.set_out, earliest), early_start=max(rhythm.early_start, earliest)
    )


def tidy(minutes: float, step: int = 5) -> int:
    """Rounded up: no estimate is good to the minute, and round times are easier to follow."""
    return int(-(-minutes // step) * step)
