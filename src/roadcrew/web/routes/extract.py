"""The city and the length in a request, for programs that want no more than that."""

import datetime as dt
from typing import Annotated

from fastapi import APIRouter
from pydantic import ConfigDict, Field, field_validator
from pydantic_core import PydanticCustomError

from roadcrew.errors import InputError
from roadcrew.trip.brief import Brief, Request
from roadcrew.trip.understand.intake import read_request
from roadcrew.trip.understand.reading import Unanswered
from roadcrew.trip.understand.rules.scanning import MAX_CHARACTERS
from roadcrew.web.refusals import phrases
from roadcrew.web.routes.bodies import Body
from roadcrew.web.routes.context import Visitor
from roadcrew.world.value import Value

router = APIRouter(tags=["Reading"])


class ExtractForm(Body):
    model_config = ConfigDict(extra="ignore")

    query: Annotated[str, Field(max_length=MAX_CHARACTERS)]

    @field_validator("query")
    @classmethod
    def _not_blank(cls, query: str) -> str:
        if not query.strip():
            raise PydanticCustomError("string_too_short", "empty")
        return query


class TravelInfo(Value):
    city: str | None
    days: int | None
    need_more_info: bool
    query: str
    response: str  # the open question, or what was understood, in the query's language


@router.post("/extract_travel_info")
def extract_travel_info(visit: Visitor, sent: ExtractForm) -> TravelInfo:
    """The first city to visit and the first length named. It uses no model."""
    today = visit.site.options.today or dt.date.today()
    try:
        request = read_request(sent.query, today)
    except InputError as error:
        # An impossible length or date does not hide the city.
        city = _first_city(error.brief) if isinstance(error, Unanswered) else None
        return TravelInfo(city=city, days=None, need_more_info=True, query=sent.query, response=str(error))
    city, days = _first_city(request), request.stay_days[0] if request.stay_days else request.days
    return TravelInfo(
        city=city,
        days=days,
        need_more_info=bool(request.question),
        query=sent.query,
        response=request.question or phrases(request.language)("understood", city=city, days=days),
    )


def _first_city(request: Request | Brief) -> str | None:
    return request.destinations[0].name if request.destinations else None
