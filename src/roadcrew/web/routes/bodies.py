"""The types of what a request may send, with their limits."""

import datetime as dt
import re
from typing import Annotated, Any

from fastapi import Path
from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator
from pydantic_core import PydanticCustomError

from roadcrew.web.limits import LIMITS

DEEPEST = 8
UNSTORABLE = re.compile("[\0\ud800-\udfff]")
STORABLE = r"^[^\x00]*$"

Id = Annotated[str, Path(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
Number = Annotated[int, Path(ge=1, le=1_000_000)]
VersionNumber = Annotated[
    int, Field(ge=1, le=1_000_000, description="The version that the user is looking at")
]
Message = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LIMITS.message_characters)
]
Comment = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LIMITS.message_characters)]
Said = Annotated[Comment, Field(description="How the turn is shown in the conversation")]
Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]
Date = Annotated[dt.date, Field(ge=dt.date(2000, 1, 1), le=dt.date(2200, 1, 1))]
Today = Annotated[Date | None, Field(description="The user's own date")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _storable(cls, sent: Any) -> Any:
        _check(sent, DEEPEST)
        return sent


def _check(sent: object, depth: int) -> None:
    if isinstance(sent, str) and UNSTORABLE.search(sent):
        raise PydanticCustomError("unstorable", "a NUL, or half of a surrogate pair")
    if isinstance(sent, dict | list):
        if not depth:
            raise PydanticCustomError("too_deep", "nested too deep", {"le": DEEPEST})
        for part in (*sent, *sent.values()) if isinstance(sent, dict) else sent:
            _check(part, depth - 1)
