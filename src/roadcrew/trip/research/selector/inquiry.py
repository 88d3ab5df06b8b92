"""What the web adds to the table: events on the dates, and real fares."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from pydantic import BaseModel

from roadcrew.crew import Crew, Task
from roadcrew.models import Model
from roadcrew.trip.brief import Request
from roadcrew.trip.prompts import Prompts, literally
from roadcrew.trip.research.expert.research import (
    Named,
    dated_excerpts,
    numbered,
    occasions_of,
    supported,
    within,
)
from roadcrew.trip.research.expert.web import Excerpt, Web
from roadcrew.trip.research.selector.fares import best_quote
from roadcrew.trip.research.selector.table import CityFacts, phrases
from roadcrew.trip.words import Words

LETTERS_READ = {"zh": 500, "en": 1400}  # for all the cities together
MOST_EVENTS = 3


class Events(BaseModel, defer_build=True):
    events: list[Named]


async def inquired(request: Request, field: Sequence[CityFacts], web: Web, model: Model) -> list[CityFacts]:
    dated, priced = await asyncio.gather(
        asyncio.gather(*(dated_excerpts(request, facts.city, web) for facts in field)),
        asyncio.gather(*(_with_fare(request, facts, web) for facts in field)),
    )
    letters = LETTERS_READ[request.language] // max(1, sum(map(bool, dated)))
    by_city = [within(excerpts, letters) or excerpts[:1] for excerpts in dated]
    events = await _events_in(request, [excerpt for excerpts in by_city for excerpt in excerpts], model)
    return [
        _with_events(request, facts, [event for event in events if event[1] in own][:MOST_EVENTS])
        for facts, own in zip(priced, by_city, strict=True)
    ]


async def _events_in(
    request: Request, excerpts: Sequence[Excerpt], model: Model
) -> list[tuple[str, Excerpt]]:
    if not excerpts:
        return []
    say = Prompts("roadcrew.trip.research.selector", request)
    task = Task(
        name="events",
        agent=say.agent("researcher", model),
        description=literally(say("events", passages=numbered(excerpts))),
        output_pydantic=Events,
        fallback=lambda _: Events(events=[]),
        max_retries=0,
    )
    claims = (await Crew(name="city selector", tasks=[task], llm=model).kickoff_async()).value
    return list(dict.fromkeys(supported(claims.events, dict(enumerate(excerpts, 1)))))


def _with_events(request: Request, facts: CityFacts, events: Sequence[tuple[str, Excerpt]]) -> CityFacts:
    say = phrases(request.language)
    found = [occasion for event in events for occasion in occasions_of(*event, request.dates)]
    links = dict.fromkeys(say("event_found", name=one.name, url=one.url) for one in found)
    return replace(facts, occasions=(*facts.occasions, *found), notes=(*facts.notes, *links))


async def _with_fare(request: Request, facts: CityFacts, web: Web) -> CityFacts:
    origin, journey = request.origin, facts.journey
    if origin is None or journey is None or journey.mode == "car":
        return facts
    words, say = Words(request.language), phrases(request.language)
    query = say(
        "search_fare", origin=words.name(origin), city=words.name(facts.city), mode=words(journey.mode)
    )
    excerpts, mode_words = await web.excerpts(query, facts.city), say(f"{journey.mode}_words").split(", ")
    quote = best_quote(excerpts, (origin, facts.city), mode_words, journey.fare)
    if quote is None:
        return facts
    if not quote.is_believed:
        doubt = say("fare_doubted", fare=words.money(quote.fare), host=quote.excerpt.source)
        return replace(facts, notes=(*facts.notes, doubt))
    link = say("fare_found", url=quote.excerpt.url)
    return replace(facts, journey=journey.but(fare=quote.fare), notes=(*facts.notes, link))
