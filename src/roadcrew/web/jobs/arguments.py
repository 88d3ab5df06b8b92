"""The arguments of each kind of job."""

from typing import Any

from pydantic import Field

from roadcrew.trip.brief import Brief, Change
from roadcrew.trip.brief.edits import Edit, Remark
from roadcrew.trip.order import Order
from roadcrew.trip.plan import Settings
from roadcrew.trip.understand.reading import Question
from roadcrew.world.value import Language, Value


class BriefSoFar(Value):
    """The state of a conversation that has no plan yet."""

    brief: Brief | None = None
    asked: Question | None = None


class Planning(Value):
    order: Order
    replaces: int | None = None  # the version that the user had, if there was one
    goes_on: bool = False  # from all that was said before; else the order holds everything, as it used to


class Revising(Value):
    version: int
    remarks: tuple[Remark, ...] = ()
    edits: tuple[Edit, ...] = ()
    marked: str = ""  # an upload's id
    comment: str = ""  # on that upload
    change: Change = Change()
    fields: dict[str, Any] = Field(default_factory=dict)  # of Request, from the form


class Confirming(Value):
    upload: str  # its id
    name: str  # empty if it was pasted
    language: Language  # the page's, for a conversation in which nothing has been said
    settings: Settings
    version: int | None = None  # of the trip, if there is one
