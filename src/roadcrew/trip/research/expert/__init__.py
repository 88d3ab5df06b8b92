"""The local expert: ranks a city's places for one traveller, researches it, and writes its guide."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from roadcrew.crew import Crew
from roadcrew.models import Model
from roadcrew.tables import Phrases
from roadcrew.trip.brief import Request
from roadcrew.trip.plan import Guide, Plan
from roadcrew.trip.present.grounding import is_boilerplate
from roadcrew.trip.research.expert.favourites import adjusted, favourites_task, resolved
from roadcrew.trip.research.expert.guide import guide_for
from roadcrew.trip.research.expert.pictures import pictured
from roadcrew.trip.research.expert.research import (
    MOST_OF_EACH,
    Findings,
    findings_task,
    reading_for,
    untranslated,
)
from roadcrew.trip.research.expert.web import Excerpt, Web, may_search
from roadcrew.trip.research.gather import survey_for
from roadcrew.trip.research.shortlist import Shortlist, shortlist
from roadcrew.trip.words import Words
from roadcrew.world.atlas import Atlas
from roadcrew.world.place import City
from roadcrew.world.survey import Occasion, Survey

__all__ = ["Advice", "advise", "pictured", "with_places_of"]

MOST_CITIES_RESEARCHED = 3  # two calls a city: more would leave the concierge none
MOST_CITIES_ADVISED = 6
LONGEST_NAME = 60


@dataclass(frozen=True)
class Advice:
    shortlist: Shortlist
    guide: Guide
    events: tuple[Occasion, ...] = ()
    warnings: tuple[str, ...] = ()
    answered_by: str = "fallback"


async def advise(request: Request, city: City, atlas: Atlas, model: Model | None) -> Advice:
    """The cities of one trip share the calls and tokens that a single city would get."""
    cities = 1 if request.choose else max(1, len(request.destinations))
    researches = model is not None and not model.small and cities <= MOST_CITIES_RESEARCHED
    web = Web(request.language) if researches and may_search(atlas, model) else None
    # The selector has spent some of the reading already.
    share = (0.6 if request.choose else 1) / cities

    async def read() -> list[Excerpt]:
        return await reading_for(request, city, web, share) if web else []

    survey, excerpts = await asyncio.gather(survey_for(request, city, atlas), read())
    places = await asyncio.to_thread(shortlist, request, survey)
    if model is None or cities > MOST_CITIES_ADVISED:
        return Advice(places, guide_for(request, places))

    tasks = [favourites_task(request, places, atlas, model, cities)]
    if researches and (excerpts := excerpts or untranslated(survey, request.language, share)):
        tasks.append(findings_task(request, city, excerpts, model, max(2, round(share * MOST_OF_EACH))))
    answers = {}
    if asked := [task for task in tasks if task]:
        output = await Crew(name="local expert", tasks=asked, llm=model).kickoff_async()
        answers = {done.name: done.value for done in output.tasks_output}

    words, findings = Words(request.language), answers.get("research", Findings())
    favourites, invented = await resolved(answers.get("favourites", []), places, atlas, words)
    recommended, unplaced = await resolved(findings.sights, places, atlas, words)
    places = adjusted(request, places, [*favourites, *recommended])
    return Advice(
        places,
        guide_for(request, places, findings.passages, findings.dishes),
        findings.events,
        tuple(_warnings(words, invented, unplaced, bool(web and web.has_failed and not findings.passages))),
        answered_by="agent" if favourites or findings != Findings() else "fallback",
    )


async def with_places_of(plan: Plan, survey: Survey, atlas: Atlas) -> Survey:
    """The survey, with those of the plan's sights that a source finds only by name, as the expert did."""
    known = {place.key for place in survey.places}
    sights = (item.place for day, item in plan.walk("sight") if item.place and day.city.id == survey.city.id)
    found = [await atlas.find(place.name, survey.city) for place in sights if place.key not in known]
    return survey.but(
        places=(*survey.places, *(place for place in found if place and place.key not in known))
    )


def _warnings(words: Words, invented: Sequence[str], unplaced: Sequence[str], failed: bool) -> Iterator[str]:
    say = Phrases(__name__, "phrases", words.language)
    for key, names in (("not_found", invented), ("not_located", unplaced)):
        if quoted := [say("quoted", name=name[:LONGEST_NAME]) for name in names if not is_boilerplate(name)]:
            yield say(key, names=words.listing(quoted))
    if failed:
        yield say("no_search")
