"""What one data file holds."""

from dataclasses import dataclass, field
from functools import cache

from roadcrew.tables import table
from roadcrew.world.names import bare_name
from roadcrew.world.place import Place
from roadcrew.world.survey import Credit


@dataclass
class Contents:
    places: list[Place] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)  # each record that could not be used, and why
    credit: Credit | None = None

    def add(self, other: "Contents") -> None:
        self.places += other.places
        self.dropped += other.dropped


@cache
def _words(name: str) -> tuple[str, ...]:
    return tuple(table("roadcrew.world", "table")[name])


def is_no_sight(name: str) -> bool:
    """Whether the name is that of a hospital, a car park or the like."""
    return bare_name(name).endswith(_words("no_sights"))


def is_marked_closed(name: str) -> bool:
    return any(map(name.lower().__contains__, _words("closed_marks")))
