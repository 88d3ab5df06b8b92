"""From a traveller's words to a typed request."""

from roadcrew.trip.reading.api import read_request
from roadcrew.trip.reading.rules import MAX_CHARACTERS, add_answer, read_rules
from roadcrew.trip.reading.sighted import with_named_places

__all__ = ["MAX_CHARACTERS", "add_answer", "read_request", "read_rules", "with_named_places"]
