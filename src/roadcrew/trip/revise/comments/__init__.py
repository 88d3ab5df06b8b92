"""Reads the plain edits in a comment, with no model."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import replace

from pydantic import ValidationError

from roadcrew.trip.brief import edits as ed
from roadcrew.trip.plan import Plan
from roadcrew.trip.revise.comments import about_stops, about_times, about_travel, about_trip, about_words
from roadcrew.trip.revise.comments import phrasing as ph
from roadcrew.trip.revise.comments.clause import Clause
from roadcrew.trip.revise.comments.subjects import items_meant
from roadcrew.world.lexicon import fold

__all__ = ["clauses", "read_remark", "why_unread"]

# One for each form in data/comments.yaml. A reader gives no edit if the form's parts make no sense.
READERS = (
    about_stops.READERS
    | about_times.READERS
    | about_travel.READERS
    | about_trip.READERS
    | about_words.READERS
)


def clauses(comment: str) -> Iterator[str]:
    start = 0
    for end in ph.pattern("clause_end").finditer(ph.unquoted(comment)):
        yield from filter(None, [comment[start : end.start()].strip()])
        start = end.end()
    yield from filter(None, [comment[start:].strip()])


def read_remark(remark: ed.Remark, plan: Plan, today: dt.date) -> tuple[list[ed.Edit], list[str]]:
    """The edits, and the clauses that gave none. Raises OpenQuestion if it is unclear which item is meant."""
    if ph.pattern("condition").search(ph.unquoted(remark.comment)):
        return [], [remark.comment]
    insists = bool(ph.pattern("insist").search(ph.unquoted(remark.comment)))
    edits: list[ed.Edit] = []
    unread: list[str] = []
    clause = Clause("", remark, plan, today, insists)
    for text in clauses(ph.without(remark.comment, "insist") if insists else remark.comment):
        clause = replace(clause, text=text, day=ph.day_number(text, plan) or clause.day)
        found = _edits_in(clause) or about_stops.refined(clause, edits)
        edits = _joined(edits, found)
        # What a clause is about carries on into the next: "We have seen X. Make it Y."
        subjects = [getattr(edit, "item", "") for edit in found] or [i.id for i in items_meant(text, plan)]
        if any(subjects) and not remark.targets:
            clause = replace(clause, about=remark.but(targets=tuple(filter(None, subjects))))
        if not subjects:
            unread.append(text)
    return edits, unread if edits else [remark.comment]


def why_unread(comment: str) -> str:
    """The key of the phrase that best answers a comment which gave no edit."""
    fitting = (key for key, words in ph.WORDS["unread"].items() if ph.pattern(words).search(fold(comment)))
    return next(fitting, "not_understood")


def _edits_in(clause: Clause) -> list[ed.Edit]:
    forms = ph.WORDS["photo_forms"] * (clause.about.part == "photo") + ph.WORDS["forms"]
    if clause.says("denial"):
        forms = [(name, form) for name, form in forms if name in ph.WORDS["denial_forms"]]
    for name, form in forms:
        if match := ph.pattern(form).search(fold(clause.text)):
            try:
                found = READERS[name](replace(clause, match=match))
            except ValidationError as error:
                problem = error.errors()[0]["msg"]
                raise ed.Refusal(clause.say("out_of_range", text=clause.text[:80], problem=problem)) from None
            if found or name in ph.WORDS["final_forms"]:
                return found
    return []


def _joined(earlier: list[ed.Edit], later: list[ed.Edit]) -> list[ed.Edit]:
    """A replacement supersedes a removal, and a removal or a lock supersedes a mere dislike."""
    replaced = {edit.item for edit in later if isinstance(edit, ed.Replace)}
    kept = [e for e in earlier if not (isinstance(e, ed.Remove | ed.Replace) and e.item in replaced)]
    settled = {edit.item for edit in later if isinstance(edit, ed.Remove | ed.Lock)}
    kept = [edit for edit in kept if all(edit != ed.Replace(item=item) for item in settled)]
    return [*kept, *(edit for edit in later if edit not in kept)]
