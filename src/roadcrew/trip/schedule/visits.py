"""When, and for how long, a sight can be visited on a date."""

import datetime as dt
from dataclasses import dataclass

from roadcrew.trip.clock import DAY
from roadcrew.trip.research.shortlist import Pick
from roadcrew.trip.schedule.rhythm import Rhythm, tidy
from roadcrew.world.categories import is_night, is_outdoor, serves, visit_minutes
from roadcrew.world.hours import dusk, is_usually_shut, names_weekdays, usual_intervals
from roadcrew.world.names import name_key
from roadcrew.world.place import City, Place

ORDINARY_DAYTIME = (9 * 60, 17 * 60)
INDOOR_DAYTIME = (10 * 60, 17 * 60)
FAMOUS = 0.5  # even a famous square or bridge takes an hour, with the crowds
LANDMARK = 0.75  # fame: worth seeing, however many of its kind came before
CURTAIN_UP = 19 * 60
EVENING_ENDS = 22 * 60 + 30
SHUT_ON_MONDAYS = frozenset(("museum", "art", "science", "palace", "residence"))
UNLIT = ("tea", "nature", "mountain", "garden")
ALIVE_AFTER_DARK = ("nightlife", "food_street", "shopping", "old_street", "show", "modern")

Window = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Visit:
    place: Place
    name: str  # folded, so that two spellings are one sight
    windows: tuple[Window, ...]
    shortest: int
    usual: int
    longest: int
    worth: float
    suited: bool = False  # it serves an interest
    required: bool = False
    lights_on: int = 2 * DAY  # if it is livelier after dark
    latest_start: int = 2 * DAY
    keenness: int = 1  # how much it matters to be near `was_at`
    was_at: int | None = None  # its start in the version being revised


def visit_on(pick: Pick, date: dt.date, city: City, rhythm: Rhythm) -> Visit | None:
    """None if the sight is not open for long enough on that date."""
    place = pick.place
    floor, usual = visit_minutes(place)
    shortest = tidy(max(floor, 60 if place.fame >= FAMOUS and not place.note else 20))
    windows = tuple(w for w in _sensible_hours(place, date, city) if w[1] - w[0] >= shortest)
    if not windows:
        return None
    usual = max(shortest, tidy(usual * rhythm.linger, 15))
    return Visit(
        place,
        name_key(place.name),
        windows,
        shortest,
        usual,
        tidy(usual * 1.2),
        pick.worth,
        bool(pick.interests),
        lights_on=max(dusk(date, city), 18 * 60) if serves(place, "nightlife") else 2 * DAY,
    )


def may_be_shut(place: Place, date: dt.date) -> bool:
    """Most museums shut on Mondays, and many tables give daily hours with no closing day."""
    if place.note or names_weekdays(place.hours):
        return is_usually_shut(place, date)
    return date.weekday() == 0 and not SHUT_ON_MONDAYS.isdisjoint(place.categories)


def _sensible_hours(place: Place, date: dt.date, city: City) -> list[Window]:
    """The opening hours, cut to when there is something to see."""
    opening = usual_intervals(place, date, city)
    nightfall = dusk(date, city)
    if is_night(place):
        sensible = (nightfall, EVENING_ENDS + 30)
    elif place.categories[:1] == ("show",) and any(closes >= CURTAIN_UP + 120 for _, closes in opening or ()):
        sensible = (CURTAIN_UP, EVENING_ENDS)  # the daytime hours are the box office's
    elif opening is None:
        sensible = ORDINARY_DAYTIME if is_outdoor(place) else INDOOR_DAYTIME
    elif any(serves(place, kind) for kind in ALIVE_AFTER_DARK) and place.categories[0] not in UNLIT:
        always_open = any(closes - opens >= DAY - 1 for opens, closes in opening)
        sensible = (10 * 60 * always_open, EVENING_ENDS)
    elif any(closes - opens >= DAY - 1 for opens, closes in opening) and not is_outdoor(place):
        sensible = ORDINARY_DAYTIME  # no museum is really open all night
    elif is_outdoor(place) and "theme_park" not in place.categories:
        sensible = (0, max(nightfall, 16 * 60))
    else:
        sensible = (0, EVENING_ENDS)
    return [
        (tidy(max(opens, sensible[0])), min(closes, sensible[1]) // 5 * 5)
        for opens, closes in (((0, DAY),) if opening is None else opening)
    ]
