"""Proposes destinations from the notes, for a traveller who has named none."""

import asyncio
from itertools import islice
from statistics import fmean

from roadcrew.errors import InputError
from roadcrew.trip.brief import Request, brief_of
from roadcrew.trip.brief.wishes import AvoidWish, DestinationWish
from roadcrew.trip.research.selector import table
from roadcrew.trip.understand.reading import Question, Unanswered
from roadcrew.world.atlas import Atlas
from roadcrew.world.cities import city_at, find_city, neighbours
from roadcrew.world.geo import Point, distance_km
from roadcrew.world.lexicon import fold
from roadcrew.world.notes import Overview
from roadcrew.world.place import City
from roadcrew.world.sources.shipped_notes import overviews
from roadcrew.world.travel import CHECK_IN_MINUTES, journeys

FEWEST, MOST = 3, 5
KM_AN_HOUR = 80  # of straight line, by road or by a quick train with its stations
LEEWAY = 1.15  # nobody means two hours to the minute
KM_A_DAY = 450  # as far as people go for each day that they have


async def with_ideas(request: Request, atlas: Atlas) -> Request:
    """The request with candidates from the notes added, unless the traveller named some."""
    text = fold(request.text)
    names = (name for city in request.destinations for name in (city.name, *city.names.values()))
    if not request.choose or request.region or any(fold(name) in text for name in names):
        return request
    ideas = await asyncio.to_thread(_ideas, request, atlas.offline)
    cities = tuple({city.id: city for city in (*request.destinations[:FEWEST], *ideas)}.values())[:MOST]
    if not cities:
        question = Question(text=table.phrases(request.language)("no_ideas"), about="destinations")
        raise Unanswered(question, brief_of(request.but(choose=False)))
    return request.but(destinations=cities)


def _ideas(request: Request, is_offline: bool) -> list[City]:
    wish, origin = table.destination_wish(request), request.origin
    reach = wish.within_minutes / 60 * KM_AN_HOUR if wish.within_minutes and origin else None
    fitting = [one for one in overviews() if _is_allowed(one, request, wish)]
    ranked = (_city(one, request) for one in sorted(fitting, key=lambda one: -_appeal(one, request)))
    cities = list(islice((city for city in ranked if _is_in_reach(city, request, wish)), MOST))
    if origin and reach and len(cities) < FEWEST and not is_offline:
        cities += neighbours(origin, request.language, km=reach, limit=FEWEST)
    return cities


def _is_in_reach(city: City, request: Request, wish: DestinationWish) -> bool:
    if not (wish.within_minutes and request.origin):
        return True
    ways = journeys(request.origin, city, request.start, request.language)
    wished = [way for way in ways if way.mode == request.transport] or ways
    return any(way.minutes + CHECK_IN_MINUTES[way.mode] <= LEEWAY * wish.within_minutes for way in wished)


def _is_allowed(place: Overview, request: Request, wish: DestinationWish) -> bool:
    km = distance_km(request.origin, Point(*place.centre)) if request.origin else None
    refused = {fold(one.place) for one in request.wishes if isinstance(one, AvoidWish)}
    return not (
        (km is not None and km < 2 * table.SAME_TOWN_KM)
        or wish.abroad is (place.country == _home_country(request))
        or refused & {fold(place.name.zh), fold(place.name.en)}
        or not table.suits_climate(table.usual_high(place, request), wish)
    )


def _appeal(place: Overview, request: Request) -> float:
    """A rough order, to find the few that are worth a row of the table."""
    days, (least, most) = request.days or 1, place.stay_days
    km = distance_km(request.origin, Point(*place.centre)) if request.origin else 0
    likes = table.likings(request)
    home = _home_country(request)
    return (
        2 * table.season_mark(place, request)
        + 3 * (fmean(like in place.known_for for like in likes) if likes else 0)
        - 2 * any(kind in place.known_for[:2] for kind in request.avoid)
        - 0.4 * max(least - days, days - most, 0)
        - min(3, km / (KM_A_DAY * days))
        + (home == place.country)
    )


def _home_country(request: Request) -> str:
    return request.origin.country if request.origin else "CN" if request.language == "zh" else ""


def _city(place: Overview, request: Request) -> City:
    try:
        return find_city(place.name.en, request.language, within=place.country)
    except InputError:
        return city_at(Point(*place.centre), request.language)
