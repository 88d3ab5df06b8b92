"""The expert's taste: it may nudge the ranking, and propose a sight, which enters if a source has it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

from pydantic import BaseModel, Field, create_model

from roadcrew.crew import Task, TaskOutput
from roadcrew.models import Model
from roadcrew.trip.brief import Request
from roadcrew.trip.briefing import Briefing, literally
from roadcrew.trip.research.expert.tools import place_tools, summary_of
from roadcrew.trip.research.shortlist import Pick, Shortlist, shortlist
from roadcrew.trip.words import Words
from roadcrew.world.atlas import Atlas
from roadcrew.world.geo import distance_km
from roadcrew.world.names import find_named
from roadcrew.world.place import Place

SHOWN, SHOWN_TO_SMALL = 24, 10
MOST, MOST_FROM_SMALL = 8, 3
MOST_LOOKED_UP = 3
FURTHEST_KM = 60  # whether a sight beyond it is worth its day is a matter of sums, not of taste


class Favourites(BaseModel, defer_build=True):
    favourites: list[str]


def favourites_task(
    request: Request, places: Shortlist, atlas: Atlas, model: Model, cities: int
) -> Task | None:
    """Its value is a list of names. None where this model's opinion is not worth the wait."""
    say, words = Briefing("roadcrew.trip.research.expert", request), Words(request.language)
    open_picks = [p for p in places.sights if not p.wish and distance_km(p.place, places.city) <= FURTHEST_KM]
    if model.small:
        return _small_task(say, words, open_picks, model) if request.interests and cities == 1 else None
    shown = open_picks[: max(SHOWN_TO_SMALL, SHOWN // cities)]
    most = max(MOST_FROM_SMALL, min(MOST, 2 * (request.days or 1)) // cities)
    tools = place_tools(places, atlas, request.language) if cities == 1 else []
    sights = "\n".join(summary_of(pick.place, words) for pick in shown)
    prompt = say("favourites", days=request.days, city=words.name(places.city), sights=sights, most=most)
    return Task(
        name="favourites",
        agent=say.agent("expert", model, tools),
        description=literally(f"{prompt} {say('with_tools')}" if tools else prompt),
        output_pydantic=Favourites,
        guardrail=lambda output: (True, output.value.favourites[:most]),
        fallback=lambda _: [],
        max_retries=0,
        context=[],
    )


def _small_task(say: Briefing, words: Words, picks: Sequence[Pick], model: Model) -> Task | None:
    """A small model can give only a listed name, and is believed only where a stated interest agrees."""
    shown = {words.short_name(pick.place): pick for pick in picks[:SHOWN_TO_SMALL]}
    if not any(pick.interests for pick in shown.values()):
        return None
    listed: Any = Literal[tuple(shown)]
    shape = create_model("Favourites", favourites=(list[listed], Field(max_length=MOST_FROM_SMALL)))

    def agreed(output: TaskOutput) -> tuple[bool, Any]:
        names = [name for name in output.value.favourites if shown[name].interests]
        return (True, names) if names else (False, "None of them serves a stated interest.")

    sights = "\n".join(summary_of(pick.place, words) for pick in shown.values())
    return Task(
        name="favourites",
        agent=say.agent("expert", model),
        description=literally(say("small_favourites", sights=sights)),
        output_pydantic=shape,
        guardrail=agreed,
        fallback=lambda _: [],
        max_tokens=90,
        max_retries=0,
        context=[],
    )


async def resolved(
    names: Sequence[str], places: Shortlist, atlas: Atlas, words: Words
) -> tuple[list[Place], list[str]]:
    """The sights that these names mean, and the names that no source has."""
    shown = {words.short_name(pick.place): pick.place for pick in reversed(places.sights)}
    found, unknown, looked_up = [], [], 0
    for name in dict.fromkeys(name.strip() for name in names if name.strip()):
        place = (
            shown.get(name) or shown.get(name.rpartition(":")[0]) or find_named(name, places.survey.places)
        )
        if place is None and looked_up < MOST_LOOKED_UP:
            looked_up += 1
            place = await atlas.find(name, places.city)
        if place is None:
            unknown.append(name)
        elif place.kind == "sight":
            found.append(place)
    return found, unknown


def adjusted(request: Request, places: Shortlist, favourites: Sequence[Place]) -> Shortlist:
    """A favourite from far down the ranking rises to the edge of what the days can hold, and no higher."""
    edge, survey = 2 * (request.days or 1) + 4, places.survey
    leading = {pick.place.key for pick in places.sights[:edge]}
    rising = {
        p.key: p for p in favourites if p.key not in leading and distance_km(p, places.city) <= FURTHEST_KM
    }
    if rising:
        known = {place.key for place in survey.places}
        survey = survey.but(places=(*survey.places, *(p for key, p in rising.items() if key not in known)))
        sights = [place for place in survey.places if place.kind == "sight"]
        first = {place.key for place in sights[:edge]}
        sights.sort(key=lambda place: (place.key not in first, place.key not in rising))
        reordered = survey.but(places=(*sights, *(place for place in survey.places if place.kind != "sight")))
        # Ranked again from the start, so that what the user ruled out stays out.
        places = replace(shortlist(request, reordered), survey=survey)
    return places.favouring({place.key for place in favourites})
