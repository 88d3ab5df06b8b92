"""Changing a plan by comment, by mark or by typed edit. docs/revising.md describes it."""

from roadcrew.trip.brief.edits import Refusal
from roadcrew.trip.revise.revision import Revision, revise_plan

__all__ = ["Refusal", "Revision", "revise_plan"]
