"""Reads the clauses about whole days and the whole trip."""

import datetime as dt

from roadcrew.trip.brief import MAX_DAYS
from roadcrew.trip.brief import edits as ed
from roadcrew.trip.revise.comments import phrasing as ph
from roadcrew.trip.revise.comments.clause import Clause, Reader
from roadcrew.trip.understand.rules.budget import find_amounts, read_budget
from roadcrew.trip.understand.rules.dates import read_dates
from roadcrew.trip.understand.rules.draft import Draft
from roadcrew.trip.understand.rules.sheet import Sheet
from roadcrew.world.lexicon import fold
from roadcrew.world.money import Money


def _count(clause: Clause) -> float:
    return ph.count(fold(clause.to) or "1")


def sum_in(clause: Clause, words: str) -> Money | None:
    request, sheet = clause.plan.request, Sheet(f"budget {words}")
    draft = Draft(request.language, clause.today, {"people": request.people, "days": request.days})
    read_budget(sheet, draft, find_amounts(sheet), clause.plan.total.currency)
    return draft.fields.get("budget")


def _budget(clause: Clause) -> list[ed.Edit]:
    request = clause.plan.request
    if not (budget := sum_in(clause, clause.text)):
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
    days = (1 if fold(clause.part("unit")) in ("天", "day") else 7) * int(min(365, _count(clause)))
    days *= -1 if clause.says("earlier") else 1
    if not clause.says("the_trip") and (items := clause.items(clause.what)):
        return [ed.Move(item=item.id, day=clause.number_of_day(item) + days) for item in items]
    if ph.bare(clause.what) and not clause.says("the_trip"):
        return []
    return [ed.Reframe(start=clause.plan.request.start + dt.timedelta(days))]


def _counted_from(clause: Clause) -> dt.date:
    """ "The 12th" and "Friday" are those near the trip, and not the next on the calendar."""
    start, day = clause.plan.request.start, ph.pattern("day").search(fold(clause.text))
    if day is None or ph.text_of(day, "month") or clause.says("from_today"):
        return clause.today
    return start.replace(day=1) if ph.text_of(day, "date") else start - dt.timedelta(3)


def _start(clause: Clause) -> list[ed.Edit]:
    draft = Draft(clause.plan.request.language, max(clause.today, _counted_from(clause)))
    end = read_dates(Sheet(clause.text), draft).end
    if not (start := draft.fields.get("start")):
        return []
    return [ed.Reframe(start=start), *(_length(clause, (end - start).days + 1) if end else [])]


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
    "relaxed": _relaxed,
    "not_tiring": _relaxed,
    "packed": _packed,
    "swap_days": _swap_days,
}
