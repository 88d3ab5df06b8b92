"""When, and for how long, a sight can be visited on a date."""

import datetime as dt
from dataclasses import dataclass, replace

from roadcrew.trip.research.shortlist import Pick
from roadcrew.trip.schedule.rhythm import SHORT_STOP, Rhythm, tidy
from roadcrew.trip.schedule.sketch import SketchStop
from roadcrew.trip.schedule.weights import WEIGHTS
from roadcrew.world.categories import is_night, is_outdoor, serves, visit_minutes
from roadcrew.world.clock import DAY
from roadcrew.world.geo import distance_km
from roadcrew.world.hours import dusk, is_usually_shut, names_weekdays, open_intervals, usual_intervals
from roadcrew.world.notes import DayPart
from roadcrew.world.place import City, Place

ORDINARY_DAYTIME = (9 * 60, 17 * 60)
INDOOR_DAYTIME = (10 * 60, 17 * 60)
FAMOUS = 0.5  # even a famous square or bridge takes an hour, with the crowds
CURTAIN_UP = 19 * 60
LATEST_NIGHTFALL = 20 * 60 + 15  # under a later sun, the evening starts all the same
EVENING_ENDS = 22 * 60 + 30
WHOLE_DAY_BY = 11 * 60  # a visit that begins later is not for the whole day
STROLL_FROM = 18 * 60
FURTHEST_KM = 130  # unless the notes know a way
LONG_VISIT = 4 * 60  # a meal may be had inside
SHUT_ON_MONDAYS = frozenset(("museum", "art", "science", "palace", "residence"))
UNLIT = ("tea", "nature", "mountain", "garden")
OPEN_LATE = ("nightlife", "food_street")
ALIVE_AFTER_DARK = (*OPEN_LATE, "shopping", "old_street", "show", "modern")

Window = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Visit:
    place: Place
    name: str  # folded, so that two spellings are one sight
    windows: tuple[Window, ...]
    shortest: int
    usual: int  # with any meal that is had inside
    longest: int
    worth: float
    required: bool = False
    part: DayPart | None = None
    best: Window = (0, 2 * DAY)  # when it should start
    timing_penalty: float = 0.0  # the share of its worth that is lost two hours away from `best`
    latest_start: int = 2 * DAY
    precedes: str = ""  # the name of a visit that may only come later
    wish: str = ""  # its id
    shift_weight: int = 1  # how much it matters to be near `was_at`
    was_at: int | None = None  # its start in the version being revised

    def worth_at(self, start: int, minutes: int) -> float:
        off = max(0, self.best[0] - start, start - self.best[1])
        timing = 1 - self.timing_penalty * min(1.0, 0.3 + off / 170) if off else 1.0
        return self.worth * timing * (1 - 1.3 * (1 - minutes / self.usual) ** 2)

    @property
    def effort(self) -> int:
        """How tiring the visit is, in minutes. An evening visit counts half."""
        return self.usual // 2 if self.part in ("dusk", "night") else self.usual

    @staticmethod
    def is_minor(start: int, minutes: int) -> bool:
        """Whether it is a short stop or an evening stroll, of which a day holds more."""
        return minutes <= SHORT_STOP or start >= STROLL_FROM


def visit_on(pick: Pick, date: dt.date, city: City, rhythm: Rhythm) -> Visit | None:
    """The visit on that date, or None if the sight is not open for long enough."""
    return visit_for(SketchStop(pick), date, city, rhythm)


