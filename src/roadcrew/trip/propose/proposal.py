"""Turns the local expert's answer into a sketch, with what the brief does not allow left out."""

import datetime as dt
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from math import isfinite

from roadcrew.trip.brief import Request, brief_of
from roadcrew.trip.brief.wishes import (
    Cap,
    EatWish,
    InterestWish,
    OtherWish,
    RoomWish,
    TransportWish,
    VisitWish,
)
from roadcrew.trip.grounding import is_boilerplate
from roadcrew.trip.propose.agenda import Agenda
from roadcrew.trip.propose.answer import Proposal, ProposedDay, ProposedStop
from roadcrew.trip.propose.by_code import Bans, is_allowed, sketch_of, sketchers
from roadcrew.trip.propose.places import (
    LONGEST_NAME,
    LONGEST_NOTE,
    believable_price,
    from_outside,
    known,
    printable,
    unlisted,
)
from roadcrew.trip.propose.sketcher import WORTH_ROOM, Sketcher
from roadcrew.trip.research.shortlist import Pick
from roadcrew.trip.schedule import Solver
from roadcrew.trip.schedule.following import FIRST_OUT
from roadcrew.trip.schedule.sketch import Misfit, Sketch, SketchDay, SketchStop, TimedStop
from roadcrew.trip.words import Words
from roadcrew.world.categories import serves, visit_minutes
from roadcrew.world.clock import DAY
from roadcrew.world.names import name_key
from roadcrew.world.place import EXPERT, Place

MOST_STOPS = 14  # of a day's answer; the rest is not looked at
LONGEST_TITLE = 60
USUAL_MEAL = 60  # minutes
HOTEL, STATION = "hotel", "station"  # as the prompt has them spelt
CLAIMABLE = VisitWish | EatWish | InterestWish | OtherWish
TIME = re.compile(r"([0-2]?\d):([0-5]\d)")


@dataclass
class Adoption:
    """A proposal as a sketch, with what could not be kept of it."""

    sketch: Sketch = field(default_factory=lambda: Sketch({}))
    sketchers: list[Sketcher] = field(default_factory=list)
    misfits: list[Misfit] = field(default_factory=list)
    unknown: defaultdict[dt.date, list[str]] = field(default_factory=lambda: defaultdict(list))
    missing: list[Place] = field(default_factory=list)  # asked for, and put in by code


def minutes_of(time: str) -> int | None:
    """A time as minutes since midnight. Times just after midnight count as the end of the day."""
    if not (match := TIME.fullmatch(time.strip())):
        return None
    minutes = int(match[1]) * 60 + int(match[2])
    return minutes + DAY * (minutes < FIRST_OUT)


def is_personal(request: Request) -> bool:
    """Whether the request has wishes that a ranking by fame would not serve."""
    wishes = (
        wish for wish in brief_of(request).wishes if not isinstance(wish, Cap | TransportWish | RoomWish)
    )
    return any(wishes) or bool(request.doubts or request.children or request.seniors)


def adopted(
    proposal: Proposal, solver: Solver, untimed: Collection[dt.date] = (), bans: Bans = ()
) -> Adoption:
    """The proposal as a sketch, with any missing wish added.

    Code times the days that it changes, and those that are `untimed`.
    """
    request, words = solver.request, Words(solver.request.language)
    by_date = {
        request.start + dt.timedelta(d.day - 1): d for d in proposal.days if 0 < d.day <= len(request.dates)
    }
    adoption = Adoption(sketchers=list(sketchers(solver, bans)))
    timed: dict[dt.date, SketchDay] = {}
    vetoes: dict[str, str] = {}
    for sketcher in adoption.sketchers:
        reader = DayReader(sketcher, request, adoption)
        for agenda in (agenda for agenda in sketcher.agendas if agenda.frame.date in by_date):
            date = agenda.frame.date
            stops = list(reader.stops(by_date[date], agenda))
            is_timed = date not in untimed and all(stop.start >= 0 for stop in stops if stop.place)
            adoption.misfits += sketcher.adopt(
                agenda, [s.sight for s in stops if s.sight], is_trusted=is_timed
            )
            kept = tuple(stop for stop in stops if stop.sight is None or stop.sight in agenda.stops)
            agenda.title = printable(by_date[date].title, words, LONGEST_TITLE) * (len(kept) == len(stops))
            if is_timed and kept:
                last_leg = _to_the_terminal(by_date[date]), by_date[date].takes_bags
                timed[date] = SketchDay(agenda.stops, agenda.title, kept, *last_leg)
        skipped = (
            (known(ProposedStop(place=v.place), "sight", sketcher.shortlist, words), v)
            for v in proposal.skip[:20]
        )
        vetoed = [(place, why) for place, veto in skipped if place and (why := printable(veto.why, words))]
        vetoes |= {place.key: why for place, why in vetoed}
        sketcher.vetoed = {name_key(place.name) for place, _ in vetoed}
        adoption.missing += [stop.place for stop in sketcher.left() if stop.wish]
        _complete(sketcher, by_date, timed)
    sketch = sketch_of(adoption.sketchers)
    intact = {date: day for date, day in timed.items() if day.stops == sketch.days[date].stops}
    adoption.sketch = replace(sketch, days={**sketch.days, **intact}, vetoes=vetoes)
    return adoption


