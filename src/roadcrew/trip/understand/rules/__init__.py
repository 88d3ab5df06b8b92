"""From a traveller's words to a typed request."""

from roadcrew.trip.understand.rules.api import read_request
from roadcrew.trip.understand.rules.rules import MAX_CHARACTERS, add_answer, read_rules
from roadcrew.trip.understand.rules.sighted import with_named_places

__all__ = ["MAX_CHARACTERS", "add_answer", "read_request", "read_rules", "with_named_places"]
