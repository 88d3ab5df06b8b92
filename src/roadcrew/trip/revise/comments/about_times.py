"""Reads the clauses about when a stop is and how long, and about hours to keep free."""

from roadcrew.trip.brief import edits as ed
from roadcrew.trip.clock import DAY, Clock
from roadcrew.trip.revise.comments import phrasing as ph
from roadcrew.trip.revise.comments.clause import Clause, Reader
from roadcrew.world.categories import visit_minutes
from roadcrew.world.lexicon import fold

A_WHILE = 30  # minutes: "a bit longer"
A_SLOT = 90  # a sight that is to be "earlier" has to get past the stop before it


def _move(clause: Clause) -> list[ed.Edit]:
    at = ph.exact_time(clause.to)
    around = None if at else ph.part_of_day(clause.to)
    if len(ph.bare(ph.without_times(clause.to))) > 2 or not (clause.what or clause.about.targets):
        return []
    if not ((day := clause.day_in(clause.to)) or at or around):
        return []
    if items := clause.items(clause.what):
        return [
            ed.Move(
                item=item.id,
                day=day,
                at=ph.in_the_evening(at) if at and item.meal == "dinner" else at,
                around=around,
            )
            for item in items
        ]
    name = ph.bare(clause.what)
    return [ed.Add(place=name, day=day, at=at, around=around, insist=clause.insists)] if len(name) > 1 else []


def _resized(clause: Clause, sign: int) -> list[ed.Edit]:
    stated = ph.minutes_in(clause.text)
    is_total = stated and ph.pattern("up_to").search(fold(clause.to))
    edits: list[ed.Edit] = []
    for item in clause.items(clause.what) or clause.items(ph.without_times(clause.text)):
        now = item.end.minutes - item.start.minutes
        minutes = now + sign * (stated or A_WHILE)
        if not stated and item.place and item.kind == "sight":
            minutes = max(minutes, min(visit_minutes(item.place)[0], now - 5))
        edits.append(ed.Resize(item=item.id, minutes=stated if is_total else max(1, minutes)))
    return edits


def _length(clause: Clause) -> list[ed.Edit]:
    minutes = ph.minutes_in(clause.to)
    return [ed.Resize(item=i.id, minutes=minutes) for i in (clause.items(clause.what) if minutes else [])]


def _shift(clause: Clause) -> list[ed.Edit]:
    stated, sign = ph.minutes_in(clause.text), -1 if clause.says("earlier") else 1
    edits: list[ed.Edit] = []
    for item in clause.items(ph.without(ph.without(clause.text, "duration"), "shifting")):
        minutes = stated or {"sight": A_SLOT, "journey": 2 * A_WHILE}.get(item.kind, A_WHILE)
        time = Clock.at(max(0, item.start.minutes + sign * minutes))
        is_vague = item.kind == "sight" and not stated
        edits.append(ed.Move(item=item.id, around=time) if is_vague else ed.Move(item=item.id, at=time))
    return edits


def _ordered(clause: Clause, side: str) -> list[ed.Edit]:
    items = clause.items(clause.what)
    if len(items) != 1:
        return []
    is_a_meal = ph.role_in(clause.to) and not clause.day_in(clause.to)
    others = clause.items(f"day {clause.number_of_day(items[0])} {clause.to}" if is_a_meal else clause.to)
    return [ed.Move.model_validate({"item": items[0].id, side: other.id}) for other in others[:1]]


def _keep_free(clause: Clause) -> list[ed.Edit]:
    part, time = ph.part_of_day(clause.text), ph.exact_time(clause.text)
    start, end = map(Clock, ph.WORDS["hours_of"][part]) if part else (Clock.at(0), Clock.at(DAY))
    if time:
        start, end = (Clock.at(0), time) if clause.says("until") else (time, Clock.at(DAY))
    day = clause.day_in(clause.text) or clause.day
    return [ed.KeepFree(day=day, start=start, end=end)] if part or time or day else []


def _back_by(clause: Clause) -> list[ed.Edit]:
    time = ph.exact_time(clause.text)
    if time is None:
        return []
    return [ed.KeepFree(day=clause.day, start=ph.in_the_evening(time), end=Clock.at(DAY), at_hotel=True)]


def _not_before(clause: Clause) -> list[ed.Edit]:
    time = ph.exact_time(clause.text) or ph.LATE_START
    if clause.day is None:
        return [ed.Reframe(not_before=time)]
    return [ed.KeepFree(day=clause.day, start=Clock.at(0), end=time, at_hotel=True)]


READERS: dict[str, Reader] = {
    "move": _move,
    "shift": _shift,
    "before": lambda clause: _ordered(clause, "before"),
    "after": lambda clause: _ordered(clause, "after"),
    "longer": lambda clause: _resized(clause, 1),
    "shorter": lambda clause: _resized(clause, -1),
    "length": _length,
    "keep_free": _keep_free,
    "back_by": _back_by,
    "not_before": _not_before,
}
