"""Changing a plan by comment, by mark or by typed edit. docs/revising.md describes it."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from roadcrew.trip.brief.edits import Refusal

if TYPE_CHECKING:
    from roadcrew.revising import revise_plan
    from roadcrew.trip.revise.conversation import Revision

__all__ = ["Refusal", "Revision", "revise_plan"]

# revise_plan also reads PDFs, so it lives above this package. Programs import it from here.
_MODULES = {"Revision": "roadcrew.trip.revise.conversation", "revise_plan": "roadcrew.revising"}


def __getattr__(name: str) -> Any:
    if name in _MODULES:
        return getattr(import_module(_MODULES[name]), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
