"""The local expert: ranks a city's places for one traveller, researches it, and writes its guide."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from roadcrew.aptitude import is_capable
from roadcrew.crew import Crew
from roadcrew.models import Model
from roadcrew.tables import Phrases
from roadcrew.trip.brief import Request
from roadcrew.trip.grounding import is_boilerplate
from roadcrew.trip.plan import Guide, Plan
from roadcrew.trip.prompts import Calls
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
from roadcrew.trip.research.expert.writing import write_notes
from roadcrew.trip.research.gather import survey_for
from roadcrew.trip.research.shortlist import Shortlist, shortlist
from roadcrew.trip.words import Words
from roadcrew.world.atlas import Atlas
from roadcrew.world.place import EXPERT, City
from roadcrew.world.survey import Occasion, Survey

__all__ = ["Advice", "advise", "pictured", "with_places_of", "write_notes"]

MOST_LOOKED_UP = 3
LONGEST_NAME = 60


@dataclass(frozen=True)
class Advice:
    shortlist: Shortlist
    guide: Guide
    events: tuple[Occasion, ...] = ()
    warnings: tuple[str, ...] = ()
    answered_by: str = "fallback"


async def advise(
    request: Request, city: City, atlas: Atlas, model: Model | None, calls: Calls | None = None
) -> Advice:
    """Ranks and researches one city. All cities of a trip share one allowance of calls and tokens."""
    calls = calls or Calls()
    researcher = model if is_capable(model) and calls.left > 0 else None
    web = Web(request.language) if researcher and may_search(atlas, researcher) else None
    # The selector has spent some of the reading already.
    share = 0.6 if request.choose else 1 / max(1, len(request.destinations))

    async def read() -> list[Excerpt]:
        return await reading_for(request, city, web, share) if web else []

    survey, excerpts = await asyncio.gather(survey_for(request, city, atlas), read())
    excerpts = excerpts or ([] if survey.notes else untranslated(survey, request.language, share))
    findings = Findings()
    if researcher and excerpts and calls.take():
        task = findings_task(request, city, excerpts, researcher, max(2, round(share * MOST_OF_EACH)))
        findings = (await Crew(name="local expert", tasks=[task], llm=researcher).kickoff_async()).value

    recommended = {name: await atlas.find(name, city) for name in findings.sights[:MOST_LOOKED_UP]}
    found = [place for place in recommended.values() if place and place.kind == "sight"]
    survey = survey.but(places=(*survey.places, *(place for place in found if place not in survey.places)))
    places = (await asyncio.to_thread(shortlist, request, survey)).favouring({place.key for place in found})
    unplaced = [name for name, place in recommended.items() if place is None]
    has_failed = bool(web and web.has_failed and not findings.passages)
    return Advice(
        places,
        guide_for(request, places, findings.passages, findings.dishes),
        findings.events,
        tuple(_warnings(Words(request.language), unplaced, has_failed)),
        answered_by="agent" if findings != Findings() else "fallback",
    )


async def with_places_of(plan: Plan, survey: Survey, atlas: Atlas) -> Survey:
    """The survey, with those of the plan's sights that a source finds only by name, as the expert did.

    Venues and booked hotels keep the positions that the expert gave them.
    """
    known = {place.key for place in survey.places}
    sights = (item.place for day, item in plan.walk("sight") if item.place and day.city.id == survey.city.id)
    found = [await atlas.find(place.name, survey.city) for place in sights if place.key not in known]
    booked = (
        item.place for day, item in plan.walk("fixed", "hotel") if day.city.id == survey.city.id and item.wish
    )
    found += {place.key: place for place in booked if place and place.source == EXPERT}.values()
    return survey.but(
        places=(*survey.places, *(place for place in found if place and place.key not in known))
    )


def _warnings(words: Words, unplaced: Sequence[str], failed: bool) -> Iterator[str]:
    say = Phrases(__name__, "phrases", words.language)
    if quoted := [say("quoted", name=name[:LONGEST_NAME]) for name in unplaced if not is_boilerplate(name)]:
        yield say("not_located", names=words.listing(quoted))
    if failed:
        yield say("no_search")
