"""The trip crew: a request in, a checked plan out."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from roadcrew.revising import ask_plan, revise_plan
    from roadcrew.trip.api import plan_trip
    from roadcrew.trip.brief import Request
    from roadcrew.trip.plan import Plan
    from roadcrew.trip.understand.intake import read_request

__all__ = ["Plan", "Request", "ask_plan", "plan_trip", "read_request", "revise_plan"]

_MODULES = {
    "Plan": "trip.plan",
    "Request": "trip.brief",
    "plan_trip": "trip.api",
    "read_request": "trip.understand.intake",
    "revise_plan": "revising",
    "ask_plan": "revising",
}


def __getattr__(name: str) -> Any:
    """Imports lazily, so that reading a stored plan does not load the crew."""
    if name in _MODULES:
        return getattr(import_module(f"roadcrew.{_MODULES[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
