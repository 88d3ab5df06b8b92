"""Sketches of a trip's days, by code or by a capable model. docs/scheduling.md explains them."""

from roadcrew.trip.propose.by_model import designed
from roadcrew.trip.propose.planning import planned

__all__ = ["designed", "planned"]
