"""One reader for first messages, answers, comments and marks."""

from collections import Counter
from collections.abc import Sequence

from roadcrew.aptitude import is_capable
from roadcrew.errors import InputError
from roadcrew.models import Model
from roadcrew.trip.brief import Brief, Change
from roadcrew.trip.brief.edits import Add
from roadcrew.trip.brief.wishes import AvoidWish, VisitWish
from roadcrew.trip.plan import Plan
from roadcrew.trip.understand.answering import answer_to
from roadcrew.trip.understand.phrases import phrases
from roadcrew.trip.understand.reading import Option, Question, Reading, Situation
from roadcrew.trip.understand.receptionist import read_with
from roadcrew.trip.understand.rules.locating import cities_of_region
from roadcrew.trip.understand.rules.meals import read_meals
from roadcrew.trip.understand.rules.names import town_in
from roadcrew.trip.understand.rules.reader import read_literally
from roadcrew.trip.understand.rules.scanning import MAX_CHARACTERS
from roadcrew.trip.understand.small_model import second_reading
from roadcrew.trip.understand.towns import Towns
from roadcrew.world.cities import find_city
from roadcrew.world.names import find_named
from roadcrew.world.place import Place

NOTHING = Reading(read_by="agent")


async def read(text: str, situation: Situation, model: Model | None = None) -> Reading:
    """What one message says, in one model call at most. A model that fails leaves it to the rules."""
    brief = situation.brief
    if len(text) > MAX_CHARACTERS:
        raise InputError(phrases(brief.language)("too_long", length=len(text), most=MAX_CHARACTERS))
    if situation.meals:
        return await _read_meals(text, situation, model)
    reading = answer_to(situation.asked, text, brief) if situation.asked else None
    if reading is None and is_capable(model):
        reading = await read_with(model, text, situation)
    if reading is None or reading == NOTHING:
        is_mere_talk = reading is not None and situation.plan is not None
        reading, places = await _read_by_rules(text, situation)
        if is_mere_talk and reading.but(change=reading.change.but(doubts=())) == Reading():
            return NOTHING  # "Lovely, we can't wait": neither reader finds a change
        if is_capable(model):
            reading = reading.but(read_by="fallback")
        elif model and not situation.plan:  # On a plan, a small model's wrong guess would cost a stop.
            reading = await second_reading(model, text, reading, situation, places)
    reading = reading.but(change=_in_context(reading.change, situation))
    return await _with_new_cities(reading, situation.plan, situation) if situation.plan else reading


async def _with_new_cities(reading: Reading, plan: Plan, situation: Situation) -> Reading:
    """A city that they want to visit joins the route, unless the sources have it as a day trip."""
    change, brief = reading.change, situation.brief
    visits = [one for one in (*change.add, *reading.edits) if isinstance(one, VisitWish | Add)]
    towns = [one for one in visits if (town := town_in(one.place)) and town.name == one.place]
    places = await _places_of(brief, situation) if towns and not change.destinations else None
    if not places or not (towns := [one for one in towns if not find_named(one.place, places)]):
        return reading
    stays = Counter(day.city.id for day in plan.days)
    route = {day.city.id: day.city for day in plan.days}
    found = (find_city(one.place, brief.language, near=plan.days[-1].city) for one in towns)
    if not (cities := [city for city in found if city.id not in route and city != brief.origin]):
        return reading
    extra = (change.days or 0) - len(plan.days)
    each, odd = divmod(max(extra, len(cities)), len(cities))
    shares = (*stays.values(), each + odd, *[each] * (len(cities) - 1))
    longer = Change(destinations=(*route.values(), *cities), stay_days=shares, days=sum(shares))
    rest = change.but(add=tuple(wish for wish in change.add if wish not in towns))
    reading = reading.but(change=rest, edits=tuple(edit for edit in reading.edits if edit not in towns))
    if extra >= len(cities):
        return reading.but(change=rest.but(destinations=longer.destinations, stay_days=shares))
    say, names = phrases(brief.language), phrases(brief.language)("semicolon").join(c.name for c in cities)
    option = Option(label=say("days", count=longer.days), change=longer)
    return reading.but(
        question=Question(text=say("ask_longer", cities=names, days=longer.days), options=(option,))
    )


async def _read_meals(text: str, situation: Situation, model: Model | None) -> Reading:
    """An allergy that the rules find counts, whatever a model makes of the text."""
    literal = read_meals(text, situation)
    if not is_capable(model):
        return literal
    if (reading := await read_with(model, text, situation)) is None or reading == NOTHING:
        return literal.but(read_by="fallback")
    allergies = [wish for wish in literal.change.add if isinstance(wish, AvoidWish) and wish.allergy]
    if any(isinstance(wish, AvoidWish) and wish.allergy for wish in reading.change.add):
        allergies = [wish for wish in allergies if wish.dish != wish.quote]  # it has named the food
    return reading.but(change=reading.change.but(add=(*reading.change.add, *allergies)))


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
        change = change.but(destinations=cities, region=brief.region)
    if not change.region:
        return change
    say = phrases(brief.language)
    names = say("comma").join(city.name for city in change.destinations)
    note = say("region_as_cities", region=change.region, cities=names)
    return change.but(assumptions=change.assumptions | {"destinations": note})
