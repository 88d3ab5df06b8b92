"""Times one day again around the stops that it is to have."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise

from roadcrew.trip.brief.wishes import Appointment, BookedJourney, VisitWish
from roadcrew.trip.plan import Day, Item, Plan
from roadcrew.trip.research.shortlist import Pick, Shortlist
from roadcrew.trip.revise.carrying import carried_over
from roadcrew.trip.revise.keeping import KeptDining, KeptMoves, frame_of, spending_of
from roadcrew.trip.schedule.days import companions
from roadcrew.trip.schedule.frame import Frame
from roadcrew.trip.schedule.hops import AFTER_DINNER, HOME_BY
from roadcrew.trip.schedule.items import day_of
from roadcrew.trip.schedule.moves import Moves
from roadcrew.trip.schedule.pricing import price_of
from roadcrew.trip.schedule.restaurants import Restaurants
from roadcrew.trip.schedule.rhythm import LONGEST_WAIT, Rhythm, rhythm_of, tidy
from roadcrew.trip.schedule.route import Route
from roadcrew.trip.schedule.search import DaySearch
from roadcrew.trip.schedule.sketch import SketchStop
from roadcrew.trip.schedule.spending import Spending
from roadcrew.trip.schedule.visits import Visit, Window, may_be_shut, visit_for, visit_on
from roadcrew.trip.words import Words
from roadcrew.world.categories import is_outdoor
from roadcrew.world.clock import Clock
from roadcrew.world.names import find_named, name_key
from roadcrew.world.place import Place

BEAM = 12  # wider than when planning: there are few stops to order, and none should be lost
KEPT = 3.0  # a planned sight goes only if the day cannot otherwise keep the rules
FILLER = -0.7  # and a new one comes only then
BRISK = 0.75  # of a visit's length, on a day that has no room otherwise

Found = tuple[Route, Frame]


@dataclass(frozen=True)
class DayChange:
    """What is wanted of a day, besides the brief. The rest stays as near as it can to how it was."""

    stops: tuple[Item, ...]  # its sights and meals; a new one has no length yet
    chosen: Collection[str] = ()  # the ids of those that must be in
    pinned: Collection[str] = ()  # and at their very times
    anchored: Collection[str] = ()  # or as near to their times as can be
    starts: Mapping[str, Window] = field(default_factory=dict)  # when a sight may start, by its id
    frame: Frame | None = None
    spending: Spending | None = None  # choose the meals and the rides again, at this level
    wants_more: bool = False
    indoors: bool = False  # any sight that is added

    def keeping_all(self) -> "DayChange":
        return replace(self, chosen=[*self.chosen, *(item.id for item in self.stops if item.kind == "sight")])

    def saving(self, plan: Plan, day: Day) -> "DayChange":
        spending = spending_of(plan, day.city)
        return replace(self, spending=self.spending or replace(spending, level=0.4 * spending.level))


def retimed(plan: Plan, day: Day, change: DayChange, shortlist: Shortlist) -> Day | None:
    """None if the chosen and the locked stops do not fit in. New items have no id yet."""
    request, words, rhythm = plan.request, Words(plan.request.language), rhythm_of(plan.request, day.date)
    tickets = {wish.id for wish in plan.brief.of(Appointment)}
    pinned = [*change.pinned, *(item.id for item in change.stops if item.locked or item.wish in tickets)]
    firm = {*change.chosen, *pinned}
    frame, spending = change.frame or frame_of(plan, day), change.spending or spending_of(plan, day.city)
    wished = [item.id for item in change.stops if item.wish or item.id in change.chosen]
    meals = [i for i in change.stops if i.meal and (i.id in (*firm, *wished) or not change.spending)]
    area = partial(words.area, "food")
    dining = KeptDining(Restaurants(request, shortlist), spending, area, meals, wished, pinned)
    dining.note_eaten(i.place for other, i in plan.walk("meal") if i.place and other.date != day.date)
    dining.note_eaten(item.place for item in frame.before if item.meal and item.place)
    moves = KeptMoves(request, shortlist.survey, spending, () if change.spending else day.items)
    kept, extras = list(_kept_visits(plan, day, change, pinned, rhythm)), dining.kept_extras(meals, day.date)

    def search(visits: Sequence[Visit], hours: Frame, ways: Moves) -> Found | None:
        route = DaySearch(hours, visits, ways, dining, rhythm, False, extras, BEAM).best()
        planned = {step.place.key for step in route.steps if step.visit or step.meal}
        is_whole = all(i.place and i.place.key in planned for i in change.stops if i.id in firm)
        return (route, hours) if is_whole else None

    def best(visits: Sequence[Visit]) -> Found | None:
        """Before a stop is given up, the day is made longer, its visits brisker and its rides quicker."""
        found, longer = search(visits, frame, moves), _with_more_time(plan, frame, kept, rhythm, moves)
        brisk = [replace(one, usual=max(one.shortest, tidy(BRISK * one.usual))) for one in visits]
        for offered, ways in ((visits, moves), (brisk, moves), (brisk, moves.hurried)):
            if found and not _flaws(found[0]) and all(visit.name in found[0].seen for visit in kept):
                break
            found = _better(found, search(offered, longer, ways))
        return found

    # A sight that nobody asked for comes only to a day that would break a rule. Free time breaks none.
    found = None if change.wants_more else best(kept)
    if change.wants_more or (found and _flaws(found[0])):
        found = _better(found, best([*kept, *_fillers(plan, frame, change, kept, shortlist, spending)]))
    if found is None:
        return None
    route, hours = found
    new = day.but(items=day_of(_leaving_after(route, frame, hours), route, request, spending).items)
    return carried_over(new, day, change.stops, words, ["meal"] if change.spending else [])


def wish_of(item: Item, plan: Plan) -> VisitWish | None:
    """What the brief asks of a planned sight."""
    wishes, places = plan.brief.of(VisitWish), [item.place] if item.place else []
    named = (wish for wish in wishes if wish.place and not wish.again and find_named(wish.place, places))
    return next((wish for wish in wishes if wish.id == item.wish), None) or next(named, None)


def later(item: Item, minutes: int) -> Item:
    return item.but(start=Clock.at(item.start.minutes + minutes), end=Clock.at(item.end.minutes + minutes))


def _flaws(route: Route) -> int:
    """Long waits apart."""
    waits = (
        step.start - (step.move.minutes if step.move else 0) - max(last.end, last.may_last_until)
        for last, step in pairwise(route.steps)
    )
    return max(0, route.flaws - sum(wait > LONGEST_WAIT for wait in waits))


def _better(found: Found | None, other: Found | None) -> Found | None:
    return other if other and (found is None or other[0].merit > found[0].merit + 1) else found


def _kept_visits(
    plan: Plan, day: Day, change: DayChange, pinned: Collection[str], rhythm: Rhythm
) -> Iterator[Visit]:
    sights = [(item, item.place) for item in change.stops if item.kind == "sight" and item.place]
    for item, place in sights:
        start, length, wish = item.start.minutes, item.end.minutes - item.start.minutes, wish_of(item, plan)
        wish_id = wish.id if wish else item.wish
        if item.id in pinned:
            wish = (wish or VisitWish()).but(at=item.start, part=None, minutes=length or None)
        following = find_named(wish.before, [other for _, other in sights]) if wish and wish.before else None
        pick = Pick(place, KEPT + 3 * place.fame, precedes=name_key(following.name) if following else "")
        if (visit := visit_for(SketchStop(pick, wish=wish), day.date, day.city, rhythm)) is None:
            continue
        visit = replace(visit, required=visit.required or item.id in change.chosen, wish=wish_id)
        if start:
            visit = replace(
                visit, was_at=start, timing_penalty=0.0, shift_weight=8 if item.id in change.anchored else 2
            )
        if wish and wish.minutes:
            visit = replace(visit, longest=visit.usual)
        elif length:
            usual = max(visit.shortest, length)
            visit = replace(visit, usual=usual, longest=max(usual, visit.longest))
        if item.id in change.starts:
            first, last = change.starts[item.id]
            windows = tuple((max(opens, first), closes) for opens, closes in visit.windows if closes > first)
            visit = replace(visit, windows=windows, latest_start=last)
        if visit.windows:
            yield visit


def _fillers(
    plan: Plan,
    frame: Frame,
    change: DayChange,
    kept: Sequence[Visit],
    shortlist: Shortlist,
    spending: Spending,
) -> Iterator[Visit]:
    planned: list[Place] = [item.place for _, item in plan.walk("sight") if item.place]
    taken, rhythm = (
        {name_key(place.name) for place in planned} | {v.name for v in kept},
        rhythm_of(plan.request),
    )

    def is_spare(pick: Pick) -> bool:
        is_out = (
            may_be_shut(pick.place, frame.date) or (change.indoors and is_outdoor(pick.place)) or pick.asked
        )
        return (
            name_key(pick.place.name) not in taken
            and not is_out
            and shortlist.admits(pick, frame.date, planned)
        )

    spare = (visit_on(pick, frame.date, frame.city, rhythm) for pick in shortlist.sights if is_spare(pick))
    centre = kept[0].place if kept else frame.start or frame.somewhere
    for visit in companions(centre, list(filter(None, spare)), frame):
        ticket = spending.price_penalty(spending.local(price_of(visit.place, frame.city, spending)[0]))
        yield replace(
            visit, worth=(1.5 * visit.worth if change.wants_more else FILLER + 0.4 * visit.worth) - ticket
        )


def _with_more_time(plan: Plan, frame: Frame, visits: Sequence[Visit], rhythm: Rhythm, moves: Moves) -> Frame:
    """An earlier start, a later end, and a later journey home if its time was only a suggestion."""
    request, longer = plan.request, frame
    for visit in visits:
        longer = longer.stretched([visit], rhythm, moves)
    if not frame.arrival:
        longer = replace(longer, free_from=min(longer.free_from, rhythm.early_start))
    booked = {wish.id for wish in plan.brief.of(BookedJourney) if wish.must}
    if frame.after and not (request.departure or (home := frame.after[0]).locked or home.wish in booked):
        home_by = request.home_by.minutes if request.home_by else HOME_BY
        delay = max(0, min(AFTER_DINNER - home.start.minutes, home_by - home.end.minutes))
        longer = replace(longer, free_until=frame.free_until + delay)
    return longer


def _leaving_after(route: Route, usual: Frame, longer: Frame) -> Frame:
    delay = tidy(route.now - usual.free_until, 15)
    return replace(longer, after=(later(usual.after[0], delay),)) if delay > 0 and usual.after else longer
