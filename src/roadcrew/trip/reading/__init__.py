"""From a traveller's words to a typed request."""

from roadcrew.trip.reading.rules import MAX_CHARACTERS, add_answer, read_rules

__all__ = ["MAX_CHARACTERS", "add_answer", "read_rules"]
