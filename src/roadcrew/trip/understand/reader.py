"""One reader for first messages, answers, comments and marks."""

from collections.abc import Sequence

from roadcrew.aptitude import is_capable
from roadcrew.errors import InputError
from roadcrew.models import Model
from roadcrew.trip.brief import Brief, Change
from roadcrew.trip.understand.answering import answer_to
from roadcrew.trip.understand.phrases import phrases
from roadcrew.trip.understand.reading import Reading, Situation
from roadcrew.trip.understand.receptionist import read_with
from roadcrew.trip.understand.rules import MAX_CHARACTERS, cities_of_region, read_literally
from roadcrew.trip.understand.small_model import second_reading
from roadcrew.trip.understand.towns import Towns, toured
from roadcrew.world.place import Place


async def read(text: str, situation: Situation, model: Model | None = None) -> Reading:
    """What one message says, in one model call at most. A model that fails leaves it to the rules."""
    brief = situation.brief
    if len(text) > MAX_CHARACTERS:
        raise InputError(phrases(brief.language)("too_long", length=len(text), most=MAX_CHARACTERS))
    reading = answer_to(situation.asked, text, brief) if situation.asked else None
    if reading is None and is_capable(model):
        reading = await read_with(model, text, situation)
    if reading is None:
        reading, places = await _read_by_rules(text, situation)
        if is_capable(model):
            reading = reading.but(read_by="fallback")
        elif model and not situation.plan:  # On a plan, a small model's wrong guess would cost a stop.
            reading = await second_reading(model, text, reading, situation, places)
    return reading.but(change=_in_context(reading.change, situation))


async def _read_by_rules(text: str, situation: Situation) -> tuple[Reading, Sequence[Place]]:
    """Twice for a new destination, since its places tell a name from a description."""
    towns, brief = Towns(situation), situation.brief

    async def literally(places: Sequence[Place]) -> Reading:
        return await towns.settled(
            lambda: read_literally(
                text,
                brief,
                situation.today,
                plan=situation.plan,
                about=situation.about,
                known=towns.known,
                places=places,
                currency=situation.currency,
            )
        )

    places = await _places_of(brief, situation)
    reading = await literally(places)
    change = reading.change
    names_places = change.destinations and (change.add or change.doubts) and not reading.question
    if names_places and (more := await _places_of(brief.changed(change), situation)):
        return await literally(more), more
    return reading, places


async def _places_of(brief: Brief, situation: Situation) -> list[Place]:
    if situation.atlas is None or (brief.choose and not situation.plan):
        return []
    days = situation.plan.days if situation.plan and brief is situation.brief else ()
    cities = {day.city.id: day.city for day in days}.values() or brief.destinations
    return [place for city in cities for place in (await situation.atlas.survey(city)).places]


def _in_context(change: Change, situation: Situation) -> Change:
    brief, asked = situation.brief, situation.asked
    if asked and asked.about == "origin" and not change.origin and len(change.destinations) == 1:
        return change.but(origin=change.destinations[0], destinations=())
    if brief.region and change.days and not (change.destinations or brief.choose or situation.plan):
        cities = tuple(cities_of_region(brief.region, change.days, brief.language))
        return toured(change.but(destinations=cities, region=brief.region), brief.language)
    return change
