"""Fields that the user sets by hand, as a form sends them."""

from collections.abc import Mapping
from typing import Any

from pydantic import TypeAdapter, ValidationError

from roadcrew.errors import InputError
from roadcrew.trip.brief import Request
from roadcrew.trip.understand.rules.draft import Draft
from roadcrew.world.categories import all_categories
from roadcrew.world.cities import find_city
from roadcrew.world.exchange import is_known
from roadcrew.world.place import City

NOT_CORRECTABLE = ("text", "language", "assumptions", "question", "region", "read_by")
OF_CATEGORIES = ("interests", "cuisines", "diets", "hotel_wishes", "avoid")


def checked(corrections: Mapping[str, Any], draft: Draft, known: Mapping[str, City]) -> dict[str, Any]:
    def city(given: object) -> object:
        return known.get(given) or find_city(given, draft.language) if isinstance(given, str) else given

    values = {}
    for name, value in corrections.items():
        if name not in Request.model_fields or name in NOT_CORRECTABLE:
            raise InputError(draft.say("bad_correction", name=name, why="no such field"))
        if name == "origin":
            value = city(value or None)
        elif name == "destinations" and isinstance(value, list | tuple):
            value = [city(one) for one in value]
        kind: Any = Request.model_fields[name].annotation
        try:
            values[name] = TypeAdapter(kind).validate_python(value)
        except ValidationError as error:
            raise InputError(draft.say("bad_correction", name=name, why=error.errors()[0]["msg"])) from error
        if why := _objection(name, values[name]):
            raise InputError(draft.say("bad_correction", name=name, why=why))
    return values


def _objection(name: str, value: Any) -> str | None:
    if name in OF_CATEGORIES and (unknown := [id for id in value if id not in all_categories()]):
        return f"no category {unknown[0]!r}"
    if name == "budget" and value and not (value.amount > 0 and is_known(value.currency)):
        return "a budget is a sum above zero in a known currency"
    if name in ("children", "seniors", "rooms") and value is not None and value < (name == "rooms"):
        return "too few"
    return None
