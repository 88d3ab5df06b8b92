"""The city selector. Code makes the table; the agent decides among the cities that it leaves close."""

import asyncio
from collections.abc import Sequence
from typing import Any, Literal

from pydantic import create_model

from roadcrew.aptitude import aptitude_of, is_capable
from roadcrew.crew import Crew, Task, TaskOutput
from roadcrew.models import Model
from roadcrew.trip import grounding
from roadcrew.trip.brief import Request
from roadcrew.trip.plan import Candidate, Choice
from roadcrew.trip.prompts import Prompts, literally
from roadcrew.trip.research.expert.web import Web, may_search
from roadcrew.trip.research.selector.ideas import with_ideas
from roadcrew.trip.research.selector.inquiry import inquired
from roadcrew.trip.research.selector.reasons import drawbacks, merits, scale
from roadcrew.trip.research.selector.table import CityFacts, facts_of, phrases, row, score
from roadcrew.trip.words import Words
from roadcrew.world.atlas import Atlas
from roadcrew.world.cities import city_label
from roadcrew.world.place import City

__all__ = ["choose", "with_ideas"]

LONGEST_MESSAGE = 1200


async def choose(
    request: Request, atlas: Atlas, model: Model | None, *, earlier: City | None = None
) -> Choice:
    """Picks a city. `earlier`, a past choice for the same request, stands if it is close to the best."""
    words, say = Words(request.language), phrases(request.language)
    field = await asyncio.gather(*(facts_of(request, city, atlas) for city in request.destinations))
    web = Web(request.language) if may_search(atlas, model) else None
    if web and model:
        field = await inquired(request, field, web, model)

    ranked = sorted(field, key=lambda facts: -score(request, facts, field))
    bar = score(request, ranked[0], field) - aptitude_of(model).city_margin
    close = [facts for facts in ranked if facts.sights and score(request, facts, field) >= bar]
    if is_capable(model) and atlas.takes_notes:  # It can write the notes of a city that has none.
        close += [facts for facts in ranked if not facts.sights]
    chosen = next((facts for facts in close if earlier and facts.city.id == earlier.id), ranked[0])
    opinion, answered_by = "", "code"
    if model and len(close) > 1:
        task = _decision(request, close, field, model)
        done = (await Crew(name="city selector", tasks=[task], llm=model).kickoff_async()).tasks_output[0]
        (index, opinion), answered_by = done.value, done.answered_by
        chosen = close[index]

    reason = words.sentences(
        say("chosen", city=words.name(chosen.city)),
        opinion or (merits(request, chosen, field) if chosen.sights else ""),
        *(drawbacks(request, chosen, field) if chosen.sights else ()),
        say("no_search") if web and web.has_failed else "",
        scale(request),
    )
    rows = tuple(row(request, facts, field, chosen=facts is chosen) for facts in field)
    return Choice(candidates=rows, reason=reason, answered_by=answered_by)


def _decision(request: Request, close: Sequence[CityFacts], field: Sequence[CityFacts], model: Model) -> Task:
    """The task that picks a position in `close`, with as much of its reason as the facts support."""
    say, words = Prompts(__name__, request), Words(request.language)
    names = [words.name(facts.city) for facts in close]
    if len(set(names)) < len(names):
        names = [city_label(facts.city, request.language) for facts in close]
    rows = "\n".join(
        f"{name}: {_described(row(request, facts, field, chosen=False), words)}"
        for name, facts in zip(names, close, strict=True)
    )
    explains = aptitude_of(model).is_trusted
    fields: dict[str, Any] = {"city": (Literal[tuple(names)], ...)} | (
        {"reason": (str, "")} if explains else {}
    )
    message = " ".join(request.text.split())[:LONGEST_MESSAGE]
    stated = f"{rows} {rows.replace(' minutes', '分钟')} {message}"
    facts = grounding.GuideFacts(stated, request.language, names)

    def vet(output: TaskOutput) -> tuple[bool, Any]:
        said = grounding.sentences(facts.sound_sentences(getattr(output.value, "reason", "")))
        reason = words.sentences(*(one for one in said if grounding.numbers_agree(one, stated)))
        return True, [names.index(output.value.city), reason]

    return Task(
        name="decide",
        agent=say.agent("selector", model),
        description=literally(
            say("choose" if explains else "small_choose", days=request.days, rows=rows, message=message)
        ),
        output_pydantic=create_model("Decision", **fields),
        guardrail=vet,
        fallback=lambda _: [0, ""],
        max_tokens=aptitude_of(model).token_cap(30),
        max_retries=0,
    )


def _described(row: Candidate, words: Words) -> str:
    parts = {
        "score": round(row.score),
        "weather": row.weather,
        "on these dates": row.season,
        "journey": row.travel and f"{words(row.travel.mode)}, {row.travel.minutes} minutes",
        "fare": row.fare and words.money(row.fare),
        "a day": row.daily_cost and words.money(row.daily_cost),
        "sights": row.sights,
        "to their taste": row.suited,
    }
    return "; ".join(f"{name} {value}" for name, value in parts.items() if value)
