"""Changing a plan by comment, by mark or by typed edit. docs/revising.md describes it."""

from roadcrew.trip.revise.edits import Edit, Refusal, Remark
from roadcrew.trip.revise.marks import remarks_from_file, remarks_from_marks
from roadcrew.trip.revise.revision import Revision, alternatives, revise, revise_plan

__all__ = [
    "Edit",
    "Refusal",
    "Remark",
    "Revision",
    "alternatives",
    "remarks_from_file",
    "remarks_from_marks",
    "revise",
    "revise_plan",
]
