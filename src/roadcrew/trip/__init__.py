"""The trip crew: a request in, a checked plan out."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from roadcrew.trip.api import plan_trip
    from roadcrew.trip.brief import Request
    from roadcrew.trip.plan import Plan
    from roadcrew.trip.revise import revise_plan
    from roadcrew.trip.understand.intake import read_request

__all__ = ["Plan", "Request", "plan_trip", "read_request", "revise_plan"]

_MODULES = {
    "Plan": "plan",
    "Request": "brief",
    "plan_trip": "api",
    "read_request": "understand.intake",
    "revise_plan": "revise",
}


def __getattr__(name: str) -> Any:
    """Whoever only reads a stored plan need not load the crew."""
    if name in _MODULES:
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
