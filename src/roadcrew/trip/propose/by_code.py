"""Code's sketch: from the notes' outings, from the candidates alone, or from an earlier version."""

import datetime as dt
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from roadcrew.trip.brief import Request
from roadcrew.trip.brief.wishes import VisitWish
from roadcrew.trip.plan import Day, Item
from roadcrew.trip.propose.sketcher import Sketcher
from roadcrew.trip.research.cravings import Craving
from roadcrew.trip.research.shortlist import Pick
from roadcrew.trip.schedule import Solver
from roadcrew.trip.schedule.sketch import Sketch, SketchStop
from roadcrew.world.categories import serves
from roadcrew.world.names import find_named
from roadcrew.world.place import Place

KEPT = 0.6  # the worth of a sight that is only in the earlier version

Bans = Collection[tuple[dt.date, str]]  # a place's key, on a date on which it failed a check


def sketch_by_code(solver: Solver, bans: Bans = ()) -> Sketch:
    done = list(sketchers(solver, bans))
    for sketcher in done:
        sketcher.fill(sketcher.agendas)
    return sketch_of(done)


def sketch_from(previous: Sequence[Day], solver: Solver, wants_more: bool, bans: Bans = ()) -> Sketch:
    """A sketch that keeps each date's sights, order and restaurants, as far as the brief allows."""
    request, done = solver.request, list(sketchers(solver, bans))
    for sketcher in done:
        own = [day for day in previous if day.city.id == sketcher.shortlist.city.id]
        by_date = {day.date: day for day in own}
        for agenda in sketcher.agendas:
            if day := by_date.get(agenda.frame.date):
                stops = (_kept(item, item.place, sketcher, request) for item in day.visits if item.place)
                sketcher.adopt(agenda, list(filter(None, stops)), is_trusted=True)
        lost = {i.place.key for day in own for i in day.visits if i.place}
        for stop in [stop for stop in sketcher.left() if stop.place.key in lost and not stop.wish]:
            sketcher.add(stop, sketcher.agendas, may_oust=False)
        sketcher.fill([agenda for agenda in sketcher.agendas if agenda.frame.date not in by_date])
        sketcher.add_singles([a for a in sketcher.agendas if wants_more or a.is_thin], may_oust=False)
    meals = tuple(
        Craving(item.place, course=item.meal, date=day.date, must=item.locked)
        for day in previous
        for item in day.items
        if item.meal and item.place and item.place.standing != "area" and is_allowed(item.place, request)
    )
    beds = {day.city.id: i.place for day in previous for i in day.items if i.kind == "hotel" and i.place}
    return replace(sketch_of(done), meals=meals, beds=beds)


def sketchers(solver: Solver, bans: Bans = ()) -> Iterator[Sketcher]:
    """A sketcher for each stay, with its days still empty."""
    return (Sketcher(solver.request, layout, bans) for layout in solver.layout())


def sketch_of(done: Sequence[Sketcher]) -> Sketch:
    days = {date: day for sketcher in done for date, day in sketcher.days().items()}
    met = {stop.wish for day in days.values() for stop in day.stops}
    left = (stop for sketcher in done for stop in sketcher.left())
    return Sketch(days, unplaced=tuple(stop for stop in left if stop.wish and stop.wish not in met))


def _kept(item: Item, place: Place, sketcher: Sketcher, request: Request) -> SketchStop | None:
    minutes = max(1, item.end.minutes - item.start.minutes)
    same = [stop for stop in sketcher.stops if stop.place.key == place.key]
    stop = next((s for s in same if s.wish and s.wish.id == item.wish), same[0] if same else None)
    if item.locked:
        pick = stop.pick if stop else Pick(place, KEPT)
        return SketchStop(pick, wish=VisitWish(place=place.name, at=item.start, minutes=minutes))
    return stop or (SketchStop(Pick(place, KEPT), minutes=minutes) if is_allowed(place, request) else None)


def is_allowed(place: Place, request: Request) -> bool:
    suits_the_diet = place.kind != "food" or all(serves(place, diet) for diet in request.diets)
    is_refused = any(find_named(name, [place]) for name in request.avoid_places)
    return suits_the_diet and not is_refused and not any(serves(place, kind) for kind in request.avoid)
