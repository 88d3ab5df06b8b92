"""What the server refuses, with an HTTP status, in the user's language."""

from collections.abc import Mapping
from typing import Any

from roadcrew.errors import ConflictError, NotFoundError, RoadcrewError
from roadcrew.tables import Phrases
from roadcrew.world.sources.contents import BadFile


def phrases(language: str) -> Phrases:
    return Phrases("roadcrew.web", "phrases", language)


class Refused(RoadcrewError):
    """`key` names a sentence in data/phrases.yaml."""

    def __init__(self, status: int, key: str, **fields: object) -> None:
        self.status, self.key, self.fields = status, key, fields
        super().__init__(self.worded("en"))

    def worded(self, language: str) -> str:
        return phrases(language)(self.key, **self.fields)


def worded(error: RoadcrewError, language: str) -> str:
    """For the page. What a store says of a missing or a changed plan is written for the command line."""
    match error:
        case Refused():
            return error.worded(language)
        case BadFile():
            return error.worded(language, for_page=True)
        case NotFoundError():
            return phrases(language)("not_found")
        case ConflictError():
            return phrases(language)("stale")
    return str(error)


def field_refusal(fault: Mapping[str, Any], language: str) -> Refused:
    """One of pydantic's faults as a sentence. What was sent is not repeated: it may be a key."""
    say, limits = phrases(language), fault.get("ctx", {})
    name = [part for part in fault["loc"] if isinstance(part, str)][-1][:100]
    field = say(f"field_{name}") if f"field_{name}" in say else name
    if fault["type"] == "extra_forbidden":
        field = name
    key = next(key for key in (f"invalid_{fault['type']}", f"invalid_{name}", "invalid") if key in say)
    limit = next((limits[one] for one in ("max_length", "le", "lt", "ge", "gt") if one in limits), "")
    return Refused(400, key, field=field, limit=f"{limit:,}" if isinstance(limit, int) else limit)
