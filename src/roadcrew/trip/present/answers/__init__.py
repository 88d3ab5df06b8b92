"""Answers a traveller's question from the plan, its notes and its sources."""

from collections.abc import Sequence

from roadcrew.models import Model
from roadcrew.tables import Phrases
from roadcrew.trip.brief.edits import Remark
from roadcrew.trip.plan import Plan
from roadcrew.trip.words import Words
from roadcrew.world.survey import Survey


def is_a_question(text: str) -> bool:
    return text.rstrip().endswith(("?", "？"))


async def answer(question: Remark, plan: Plan, surveys: Sequence[Survey], model: Model | None) -> str:
    language = plan.request.language
    return Phrases(__name__, "phrases", language)("cannot_say", total=Words(language).money(plan.total))
