"""Gathers the places of a request's cities, and says which city has none."""

import asyncio

from roadcrew import settings
from roadcrew.errors import InputError
from roadcrew.tables import Phrases
from roadcrew.trip.brief import Request, brief_of
from roadcrew.trip.brief.wishes import Appointment, BookedStay
from roadcrew.trip.words import Words
from roadcrew.world.atlas import Atlas
from roadcrew.world.names import find_named
from roadcrew.world.place import City
from roadcrew.world.sources.shipped_notes import nearest_notes
from roadcrew.world.survey import Survey

WALKED_BETWEEN = 15  # sights, round which the water is mapped
MOST_LOOKED_UP = 8
ELSEWHERE_KM = 1500


async def survey_for(request: Request, city: City, atlas: Atlas) -> Survey:
    """The city's survey, with the places that the user named and that a source finds by name."""
    survey = await atlas.survey(city)
    venues = [wish.place for wish in request.wishes if isinstance(wish, Appointment)]
    hotels = [wish.hotel for wish in brief_of(request).of(BookedStay)]
    named = filter(None, (*venues, *request.must_see, *request.must_eat, *hotels, request.stay_near))
    for name in [name for name in named if not find_named(name, survey.places)][:MOST_LOOKED_UP]:
        if place := await atlas.find(name, city):
            # It answers to the user's spelling, whatever the source calls it.
            survey = survey.but(places=(*survey.places, place.but(names={**place.names, "asked": name})))
    if not _has_sights(survey):
        raise _nothing_to_see(survey, atlas, Words(request.language))
    sights = sorted((p for p in survey.places if p.kind == "sight"), key=lambda p: -p.fame)[:WALKED_BETWEEN]
    return survey.but(waters=await atlas.waters(sights))


async def without_empty_cities(request: Request, atlas: Atlas) -> Request:
    """A tour goes on without a city in which no source locates a sight. Its assumptions say so."""
    if request.choose or len(request.destinations) < 2:
        return request
    surveys = await asyncio.gather(*map(atlas.survey, request.destinations))
    kept = tuple(survey.city for survey in surveys if _has_sights(survey))
    if len(kept) in (0, len(surveys)):
        return request
    words, say = (
        Words(request.language),
        Phrases("roadcrew.trip.research.expert", "phrases", request.language),
    )
    empty = words.listing(words.name(survey.city) for survey in surveys if not _has_sights(survey))
    remark = say("left_out", empty=empty, kept=words.listing(map(words.name, kept)))
    return request.but(destinations=kept, stay_days=(), assumptions=(remark, *request.assumptions))


def _has_sights(survey: Survey) -> bool:
    return any(place.kind == "sight" for place in survey.places)


def _nothing_to_see(survey: Survey, atlas: Atlas, words: Words) -> InputError:
    """Says why, and gives only the remedies that fit the cause."""
    reasons = (words("warn_gap", source=gap.source, reason=gap.reason) for gap in survey.gaps)
    remedies = {
        "no_places_held_offline" if settings.is_offline() else "no_places_offline": atlas.offline,
        "no_places_later": atlas.has_failures,
        "no_places_amap": survey.city.country == "CN"
        and not (atlas.offline or settings.setting("AMAP_API_KEY")),
        "no_places_remedy": True,
    }
    # A mere neighbour would fail for the same reason.
    noted = nearest_notes(survey.city, ELSEWHERE_KM, 2) if settings.notes() not in ("off", "written") else []
    names = words.listing(notes.name.text(words.language) for notes in noted)
    return InputError(
        words.sentences(
            words("no_places", city=words.name(survey.city)),
            *(reason.rstrip(".。") + words("full_stop") for reason in reasons),
            *(words(remedy) for remedy, fits in remedies.items() if fits),
            words("no_places_elsewhere", cities=names) if noted else "",
        )
    )