def _complete(sketcher: Sketcher, proposed: Collection[dt.date], timed: Collection[dt.date]) -> None:
    before = {agenda: set(agenda.stops) for agenda in sketcher.agendas}
    sketcher.fill([agenda for agenda in sketcher.agendas if agenda.frame.date not in proposed])
    for agenda, stops in before.items():
        if agenda.frame.date not in timed and agenda.is_thin:
            sketcher.add_singles([agenda], may_oust=False)
        if not stops <= set(agenda.stops):
            agenda.title = ""


def _to_the_terminal(day: ProposedDay) -> TimedStop | None:
    stop = next((stop for stop in day.stops if stop.place == STATION), None)
    return TimedStop(0, 0, by=stop.by, line=_plain(stop.line, LONGEST_NAME)) if stop else None


def _plain(text: str, longest: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= longest and not is_boilerplate(text) else ""


class DayReader:
    """Finds the place of each stop that is proposed for one stay."""

    def __init__(self, sketcher: Sketcher, request: Request, adoption: Adoption) -> None:
        self._sketcher, self._request, self._adoption = sketcher, request, adoption
        self._shortlist, self._words = sketcher.shortlist, Words(request.language)
        self._used: set[str] = set()  # the names of sights, and of places to eat
        located = {wish.id for pick in sketcher.shortlist.sights for wish in pick.asked}
        # Only for these is the expert's word taken that a stop meets them.
        claimable = (wish for wish in brief_of(request).wishes if isinstance(wish, CLAIMABLE))
        self._open_wishes = {wish.id for wish in claimable} - located

    def stops(self, day: ProposedDay, agenda: Agenda) -> Iterator[TimedStop]:
        """A proposed day's stops. A start of -1 means that the time could not be read."""
        frame, here = agenda.frame, agenda.frame.start or agenda.frame.somewhere
        for proposed in (stop for stop in day.stops[:MOST_STOPS] if stop.place != STATION):
            start = minutes_of(proposed.at)
            if start and any(item.start.minutes <= start < item.end.minutes for item in frame.fixed):
                continue
            stop = TimedStop(
                -1 if start is None else start,
                max(0, proposed.minutes),
                by=proposed.by,
                line=_plain(proposed.line, LONGEST_NAME),
                tip=printable(proposed.note, self._words),
                reduced=tuple(Decimal(str(one)) for one in proposed.reduced[:50] if isfinite(one)),
                book=_plain(proposed.book, LONGEST_NOTE),
                price=believable_price(proposed, frame.city),
                wish=proposed.wish if proposed.wish in self._open_wishes else "",
            )
            if proposed.meal:
                place = self._eatery(proposed, here, frame.date)
                stop = replace(stop, place=place, course=proposed.meal, minutes=stop.minutes or USUAL_MEAL)
            elif proposed.place.strip().casefold() != HOTEL:
                if (sight := self._sight(proposed, frame.date)) is None:
                    continue
                minutes = stop.minutes or visit_minutes(sight.place)[1]
                stop = replace(stop, place=sight.place, sight=sight, minutes=minutes)
            here = stop.place or frame.hotel or here
            is_described = stop.place and stop.tip in stop.place.descriptions.values()
            yield replace(stop, tip="") if is_described else stop

    def _sight(self, proposed: ProposedStop, date: dt.date) -> SketchStop | None:
        place = known(proposed, "sight", self._shortlist, self._words)
        if place and proposed.outside and is_allowed(place, self._request):
            place = from_outside(place, proposed, self._words)
        if place is None and is_personal(self._request):
            place = unlisted(proposed, self._shortlist, self._words)
        if place is None:
            self._adoption.unknown[date].append(proposed.place[:LONGEST_NAME])
            return None
        own = [stop for stop in self._sketcher.stops if stop.place is place]
        is_out_of_season = not own and any(pick.place is place for pick in self._shortlist.sights)
        if not own and (is_out_of_season or not is_allowed(place, self._request)):
            self._adoption.misfits.append(Misfit(date, place, "unwanted"))
            return None
        own = own or [SketchStop(Pick(place, WORTH_ROOM))]
        stop = next((one for one in own if one.name not in self._used), own[0])
        self._used.add(stop.name)
        return replace(stop, pick=replace(stop.pick, worth=max(WORTH_ROOM, stop.pick.worth)))

    def _eatery(self, proposed: ProposedStop, here: Place, date: dt.date) -> Place:
        """The proposed restaurant, or its neighbourhood if it is unknown, ruled out or already used."""
        shortlist, words = self._shortlist, self._words
        place = known(proposed, "food", shortlist, words)
        if not (place and all(serves(place, diet) for diet in self._request.diets)):
            place = unlisted(proposed, shortlist, words) or place
        dishes = tuple(
            one for one in proposed.dishes[:3] if len(one) <= LONGEST_NAME and not is_boilerplate(one)
        )
        if (
            place
            and f"eat:{name_key(place.name)}" not in self._used
            and self._suits(place.but(dishes=dishes), date)
        ):
            self._used.add(f"eat:{name_key(place.name)}")
            return place.but(dishes=dishes or place.dishes)
        area = words.area("food", place or known(proposed, "sight", shortlist, words) or here)
        why = "" if place and place.source == EXPERT else printable(proposed.note, words)
        told = area.but(
            dishes=dishes,
            descriptions={words.language: why} if why else {},
        )
        return told if self._suits(told, date) else area

    def _suits(self, place: Place, date: dt.date) -> bool:
        is_banned = any(
            most == 0 and kind.date in (None, date) and kind.is_met_by(place)
            for kind, most in self._shortlist.food_limits
        )
        return not is_banned and (place.standing == "area" or is_allowed(place, self._request))
