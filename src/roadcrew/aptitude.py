"""All that the trip, lunch and story crews do differently for a small model."""

from dataclasses import dataclass
from typing import TypeGuard

from roadcrew.models import Model


@dataclass(frozen=True, kw_only=True)
class Aptitude:
    model_seconds: int
    """The usual cap on model time for a trip or a week of lunches."""
    reads_long_prompts: bool
    """A small model is slow to read, and rushes to any later event that it is shown."""
    is_trusted: bool
    """A small model invents, so it gives no reasons, and its words count only where others bear them out."""
    may_think: bool
    city_margin: int
    """Points behind the best city, within which its taste may decide."""
    lunch_places: int
    """How many it picks from."""
    lunch_boost: float
    """What a pick gains. A small model mostly picks the first that it is shown."""
    corrections: int
    """The most that it may make to a story."""

    def token_cap(self, tokens: int) -> int | None:
        """None for a model that may spend its first tokens thinking."""
        return None if self.may_think else tokens


CAPABLE = Aptitude(
    model_seconds=300,
    reads_long_prompts=True,
    is_trusted=True,
    may_think=True,
    city_margin=20,
    lunch_places=16,
    lunch_boost=0.5,
    corrections=30,
)
SMALL = Aptitude(
    model_seconds=60,
    reads_long_prompts=False,
    is_trusted=False,
    may_think=False,
    city_margin=1,
    lunch_places=8,
    lunch_boost=0.1,
    corrections=3,
)


def aptitude_of(model: Model | None) -> Aptitude:
    return SMALL if model and model.small else CAPABLE


def is_capable(model: Model | None) -> TypeGuard[Model]:
    """Only such a model is asked to read alone, to sketch days, to write notes or prose, or to search."""
    return model is not None and not model.small
