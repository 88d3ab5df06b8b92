"""What the edits of single stops share: may it change, is it open, and which day has room for it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from roadcrew.trip.brief.edits import Refusal
from roadcrew.trip.brief.wishes import Booking
from roadcrew.trip.plan import Day, Finding, Item, Plan
from roadcrew.trip.revise.choosing import KINDS
from roadcrew.trip.revise.keeping import stops_of
from roadcrew.trip.revise.retiming import DayChange
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.trip.schedule.visits import Window
from roadcrew.world.clock import Clock
from roadcrew.world.hours import is_usually_shut, open_intervals
from roadcrew.world.place import Place

NEAR_MINUTES = 120


@dataclass(eq=False)
class NoRoom(Refusal):
    """A day cannot take a stop and keep all that it has."""

    message: str
    name: str  # of the stop
    day: Day
    source: int | None  # the number of the day that it is leaving
    in_the_way: Collection[str]  # the ids of the sights that would give way to it

    def __str__(self) -> str:
        return self.message


async def fit(work: WorkingPlan, options: Sequence[tuple[Day, DayChange]], place: Place | None) -> None:
    """Takes the first option with which its day keeps every sight, and passes the checker. Raises NoRoom."""
    for day, change in options:
        if new := await work.retime(day, change.keeping_all()):
            trial = work.copy()
            trial.put_day(new)
            problems = new_problems(work.plan, await work.checked(trial.plan))
            if not any(problem.date == day.date for problem in problems):
                return work.put_day(new)
    (day, change), name = options[0], work.words.short_name(place) if place else ""
    lossy = await work.retime(day, change)
    lost = {item.id for item in day.visits} - {item.id for item in (lossy or day).items}
    source = next((work.number_of(work.lifted[id][0]) for id in change.chosen if id in work.lifted), None)
    dates = work.words.listing(dict.fromkeys(work.words.date(day.date) for day, _ in options))
    raise NoRoom(work.say("no_room", name=name, dates=dates), name, day, source, lost)


def new_problems(old: Plan, new: Plan) -> list[Finding]:
    findings = (*old.verdict.problems, *old.verdict.notices) if old.verdict else ()
    known = {(finding.rule, finding.message) for finding in findings}
    return [
        one for one in (new.verdict.problems if new.verdict else ()) if (one.rule, one.message) not in known
    ]


def editable(work: WorkingPlan, item_id: str, kinds: Sequence[str] = tuple(KINDS)) -> tuple[Day, Item]:
    day, item = work.find(item_id)
    if (
        any(
            wish.id == item.wish and wish.must for wish in work.plan.brief.wishes if isinstance(wish, Booking)
        )
        and item.kind != "hotel"
    ):
        raise work.refusal("booked", name=work.name_of(item))
    if item.kind not in kinds or (item.kind == "meal" and item not in stops_of(day)):
        raise work.refusal("follows_the_stops" if item.kind != "journey" else "journey_fixed")
    if item.locked:
        raise work.refusal("locked", name=work.name_of(item))
    return work.on(day.date), item


def is_open(place: Place | None, day: Day) -> bool:
    date = day.date
    return place is None or not (
        open_intervals(place.hours, date, day.city) == () or is_usually_shut(place, date)
    )


def require_open(work: WorkingPlan, place: Place | None, *days: Day) -> None:
    if place and not any(is_open(place, day) for day in days):
        words = work.words
        others = [
            words.date(d.date) for d in work.plan.days if d.city.id == days[0].city.id and is_open(place, d)
        ]
        offer = work.say("open_on", dates=words.listing(others[:3])) if others else work.say("open_never")
        dates = words.listing(words.date(day.date) for day in days)
        raise work.refusal("shut", name=words.short_name(place), dates=dates, offer=offer)


def swapped(day: Day, old: Item, new: Item) -> tuple[Item, ...]:
    return tuple(new if stop.id == old.id else stop for stop in stops_of(day))


def near_to(time: Clock, slack: int = NEAR_MINUTES) -> Window:
    return time.minutes - slack, time.minutes + slack
