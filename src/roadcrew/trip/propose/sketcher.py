"""Shares a city's sights among the days of a stay: whole outings first, then single sights where they fit."""

import datetime as dt
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from roadcrew.trip.brief import Request
from roadcrew.trip.propose.agenda import Agenda, Rated, Stops
from roadcrew.trip.research.shortlist import Pick
from roadcrew.trip.schedule.sketch import Misfit, SketchDay, SketchStop
from roadcrew.trip.schedule.solver import StayLayout
from roadcrew.trip.schedule.weights import WEIGHTS
from roadcrew.world.geo import distance_km
from roadcrew.world.place import Place

WORTH_ROOM = 0.55  # a sight worth this may take the place of lesser ones
WALKING_DISTANCE_KM = 1.5
MOST_IN_A_CLUSTER = 4
CANDIDATES_A_DAY = 7
SINGLES_REACH_KM = 7  # a lesser sight is tried only on a day that comes this near
LEAST_GAIN, WORTH_A_STOP = 0.02, 0.1
SAME_TRIP_KM = 20


@dataclass(frozen=True, eq=False)
class Group:
    """Sights that go together: an outing of the notes, or neighbours."""

    stops: Stops
    title: str = ""


class Sketcher:
    def __init__(
        self, request: Request, layout: StayLayout, bans: Collection[tuple[dt.date, str]] = ()
    ) -> None:
        shortlist = self.shortlist = layout.shortlist
        self._request, self._bans = request, bans
        self._outings = shortlist.survey.notes.outings if shortlist.survey.notes else ()
        evenings = {id for outing in self._outings if outing.length == "evening" for id in outing.stops}
        evenings -= {id for outing in self._outings if outing.length != "evening" for id in outing.stops}
        self.stops = [stop for pick in shortlist.sights if pick.worth for stop in _stops_of(pick, evenings)]
        self._noted = {stop.place.note.id: stop for stop in reversed(self.stops) if stop.place.note}
        order = dict(self._outing_order())
        self.agendas = [
            Agenda(frame, request, layout.base.moves, layout.spending, order, n)
            for n, frame in enumerate(layout.frames)
        ]
        self.vetoed: Collection[str] = ()  # the names of stops
        self._any_day: set[SketchStop] = set()  # wished for on a day that cannot have them

    def days(self) -> dict[dt.date, SketchDay]:
        return {agenda.frame.date: SketchDay(agenda.stops, agenda.title) for agenda in self.agendas}

    def left(self) -> list[SketchStop]:
        placed = {stop.name for agenda in self.agendas for stop in agenda.stops}
        return [s for s in self.stops if s.name not in placed and (s.wish or s.name not in self.vetoed)]

    def fill(self, empty: Sequence[Agenda]) -> None:
        """Fills these days. A wish may go to any day."""
        groups = self._groups()
        self._place(groups, empty)
        self._swap_days(empty)
        self.add_wishes()
        self._move_stops(empty)
        self.add_singles(empty, may_oust=True)
        for agenda in empty:
            agenda.title = _title(agenda, groups)

    def adopt(self, agenda: Agenda, stops: Sequence[SketchStop], is_trusted: bool = False) -> list[Misfit]:
        """Gives a day someone else's stops, in their order if it works. Returns those that it cannot keep.

        Stops that are trusted have been timed before, so only the solver may find them too many.
        """
        date, kept, misfits = agenda.frame.date, list[SketchStop](), []
        for stop in stops:
            if any(
                stop.name == other.name for day in (kept, *(a.stops for a in self.agendas)) for other in day
            ):
                misfits.append(Misfit(date, stop.place, "twice"))
            elif agenda.visit(stop) is None:
                misfits.append(Misfit(date, stop.place, "shut"))
            elif not self.admits(stop, agenda, tuple(kept), is_adopted=True):
                misfits.append(Misfit(date, stop.place, "other_day" if stop.wish else "unwanted"))
            else:
                kept.append(stop)
        if (value := agenda.rate(kept)) is not None or is_trusted:
            agenda.value, agenda.stops = value or 0.0, tuple(kept)
            return misfits
        agenda.outing_order = {**agenda.outing_order, **dict(_in_turn([stop.place for stop in kept]))}
        for stop in sorted(kept, key=lambda stop: -stop.pick.worth):
            if rated := agenda.with_stop(agenda.stops, stop, may_oust=False):
                agenda.value, agenda.stops = rated
            else:
                is_full = len(agenda.stops) >= agenda.rhythm.most_sights
                misfits.append(Misfit(date, stop.place, "too_many" if is_full else "no_time"))
        return misfits

    def add_wishes(self) -> None:
        """Adds each wished sight, on another day if its own has no room. The checker reports that."""
        tried: set[SketchStop] = set()
        while stop := next((one for one in self.left() if one.wish and one not in tried), None):
            tried.add(stop)  # It may oust another wish, which then takes its turn.
            if not self.add(stop, self.agendas, may_oust=True):
                self._any_day.add(stop)
                self.add(stop, self.agendas, may_oust=True)

    def add_singles(self, agendas: Sequence[Agenda], may_oust: bool) -> None:
        for stop in self.left()[: CANDIDATES_A_DAY * len(self.agendas) + 10]:
            is_major = stop.pick.worth >= WORTH_ROOM
            near = [agenda for agenda in agendas if is_major or _passes_by(agenda, stop)]
            self.add(stop, near, may_oust and is_major, WORTH_A_STOP)

    def add(
        self, stop: SketchStop, agendas: Sequence[Agenda], may_oust: bool, least_gain: float = LEAST_GAIN
    ) -> bool:
        """Adds the stop to the day that gains most by it, if any does."""
        days = (agenda for agenda in agendas if self.admits(stop, agenda))
        offers = [(rated, one) for one in days if (rated := one.with_stop(one.stops, stop, may_oust))]
        rated, agenda = max(offers, key=lambda offer: offer[0][0] - offer[1].value, default=(None, None))
        if rated and agenda and rated[0] > agenda.value + least_gain:
            agenda.value, agenda.stops = rated
            return True
        return False

    def admits(
        self, stop: SketchStop, agenda: Agenda, beside: Stops | None = None, is_adopted: bool = False
    ) -> bool:
        """Whether the wishes, and what the other days have, allow it on this day."""
        date, beside = agenda.frame.date, agenda.stops if beside is None else beside
        others = [(one.frame.date, s) for one in self.agendas if one is not agenda for s in one.stops]
        for day, other in others:
            if (stop.pick.precedes == other.name and day < date) or (
                other.pick.precedes == stop.name and day > date
            ):
                return False
        if (date, stop.place.key) in self._bans:
            return False
        if stop.wish:
            return stop in self._any_day or stop.wish.falls_on(self._request.start) in (None, date)
        planned = [*(other.place for _, other in others), *(other.place for other in beside)]
        wished = [s.place for s in self.stops if s.wish and all(s.place is not place for place in planned)]
        if not self.shortlist.admits(stop.pick, date, [*planned, *wished]):
            return False
        if is_adopted or not agenda.is_day_out(stop.place):
            return True
        out = [(day, other) for day, other in others if agenda.is_day_out(other.place)]
        is_been_there = any(distance_km(other.place, stop.place) < SAME_TRIP_KM / 4 for _, other in out)
        return not is_been_there and len({day for day, _ in out}) < max(1, len(self.agendas) // 2)

    def _place(self, groups: Sequence[Group], agendas: Sequence[Agenda]) -> None:
        """Repeatedly puts the group that gains most on the day that other groups need least."""
        offers: dict[tuple[Group, Agenda], Rated] = {}
        stale = [(group, agenda) for group in groups for agenda in agendas]
        while groups and agendas:
            left = set(self.left())
            offers |= {(group, agenda): self._offer(group, agenda, left) for group, agenda in stale}
            gains = {pair: rated[0] - pair[1].value for pair, rated in offers.items()}
            (group, _), most = max(gains.items(), key=lambda entry: entry[1])
            if most <= LEAST_GAIN:
                return
            as_good = [a for a in agendas if gains[group, a] >= max(most - WEIGHTS.as_good_a_day, most * 0.8)]
            agenda = min(
                as_good, key=lambda a: round(sum(min(3, gains[g, a]) for g in groups) / len(groups), 1)
            )
            before, offer = agenda.stops, offers[group, agenda]
            if offer != (
                fresh := self._offer(group, agenda, left)
            ):  # another day has changed what is allowed
                offers[group, agenda], stale = fresh, []
                continue
            agenda.value, agenda.stops = offer
            moved = set(before) ^ set(agenda.stops)
            stale = [(g, a) for g in groups for a in agendas if a is agenda or not moved.isdisjoint(g.stops)]

    def _swap_days(self, agendas: Sequence[Agenda]) -> None:
        """Two days of different hours or weather trade their stops, if that is better."""
        for one, other in combinations(agendas, 2):
            is_alike = all(a.frame.is_whole and not (a.frame.is_wet or a.frame.fixed) for a in (one, other))
            if is_alike and one.frame.stays_the_night == other.frame.stays_the_night:
                continue
            was = (one.value, one.stops), (other.value, other.stops)
            first, second = one.refitted(other.stops), other.refitted(one.stops)
            if first[0] + second[0] > one.value + other.value + LEAST_GAIN:
                (one.value, one.stops), (other.value, other.stops) = first, second
                if not all(self._still_admits(agenda) for agenda in (one, other)):
                    (one.value, one.stops), (other.value, other.stops) = was

    def _still_admits(self, agenda: Agenda) -> bool:
        return all(self.admits(stop, agenda, _without(agenda.stops, stop), True) for stop in agenda.stops)

    def _move_stops(self, agendas: Sequence[Agenda]) -> None:
        """A stop goes to another day, or to another turn in its own, if that is better."""
        for agenda, stop in [(one, stop) for one in agendas for stop in one.stops]:
            was, rest = (agenda.value, agenda.stops), _without(agenda.stops, stop)
            if stop not in agenda.stops or (value := agenda.rate(rest)) is None:
                continue
            agenda.value, agenda.stops = value, rest
            is_major = stop.pick.worth >= WORTH_ROOM
            near = [one for one in agendas if one is agenda or _comes_near(one, stop)]
            if was[0] > value and not self.add(stop, near, is_major, least_gain=was[0] - value + 0.05):
                agenda.value, agenda.stops = was

    def _offer(self, group: Group, agenda: Agenda, left: Collection[SketchStop]) -> Rated:
        """The day with those of the group's stops that improve it. A far outing is rated as a whole."""
        best = current = (agenda.value, agenda.stops)
        for n, stop in enumerate(sorted((s for s in group.stops if s in left), key=lambda s: -s.pick.worth)):
            may_oust = bool(stop.wish) or stop.pick.worth >= WORTH_ROOM
            rated = (
                agenda.with_stop(current[1], stop, may_oust)
                if self.admits(stop, agenda, current[1])
                else None
            )
            if rated and (n == 0 or rated[0] > current[0]):
                current = rated
                best = max(best, current, key=lambda one: one[0])
            elif n == 0 and agenda.stops:
                break
        return best

    def _groups(self) -> list[Group]:
        language = self._request.language
        groups = [
            Group(
                stops,
                outing.text(language)
                if outing.length != "evening" and len(stops) == len(outing.stops)
                else "",
            )
            for outing in self._outings
            if (stops := tuple(self._noted[id] for id in outing.stops if id in self._noted))
        ]
        grouped = {stop for group in groups for stop in group.stops}
        best = self.stops[: CANDIDATES_A_DAY * len(self.agendas)]
        loose = [s for s in best if s not in grouped and (s.pick.worth >= WORTH_ROOM or not self._outings)]
        while loose and len(groups) < len(self._outings) + 3 * len(self.agendas) + 3:
            near = [s for s in loose if distance_km(s.place, loose[0].place) <= WALKING_DISTANCE_KM]
            groups.append(Group(tuple(near[:MOST_IN_A_CLUSTER])))
            loose = [stop for stop in loose if stop not in groups[-1].stops]
        return groups

    def _outing_order(self) -> Iterator[tuple[tuple[int, int], float]]:
        for outing in reversed(self._outings):
            yield from _in_turn([self._noted[id].place for id in outing.stops if id in self._noted])


def _in_turn(places: Sequence[Place]) -> Iterator[tuple[tuple[int, int], float]]:
    for earlier, later in combinations(places, 2):
        yield (id(earlier), id(later)), WEIGHTS.next_in_outing
        yield (id(later), id(earlier)), -WEIGHTS.against_outing


def _stops_of(pick: Pick, evenings: Collection[str]) -> Iterator[SketchStop]:
    note = pick.place.note
    stop = SketchStop(pick, "night" if note and note.id in evenings and not note.when else None)
    return (replace(stop, wish=wish) for wish in pick.asked or (None,))


def _passes_by(agenda: Agenda, stop: SketchStop) -> bool:
    if len(agenda.stops) >= agenda.rhythm.most_stops or not agenda.frame.free_minutes:
        return False
    return agenda.is_thin or _comes_near(agenda, stop)


def _comes_near(agenda: Agenda, stop: SketchStop) -> bool:
    spots = [*(one.place for one in agenda.stops), agenda.frame.somewhere]
    return any(distance_km(spot, stop.place) <= SINGLES_REACH_KM for spot in spots)


def _without(stops: Stops, stop: SketchStop) -> Stops:
    return tuple(other for other in stops if other is not stop)


def _title(agenda: Agenda, groups: Sequence[Group]) -> str:
    """The title of an outing that lies wholly in this day and makes up most of it, or ""."""
    whole = (g for g in groups if g.title and set(g.stops) <= set(agenda.stops) and len(g.stops) > 1)
    return next((group.title for group in whole if 2 * len(group.stops) > len(agenda.stops)), "")