def visit_for(stop: SketchStop, date: dt.date, city: City, rhythm: Rhythm) -> Visit | None:
    """The visit for a sketched stop. A time from a wish is binding, and any other is a preference."""
    place, wish = stop.place, stop.wish
    own_part = _own_part(place)
    part = (wish and wish.part) or stop.part or own_part
    is_timed = bool(wish and (wish.at or (wish.part and part != "all_day")))
    shortest, usual = _lengths(stop, part, rhythm)
    hours = _sensible_hours(place, date, city, part, is_exact=bool(wish and wish.at))
    windows = tuple((opens, closes) for opens, closes in hours if closes - opens >= shortest)
    if not windows or (distance_km(city, place) > FURTHEST_KM and not place.ride):
        return None
    usual = min(usual, max(closes - opens for opens, closes in windows))
    is_performed = place.categories[:1] in (("show",), ("cruise",))
    visit = Visit(
        place,
        stop.name,
        windows,
        usual if is_performed and place.note else shortest,
        usual,
        usual if is_performed else usual + min(15, usual // 20 * 5),
        stop.pick.worth,
        required=wish is not None,
        part=part,
        precedes=stop.pick.precedes,
        wish=next((one.id for one in (*stop.pick.tickets, wish) if one), ""),
    )
    if wish and wish.part == "all_day":
        visit = replace(visit, latest_start=max(WHOLE_DAY_BY, windows[0][0]))
    if wish and wish.at:
        first = last = wish.at.minutes
    elif part:
        first, last = _best_start(part, visit, dusk(date, city), rhythm, is_timed)
    else:
        return visit
    is_for_the_lights = place.note and place.note.when == part == "night" and not wish
    if is_timed or is_for_the_lights:
        windows = tuple((max(opens, first), closes) for opens, closes in windows if opens <= last)
        windows = tuple((opens, closes) for opens, closes in windows if closes - opens >= visit.shortest)
        return replace(visit, windows=windows, best=(first, last), latest_start=last) if windows else None
    timing_penalty = {"night": WEIGHTS.not_at_night, "opening": WEIGHTS.not_at_opening}.get(part or "")
    is_known = timing_penalty and place.note and place.note.when == part
    return replace(
        visit,
        best=(first, last),
        timing_penalty=timing_penalty if timing_penalty and is_known else WEIGHTS.not_at_its_best,
    )


def may_be_shut(place: Place, date: dt.date) -> bool:
    """Whether this is a usual closing day. With no weekdays or note to go by, museums shut on Mondays."""
    if place.note or names_weekdays(place.hours):
        return is_usually_shut(place, date)
    return date.weekday() == 0 and not SHUT_ON_MONDAYS.isdisjoint(place.categories)


def _own_part(place: Place) -> DayPart | None:
    if place.note:
        return place.note.when
    if place.categories[:1] == ("theme_park",):
        return "all_day"
    is_lit = serves(place, "nightlife") and place.categories[0] not in UNLIT
    return "night" if is_night(place) or is_lit else None


def _lengths(stop: SketchStop, part: DayPart | None, rhythm: Rhythm) -> tuple[int, int]:
    place = stop.place
    floor, usual = visit_minutes(place)
    is_a_glance = place.note and not (place.price and place.price.amount)  # nobody buys a ticket for one
    shortest = tidy(max(floor, min(usual if is_a_glance else 60, 60) if place.fame >= FAMOUS else 20))
    if stop.wish and stop.wish.minutes:
        return (max(tidy(floor), tidy(stop.wish.minutes)),) * 2
    if stop.minutes:
        return shortest, max(shortest, tidy(min(stop.minutes, 1.6 * usual)))
    if part == "all_day":
        stays_till_it_shuts = stop.wish and place.categories[:1] == ("theme_park",)
        return shortest, max(shortest, 13 * 60 if stays_till_it_shuts else min(max(usual, 7 * 60), 2 * usual))
    return shortest, max(shortest, tidy(usual * rhythm.linger))


def _best_start(part: DayPart, visit: Visit, nightfall: int, rhythm: Rhythm, is_wished: bool) -> Window:
    opens, last_entry = visit.windows[0][0], visit.windows[-1][1] - visit.usual
    dark = tidy(min(nightfall, LATEST_NIGHTFALL))
    match part:
        case "dawn" if is_wished:
            return max(opens, 6 * 60), max(opens, 6 * 60 + 45)
        case "dawn" | "opening" | "all_day":
            return opens, max(opens + 30, rhythm.early_start + 75)
        case "morning":
            return opens, max(opens + 60, 10 * 60 + 30, rhythm.set_out + 45)
        case "afternoon":
            return min(12 * 60 + 30, last_entry), 16 * 60 + 30
        case "dusk":  # the light goes during the visit, unless the gates shut first
            return min(dark - visit.usual + 15, last_entry), dark + 10
    return min(dark, last_entry), EVENING_ENDS


def _sensible_hours(
    place: Place, date: dt.date, city: City, part: DayPart | None, is_exact: bool
) -> list[Window]:
    """The opening hours, cut to the times of day at which the sight is worth seeing."""
    opening, nightfall = usual_intervals(place, date, city), dusk(date, city)
    is_always_open = any(closes - opens >= DAY - 1 for opens, closes in opening or ())
    is_a_show = place.categories[:1] == ("show",)
    noted = open_intervals(place.note.usual_hours, date, city) if place.note else None
    if is_night(place):
        sensible = (max(nightfall, noted[0][0] if noted else 0), EVENING_ENDS + 30)
    elif opening is None:
        daytime = ORDINARY_DAYTIME if is_outdoor(place) else INDOOR_DAYTIME
        is_late = any(serves(place, kind) for kind in OPEN_LATE)
        sensible = (
            8 * 60 if is_exact else daytime[0],
            EVENING_ENDS if is_late else daytime[1] + 60 * is_exact,
        )
    elif is_exact:
        sensible = (0, DAY)
    elif noted and (is_a_show or is_always_open) and _meets(noted[0], opening):
        sensible = noted[0]
    elif is_a_show and any(closes >= CURTAIN_UP + 120 for _, closes in opening):
        sensible = (CURTAIN_UP, EVENING_ENDS)  # the daytime hours are the box office's
    elif part in ("dawn", "dusk", "night"):
        sensible = (0, EVENING_ENDS)
    elif any(serves(place, kind) for kind in ALIVE_AFTER_DARK) and place.categories[0] not in UNLIT:
        sensible = ((9 if place.note else 10) * 60 * is_always_open, EVENING_ENDS)
    elif is_always_open and not is_outdoor(place):
        sensible = ORDINARY_DAYTIME  # no museum is really open all night
    elif is_outdoor(place) and "theme_park" not in place.categories:
        sensible = (0, max(nightfall, 16 * 60))
    else:
        sensible = (0, EVENING_ENDS)
    return [
        (tidy(max(opens, sensible[0])), min(closes, sensible[1]) // 5 * 5)
        for opens, closes in (((0, DAY),) if opening is None else opening)
    ]


def _meets(window: Window, opening: tuple[Window, ...]) -> bool:
    return any(opens <= window[0] and window[1] <= closes + 1 for opens, closes in opening)
