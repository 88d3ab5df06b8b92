"""All that it takes to plan one trip. It is plain data, so a run can be resumed or sent to a worker."""

from typing import Any

from pydantic import Field

from roadcrew.trip.brief import Brief, Change, Request
from roadcrew.trip.plan import Settings
from roadcrew.trip.understand.reading import Question, Unanswered
from roadcrew.trip.understand.rules.scanning import MAX_CHARACTERS, language_of
from roadcrew.world.place import City
from roadcrew.world.value import Language, Value


class Order(Value):
    """The brief to plan is `brief`, changed by `change`, then by `text`, and last by `corrections`."""

    plan_id: str
    text: str  # the message that has not been read yet
    request: Request | None = None  # already read, in place of `brief` and `text`
    settings: Settings
    notes: str = ""  # someone's travel notes, whose places become must-sees
    fresh: bool = False  # plan anew, even if the store has an answer to the same request
    model_seconds: float | None = None  # None is the default for the model
    home: City | None = None  # the origin, if none is said
    currency: str = ""  # of a sum that names none
    corrections: dict[str, Any] = Field(default_factory=dict)  # fields of Request, from a form
    brief: Brief | None = None  # what was said before
    asked: Question | None = None  # what `text` may answer
    change: Change = Change()  # from confirmations, or from the list on the page

    @property
    def language(self) -> Language:
        known = self.request or self.brief
        return known.language if known else language_of(self.text[:MAX_CHARACTERS])

    def answering(self, unanswered: Unanswered, text: str) -> "Order":
        """The order that goes on from a question."""
        rest: dict[str, Any] = {"request": None, "corrections": {}, "change": Change()}
        return self.but(text=text, brief=unanswered.brief, asked=unanswered.question, **rest)
