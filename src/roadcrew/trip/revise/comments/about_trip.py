"""Reads the clauses about whole days and the whole trip."""

import datetime as dt

from roadcrew.trip.reading.budget import find_amounts, read_budget
from roadcrew.trip.reading.dates import read_dates
from roadcrew.trip.reading.draft import Draft
from roadcrew.trip.reading.sheet import Sheet
from roadcrew.trip.request import MAX_DAYS
from roadcrew.trip.revise import edits as ed
from roadcrew.trip.revise.comments import phrasing as ph
from roadcrew.trip.revise.comments.clause import Clause, Reader
from roadcrew.world.lexicon import fold


def _count(clause: Clause) -> float:
    return ph.count(fold(clause.to) or "1")


def _budget(clause: Clause) -> list[ed.Edit]:
    request, sheet = clause.plan.request, Sheet(f"budget {clause.text}")
    draft = Draft(request.language, clause.today, {"people": request.people, "days": request.days})
    read_budget(sheet, draft, find_amounts(sheet), clause.plan.total.currency)
    if not (budget := draft.fields.get("budget")):
        return []
    sign = clause.says("raised_by") - clause.says("lowered_by")
    if sign and request.budget and budget.currency == request.budget.currency:
        budget = budget.but(amount=request.budget.amount + sign * budget.amount)
    return [ed.Reframe(budget=budget)]


def _length(clause: Clause, days: float) -> list[ed.Edit]:
    if not 1 <= days <= MAX_DAYS:
        raise ed.Refusal(clause.say("bad_length", most=MAX_DAYS))
    return [ed.Reframe(days=int(days))]


def _postpone(clause: Clause) -> list[ed.Edit]:
    days = (7 if fold(clause.part("unit")) in ("周", "week") else 1) * min(365, _count(clause))
    return [ed.Reframe(start=clause.plan.request.start + dt.timedelta(days))]


def _start(clause: Clause) -> list[ed.Edit]:
    draft = Draft(clause.plan.request.language, clause.today)
    read_dates(Sheet(clause.text), draft)
    return [ed.Reframe(start=draft.fields["start"])] if "start" in draft.fields else []


def _not_before(clause: Clause) -> list[ed.Edit]:
    return [ed.Reframe(not_before=ph.exact_time(clause.text) or ph.LATE_START)]


def _home_at(clause: Clause) -> list[ed.Edit]:
    time = ph.exact_time(clause.text)
    return [ed.Move(item=item.id, at=time) for item in clause.items("return") if time]


def _relaxed(clause: Clause) -> list[ed.Edit]:
    """Said of one day, it costs that day its least sight and leaves the others alone."""
    if clause.day is None:
        return [ed.Reframe(pace="normal" if clause.plan.request.pace == "packed" else "relaxed")]
    return [ed.Lighten(day=clause.day)]


def _packed(clause: Clause) -> list[ed.Edit]:
    if clause.day is None:
        return [ed.Reframe(pace="normal" if clause.plan.request.pace == "relaxed" else "packed")]
    return [ed.Add(day=clause.day)]


def _swap_days(clause: Clause) -> list[ed.Edit]:
    one, other = (ph.day_number(words, clause.plan) for words in (clause.what, clause.to))
    is_only_days = not any(ph.bare(ph.without(words, "day")) for words in (clause.what, clause.to))
    return [ed.SwapDays(day=one, other=other)] if one and other and is_only_days else []


READERS: dict[str, Reader] = {
    "budget": _budget,
    "people": lambda clause: [ed.Reframe(people=int(_count(clause)))],
    "days": lambda clause: _length(clause, _count(clause)),
    "more_days": lambda clause: _length(clause, len(clause.plan.days) + _count(clause)),
    "fewer_days": lambda clause: _length(clause, len(clause.plan.days) - _count(clause)),
    "postpone": _postpone,
    "start": _start,
    "not_before": _not_before,
    "home_at": _home_at,
    "relaxed": _relaxed,
    "packed": _packed,
    "swap_days": _swap_days,
}
