"""Times of day in a plan."""

from typing import Any, Self

from pydantic import GetCoreSchemaHandler
from pydantic_core import core_schema

DAY = 24 * 60


class Clock(str):
    """A local time such as "09:30". Past midnight it runs on, as in GTFS: "31:05"."""

    __slots__ = ()

    @classmethod
    def at(cls, minutes: int) -> Self:
        return cls(f"{minutes // 60:02d}:{minutes % 60:02d}")

    @property
    def minutes(self) -> int:
        """Since the midnight that began the day."""
        return int(self[:2]) * 60 + int(self[3:])

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, __: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        text = core_schema.str_schema(pattern=r"^[0-9]{2}:[0-5][0-9]$")
        return core_schema.no_info_after_validator_function(cls, text)
