"""Answers a traveller's question from the plan, its notes and its sources."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import BaseModel

from roadcrew import Crew, Task
from roadcrew.models import Model
from roadcrew.trip.brief.edits import Remark
from roadcrew.trip.plan import Plan
from roadcrew.trip.present.answers import about_stops, about_trip
from roadcrew.trip.present.answers.about_routes import route
from roadcrew.trip.present.answers.query import Query, is_a_question, read_query
from roadcrew.trip.prompts import Prompts, literally
from roadcrew.world.survey import Survey

__all__ = ["answer", "is_a_question"]

FACTS = {**about_stops.FACTS, **about_trip.FACTS, "route": route}  # as data/topics.yaml names them
OF_THE_TRIP = (
    "timetable",
    "cost",
    "left_to_spend",
    "lodging",
    "booking",
    "weather",
    "dishes",
    "usual_stay",
    "wishes",
)
OF_EACH_STOP = ("reason", "hours", "cost", "concessions")
FIGURE = re.compile(r"\d+(?:[:.,]\d+)*")


class WrittenAnswer(BaseModel):
    answer: str
    from_facts: bool


async def answer(
    question: Remark, plan: Plan, surveys: Sequence[Survey], today: dt.date, model: Model | None = None
) -> str:
    """Answers in the plan's language. A model is asked only if the topics do not cover the question."""
    query = read_query(question, plan, surveys, today)
    if query.outside and not (query.items or query.others):
        return query.say("no_day", days=len(plan.days), first=query.words.date(plan.days[0].date))
    known = "\n".join(dict.fromkeys(line for facts in query.topics for line in _first_told(facts, query)))
    if known and (query.is_plain or model is None):
        return known
    written = await _written(query, known, model) if model else ""
    return written or known or query.say("cannot_say")


def _first_told(facts: Sequence[str], query: Query) -> list[str]:
    return next(filter(None, (list(FACTS[name](query)) for name in facts)), [])


def _fact_sheet(query: Query) -> Iterator[str]:
    whole = replace(query, items=(), others=(), days=(), kind=None, outside=(), hours=(0, 48))
    for name in OF_THE_TRIP:
        yield from FACTS[name](whole)
    for number in range(1, len(query.plan.days) + 1):
        for name in ("cost", "route", "walking"):
            yield from FACTS[name](replace(whole, days=(number,)))
    stops = query.items or tuple(item for _, item in query.plan.walk("sight"))
    for name in OF_EACH_STOP:
        yield from FACTS[name](replace(whole, items=stops, others=query.others))
    yield from (passage.text for passage in about_trip.passages(query))
    yield from query.plan.warnings


async def _written(query: Query, known: str, model: Model) -> str:
    facts = "\n".join(dict.fromkeys((*_fact_sheet(query), *known.splitlines())))
    say, about = Prompts(__name__, query.plan.request), ", ".join(map(query.name_of, query.items)) or "-"
    task = Task(
        name="answer",
        agent=say.agent("concierge", model),
        description=literally(say("answer", facts=facts, about=about, question=query.text)),
        output_pydantic=WrittenAnswer,
        fallback=lambda _: None,
        max_retries=0,
    )
    written = (await Crew(name="concierge", tasks=[task], llm=model).kickoff_async()).value
    if written is None or not (text := written.answer.strip()):
        return ""
    is_borne_out = written.from_facts and {*FIGURE.findall(text)} <= {*FIGURE.findall(facts + query.text)}
    return query.words.sentences(text, query.say("by_model" if is_borne_out else "by_model_alone"))
