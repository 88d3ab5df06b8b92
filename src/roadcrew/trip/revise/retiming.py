"""Schedules one day again around the stops that it is to have."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise

from roadcrew.trip.clock import Clock
from roadcrew.trip.plan import Day, Item, Plan
from roadcrew.trip.research.shortlist import Pick, Shortlist
from roadcrew.trip.revise.keeping import KeptDining, KeptMoves, frame_of, hotel_of, is_at, spending_of
from roadcrew.trip.schedule.days import companions
from roadcrew.trip.schedule.frame import Frame
from roadcrew.trip.schedule.hops import AFTER_DINNER, HOME_BY
from roadcrew.trip.schedule.items import day_of
from roadcrew.trip.schedule.moves import Moves
from roadcrew.trip.schedule.pricing import price_of
from roadcrew.trip.schedule.restaurants import Restaurants
from roadcrew.trip.schedule.rhythm import LONGEST_WAIT, rhythm_of, tidy
from roadcrew.trip.schedule.route import Route
from roadcrew.trip.schedule.search import DaySearch
from roadcrew.trip.schedule.spending import Spending
from roadcrew.trip.schedule.visits import LANDMARK, Visit, Window, may_be_shut, visit_on
from roadcrew.trip.words import Words
from roadcrew.world.categories import serves
from roadcrew.world.names import find_named, name_key
from roadcrew.world.place import Place

BEAM = 24  # wider than when planning: there are few stops to order, and none should be lost
KEPT = 3.0  # a planned sight goes only if the day cannot otherwise keep the rules
FILLER = -0.7  # and a new one comes only then

Found = tuple[Route, Frame]


@dataclass(frozen=True)
class DayChange:
    """What is wanted of a day. Whatever is not named here stays as near as it can to how it was."""

    stops: tuple[Item, ...]  # its sights and meals; a new one has no length yet
    chosen: Collection[str] = ()  # the ids of those that must be in
    pinned: Collection[str] = ()  # and at their very times
    sized: Collection[str] = ()  # or of their very lengths
    keen: Collection[str] = ()  # or as near to their times as can be
    starts: Mapping[str, Window] = field(default_factory=dict)  # when a sight may start, by its id
    free: Window | None = None  # hours that no sight may take
    frame: Frame | None = None
    spending: Spending | None = None  # choose the meals and the rides again, at this level
    wants_more: bool = False
    welcome: tuple[Item, ...] = ()  # sights that another day has given up

    def saving(self, plan: Plan, day: Day) -> "DayChange":
        spending = spending_of(plan, day.city)
        return replace(self, spending=self.spending or replace(spending, level=0.4 * spending.level))


def worth_keeping(sight: Place) -> float:
    """Two lesser sights go before a landmark does."""
    return KEPT * (2.5 if sight.fame >= LANDMARK else 1) + sight.fame


def stops_of(day: Day) -> tuple[Item, ...]:
    """A visit that is resumed after a meal inside is one stop, with that meal."""
    visits = day.visits
    meals = [i for i in day.items if i.kind == "meal" and not any(v.start < i.start < v.end for v in visits)]
    return tuple(sorted((*visits, *meals), key=lambda item: item.start))


def retimed(plan: Plan, day: Day, change: DayChange, shortlist: Shortlist) -> Day | None:
    """None if the chosen and the locked stops do not fit in. New items have no id yet."""
    request = plan.request
    pinned = [*change.pinned, *(item.id for item in change.stops if item.locked)]
    firm = {*change.chosen, *pinned}
    frame = change.frame or frame_of(plan, day, hotel_of(plan, day))
    spending = change.spending or spending_of(plan, day.city)
    meals = [
        item
        for item in change.stops
        if item.kind == "meal" and (item.id in firm or (suits_the_diet(item, plan) and not change.spending))
    ]
    area = partial(Words(request.language).area, "food")
    dining = KeptDining(Restaurants(request, shortlist), spending, area, meals, list(change.chosen), pinned)
    dining.note_eaten(i.place for other, i in plan.walk("meal") if i.place and other.date != day.date)
    moves = KeptMoves(request, day.city, spending, () if change.spending else day.items)
    kept = list(_kept_visits(plan, day, change, pinned, spending))

    extras = dining.kept_extras(meals, day.date)

    def search(offered: Sequence[Visit], hours: Frame, ways: Moves) -> Found | None:
        visits = [_outside(change.free, visit) for visit in offered]
        route = DaySearch(
            hours, visits, ways, dining, rhythm_of(request, day.date), False, extras, BEAM
        ).best()
        planned = [step.place for step in route.steps if step.visit or step.meal]
        return (route, hours) if all(i.place in planned for i in change.stops if i.id in firm) else None

    def best(offered: Sequence[Visit]) -> Found | None:
        """Before a stop is given up, the day is made longer, and then its rides quicker."""
        found = search(offered, frame, moves)
        for ways in (moves,) if change.spending else (moves, moves.hurried):
            if found and not found[0].flaws and all(visit.name in found[0].seen for visit in kept):
                break
            found = _better(found, search(offered, _with_more_time(plan, frame), ways))
        return found

    # A sight that nobody asked for comes only to a day that would break a rule. Free time breaks none.
    known = [*kept, *_welcomed(plan, day, change)]
    found = None if change.wants_more else best(known)
    if found is None or found[0].flaws > _long_waits(found[0]):
        found = _better(found, best([*known, *_fillers(plan, frame, change, known, shortlist, spending)]))
    if found is None:
        return None
    if any(visit.place.fame >= LANDMARK and visit.name not in found[0].seen for visit in kept):
        prized = [replace(v, worth=v.worth + worth_keeping(v.place) - KEPT) for v in kept]
        other = best([*prized, *known[len(kept) :]])
        found = other if other and other[0].flaws <= found[0].flaws else found
    route, hours = found
    new = day_of(_leaving_after(route, frame, hours), route, request, spending)
    return day.but(items=tuple(_carried_over(new, day, change, Words(request.language))))


def suits_the_diet(meal: Item, plan: Plan) -> bool:
    place = meal.place
    return not place or place.standing == "area" or all(serves(place, diet) for diet in plan.request.diets)


def _long_waits(route: Route) -> int:
    return sum(
        step.start - (step.move.minutes if step.move else 0) - max(last.end, last.may_last_until)
        > LONGEST_WAIT
        for last, step in pairwise(route.steps)
    )


def _better(found: Found | None, other: Found | None) -> Found | None:
    return other if other and (found is None or other[0].merit > found[0].merit + 1) else found


def _outside(free: Window | None, visit: Visit) -> Visit:
    if free is None:
        return visit
    halves = (half for a, b in visit.windows for half in ((a, min(b, free[0])), (max(a, free[1]), b)))
    return replace(visit, windows=tuple((a, b) for a, b in halves if a < b))


def _kept_visits(
    plan: Plan, day: Day, change: DayChange, pinned: Collection[str], spending: Spending
) -> Iterator[Visit]:
    rhythm = rhythm_of(plan.request)
    for item in change.stops:
        if item.kind != "sight" or item.place is None:
            continue
        visit = visit_on(Pick(item.place, KEPT + item.place.fame), day.date, day.city, rhythm)
        if visit is None:
            continue
        start, end = item.start.minutes, item.end.minutes
        length, is_must = end - start, any(find_named(wish, [item.place]) for wish in plan.request.must_see)
        visit = replace(
            visit, required=is_must or item.id in change.chosen or item.id in pinned, was_at=start or None
        )
        visit = replace(visit, keenness=8 if item.id in change.keen else 2, wish=item.wish)
        if visit.was_at:
            visit = replace(visit, fussiness=0.0)
        if item.id in pinned and length:
            is_open = any(opens <= start and end <= closes for opens, closes in visit.windows)
            visit = replace(
                visit, windows=((start, end),) * is_open, shortest=length, usual=length, longest=length
            )
        elif item.id in pinned:
            windows = tuple((start, closes) for opens, closes in visit.windows if opens <= start < closes)
            visit = replace(visit, windows=windows, latest_start=start)
        elif item.id in change.sized:
            visit = replace(visit, shortest=length, usual=length, longest=length)
        elif length:
            usual = max(visit.shortest, length)
            visit = replace(visit, usual=usual, longest=max(usual, visit.longest))
        if item.id in change.starts:
            first, last = change.starts[item.id]
            visit = replace(_outside((0, first), visit), latest_start=last)
        if change.spending:
            visit = replace(visit, worth=visit.worth - _ticket_bother(item.place, day, spending))
        yield visit


def _fillers(
    plan: Plan,
    frame: Frame,
    change: DayChange,
    kept: Sequence[Visit],
    shortlist: Shortlist,
    spending: Spending,
) -> Iterator[Visit]:
    rhythm = rhythm_of(plan.request)
    taken = {name_key(item.place.name) for _, item in plan.walk("sight") if item.place} | {
        v.name for v in kept
    }
    picks = [
        p
        for p in shortlist.sights
        if name_key(p.place.name) not in taken and not may_be_shut(p.place, frame.date)
    ]
    visits = [visit for pick in picks if (visit := visit_on(pick, frame.date, frame.city, rhythm))]
    centre = kept[0].place if kept else frame.hotel or frame.start or (visits[0].place if visits else None)
    for visit in companions(centre, visits, frame) if centre else ():
        worth = visit.worth if change.wants_more else FILLER + 0.4 * visit.worth
        yield replace(
            visit,
            worth=worth - spending.bother(spending.local(price_of(visit.place, frame.city, spending)[0])),
        )


def _welcomed(plan: Plan, day: Day, change: DayChange) -> Iterator[Visit]:
    for place in (item.place for item in change.welcome if item.place):
        pick = Pick(place, KEPT / 2 + place.fame)
        if not may_be_shut(place, day.date) and (
            visit := visit_on(pick, day.date, day.city, rhythm_of(plan.request))
        ):
            yield visit


def _ticket_bother(place: Place, day: Day, spending: Spending) -> float:
    return 3 * spending.bother(spending.local(price_of(place, day.city, spending)[0]))


def _with_more_time(plan: Plan, frame: Frame) -> Frame:
    """An earlier start, and a later journey home if its time was only a suggestion."""
    longer = (
        frame
        if frame.arrival
        else replace(frame, free_from=min(frame.free_from, rhythm_of(plan.request).early_start))
    )
    if frame.after and not (plan.request.departure or frame.after[0].locked):
        home = frame.after[0]
        delay = max(
            0,
            min(
                AFTER_DINNER - home.start.minutes,
                (plan.request.home_by.minutes if plan.request.home_by else HOME_BY) - home.end.minutes,
            ),
        )
        longer = replace(longer, free_until=frame.free_until + delay)
    return longer


def _leaving_after(route: Route, usual: Frame, longer: Frame) -> Frame:
    delay = tidy(route.now - usual.free_until, 15)
    if delay <= 0 or not usual.after:
        return longer
    return replace(longer, after=(later(usual.after[0], delay),))


def later(item: Item, minutes: int) -> Item:
    return item.but(start=Clock.at(item.start.minutes + minutes), end=Clock.at(item.end.minutes + minutes))


def _carried_over(new: Day, old: Day, change: DayChange, words: Words) -> Iterator[Item]:
    """Ids, locks, prices and words go with the stops that stay. Words about a neighbour that left do not."""
    spare = [
        *change.stops,
        *change.welcome,
        *(item for item in old.items if item.kind in ("transfer", "hotel") or item.resumes),
    ]
    gone = [words.short_name(i.place) for i in stops_of(old) if i.place and not _same_neighbours(i, old, new)]
    for item in new.items:
        before = next((other for other in spare if _is_the_same(item, other)), None)
        if before is None:
            yield item
            continue
        spare.remove(before)
        if before.place != item.place or item.kind == "transfer":
            yield item.but(id=before.id)
            continue
        own_name = words.short_name(item.place) if item.place else ""
        is_stale = not before.edited and (
            before in change.welcome or any(name in before.why and name != own_name for name in gone)
        )
        keeps_price = before.id not in change.chosen and not change.spending
        yield item.but(
            id=before.id,
            locked=before.locked,
            edited=before.edited,
            tips=before.tips,
            why="" if is_stale else before.why,
            cost=before.cost if keeps_price else item.cost,
        )


def _is_the_same(new: Item, old: Item) -> bool:
    if new.kind != old.kind or new.resumes != old.resumes:
        return False
    if new.leg and old.leg:
        return is_at(new.leg.start, old.leg.start) and is_at(new.leg.end, old.leg.end)
    return new.place == old.place if new.kind == "sight" else new.meal == old.meal


def _same_neighbours(item: Item, old: Day, new: Day) -> bool:
    def following(day: Day) -> list[Place | None] | None:
        places = [stop.place for stop in stops_of(day)]
        return places[places.index(item.place) :][1:3] if item.place in places else None

    return following(old) == following(new)
