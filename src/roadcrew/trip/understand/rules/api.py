"""Reading a request from Python."""

import datetime as dt
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from roadcrew.trip.brief import Request
from roadcrew.trip.understand.rules.rules import read_rules

if TYPE_CHECKING:
    from roadcrew.models import Model


def read_request(text: str, today: dt.date | None = None, model: "str | Model | None" = "none") -> Request:
    """What the text asks for. If a destination or a length is missing, the request's `question` asks for it.

    Raises InputError for what cannot be planned: an unknown city, a past date, 0 or 400 days.
    """
    day = today or dt.date.today()

    def reread(corrections: Mapping[str, Any]) -> Request:
        return read_rules(text, day, corrections=corrections)

    request = reread({})
    if model == "none" or not request.other_wishes:
        return request

    from roadcrew.models import resolve_model
    from roadcrew.models.blocking import run_blocking
    from roadcrew.trip.understand.rules.receptionist import receive

    return run_blocking(receive(request, reread, day, resolve_model(model)))
