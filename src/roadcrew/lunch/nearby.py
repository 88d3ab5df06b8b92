"""What lies around the workplace: the places that fit, and the week's weather."""

import asyncio
import datetime as dt
from dataclasses import dataclass, field

from roadcrew.lunch.arranging import days_served
from roadcrew.lunch.options import Eatery, options_among, reach
from roadcrew.lunch.remedy import remedy, unlocated
from roadcrew.lunch.week import LunchRequest
from roadcrew.lunch.words import LunchWords
from roadcrew.trip.plan import Unmet
from roadcrew.world.atlas import Atlas
from roadcrew.world.place import Place
from roadcrew.world.survey import Credit, Gap, Weather

KM_A_MINUTE = 0.065  # in a straight line, and a little more than anyone is held to walk
FURTHEST_SUGGESTED = 30


@dataclass(frozen=True)
class Nearby:
    request: LunchRequest
    places: list[Place]
    options: list[Eatery]
    weather: dict[dt.date, Weather]
    advice: str  # on how to fill the week, if the options cannot
    gaps: tuple[Gap, ...]
    credits: tuple[Credit, ...]
    is_offline: bool
    choices: dict[dt.date, list[Eatery]] = field(default_factory=dict)  # the options that each day may take
    unmet: tuple[Unmet, ...] = ()  # of the wishes for one day

    @property
    def wet(self) -> set[dt.date]:
        return {date for date, one in self.weather.items() if one.is_wet and one.basis == "forecast"}


async def places_near(request: LunchRequest, atlas: Atlas) -> list[Place]:
    return await atlas.food_near(request.workplace, reach(request) * KM_A_MINUTE)


async def look_around(request: LunchRequest, atlas: Atlas) -> Nearby:
    places, weather = await asyncio.gather(
        places_near(request, atlas), atlas.weather(request.city, request.dates)
    )
    options = options_among(places, request)
    is_enough = days_served(options, request.dates) == len(request.dates)
    advice = "" if is_enough else await _advice(request, atlas)
    return Nearby(request, places, options, weather, advice, atlas.gaps, atlas.credits, atlas.offline)


async def _advice(request: LunchRequest, atlas: Atlas) -> str:
    furthest = max(FURTHEST_SUGGESTED, request.walk)
    wider = await atlas.food_near(request.workplace, furthest * KM_A_MINUTE)
    otherwise = "no_remedy_offline" if atlas.offline else "no_remedy_gaps" if atlas.gaps else "no_remedy"
    words = LunchWords(request.language)
    advice = remedy(wider, request, furthest) or words(otherwise, walk=furthest)
    return words.sentences(advice, unlocated(atlas.unlocated, request))
