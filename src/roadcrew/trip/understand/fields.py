"""Reads fields of Request that the traveller set by hand, as a form sends them."""

from collections.abc import Mapping
from typing import Any

from pydantic import TypeAdapter, ValidationError

from roadcrew.errors import InputError
from roadcrew.trip.brief import MAX_PEOPLE, Brief, Change, Request, Traveller, change_for, party
from roadcrew.trip.brief.request import LISTS, SINGLES
from roadcrew.trip.understand.phrases import phrases
from roadcrew.world.categories import all_categories
from roadcrew.world.cities import find_city
from roadcrew.world.exchange import is_known

OF_OUTLINE = ("origin", "destinations", "choose", "stay_days", "start", "days", "rooms")
OF_PARTY = ("people", "children", "seniors")
OF_CATEGORIES = ("interests", "cuisines", "diets", "hotel_wishes", "avoid")


def read_fields(fields: Mapping[str, Any], brief: Brief) -> Change:
    """A city may be given by its name. What the fields do not show stays as it is."""
    values = {name: _checked(name, value, brief) for name, value in fields.items()}
    parts = [change_for(brief, name, value) for name, value in values.items() if name in (*LISTS, *SINGLES)]
    cleared = [name for name in ("origin", "rooms") if name in values and not values[name]]
    change = Change(
        **{name: value for name, value in values.items() if name in OF_OUTLINE},
        travellers=_party(values, brief) if values.keys() & OF_PARTY else (),
        add=tuple(wish for part in parts for wish in part.add),
        drop=(*cleared, *(id for part in parts for id in part.drop)),
    )
    is_still_a_choice = brief.choose and len(change.destinations) > 1
    return change if "choose" in values else change.but(choose=is_still_a_choice)


def _checked(name: str, given: Any, brief: Brief) -> Any:
    say = phrases(brief.language)
    if name not in (*OF_OUTLINE, *OF_PARTY, *LISTS, *SINGLES):
        raise InputError(say("no_such_field", name=name[:40]))

    def city(one: object) -> object:
        return find_city(one, brief.language) if isinstance(one, str) else one

    value = city(given or None) if name == "origin" else given
    if name == "destinations" and isinstance(given, list | tuple):
        value = list(map(city, given))
    refusal = InputError(say("bad_field", name=name, value=str(given)[:80]))
    try:
        kind: Any = Request.model_fields[name].annotation
        value = TypeAdapter(kind).validate_python(value)
    except ValidationError as error:
        raise refusal from error
    if name == "budget" and value and not (value.amount > 0 and is_known(value.currency)):
        raise InputError(say("bad_budget"))
    if name in OF_CATEGORIES and not set(value) <= all_categories().keys():
        raise refusal
    if name in ("children", "seniors", "rooms") and value is not None and value < (name == "rooms"):
        raise refusal
    return value


def _party(values: Mapping[str, Any], brief: Brief) -> tuple[Traveller, ...]:
    say, people = phrases(brief.language), values.get("people", len(brief.travellers) or 1)
    if not 1 <= people <= MAX_PEOPLE:
        raise InputError(say("bad_people", people=people, most=MAX_PEOPLE))
    known = brief.resized(people)
    children = values.get("children", sum(one.group == "child" for one in known))
    if children >= people:
        raise InputError(say("no_adult", people=people, children=children))
    seniors = min(values.get("seniors", sum(one.group == "senior" for one in known)), people - children)
    # Those who are known keep their ages and their needs.
    waiting = {group: [one for one in known if one.group == group] for group in ("adult", "child", "senior")}
    return tuple((waiting[one.group] or [one]).pop(0) for one in party(people, children, seniors))
