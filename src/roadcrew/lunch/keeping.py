"""The keeper chooses among weeks that all keep the rules, and remarks on the one chosen."""

from typing import NamedTuple

from pydantic import BaseModel

from roadcrew import TaskContext, TaskOutput
from roadcrew.aptitude import aptitude_of
from roadcrew.lunch.arranging import Menu
from roadcrew.lunch.briefing import brief, grounded
from roadcrew.lunch.dishes import suggestion
from roadcrew.lunch.nearby import Nearby
from roadcrew.lunch.words import LunchWords
from roadcrew.trip.grounding import Facts


class WeekChoice(BaseModel):
    week: int
    note: str


class Kept(NamedTuple):
    menu: Menu
    note: str = ""


def prompt(nearby: Nearby, context: TaskContext) -> str:
    weeks = (
        f"Week {n}:\n{_described(menu, nearby, context)}" for n, menu in enumerate(context["arrange"], 1)
    )
    return brief("keep", nearby.request, weeks="\n\n".join(weeks))


def vet(nearby: Nearby, output: TaskOutput, context: TaskContext) -> tuple[bool, Kept | str]:
    menus, request = context["arrange"], nearby.request
    if not 1 <= output.value.week <= len(menus):
        return False, "There is no such week."
    menu = menus[output.value.week - 1]
    is_strict = not aptitude_of(context.model).is_trusted
    facts = Facts(_described(menu, nearby, context), request.language, strict=is_strict)
    return True, Kept(menu, grounded(output.value.note, facts, request))


def _described(menu: Menu, nearby: Nearby, context: TaskContext) -> str:
    request, dishes = nearby.request, context["pick"].dishes
    words = LunchWords(request.language)
    return "\n".join(
        f"{words.date(date)}: {words.short_name(option.place)[:80]}; {words.cuisine(option.place)}; "
        + suggestion(option.place, request, dishes.get(option, ""))[:100]
        for date, option in menu.items()
    )
