"""All that it takes to plan one trip. It is plain data, so a run can be resumed or sent to a worker."""

from typing import Any

from pydantic import Field

from roadcrew.trip.brief import Request
from roadcrew.trip.plan import Settings
from roadcrew.trip.understand.rules import MAX_CHARACTERS
from roadcrew.trip.understand.rules.sheet import Sheet
from roadcrew.world.place import City
from roadcrew.world.value import Language, Value


class Order(Value):
    plan_id: str
    text: str  # with the answers to any questions, each on a new line
    request: Request | None = None  # already read, and perhaps corrected by the user
    settings: Settings
    notes: str = ""  # someone's travel notes, whose places become must-sees
    fresh: bool = False  # plan anew, even if the store has an answer to the same request
    model_seconds: float | None = None  # None is the default for the model
    # These three are as for `read_rules`.
    home: City | None = None
    currency: str = ""
    corrections: dict[str, Any] = Field(default_factory=dict)

    @property
    def language(self) -> Language:
        return self.request.language if self.request else Sheet(self.text[:MAX_CHARACTERS]).language
