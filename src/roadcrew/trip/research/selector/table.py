"""Compares the candidates by what the sources say of them. Every candidate gets a row."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from roadcrew.tables import Phrases
from roadcrew.trip.brief import Request
from roadcrew.trip.brief.wishes import DestinationWish
from roadcrew.trip.plan import Candidate
from roadcrew.trip.words import Words
from roadcrew.world.atlas import Atlas
from roadcrew.world.calendar import occasion_names, occasions
from roadcrew.world.categories import draw, serves
from roadcrew.world.costs import tariff, two_figures, usual_prices
from roadcrew.world.exchange import convert
from roadcrew.world.geo import distance_km
from roadcrew.world.leg import Leg, Stop
from roadcrew.world.money import Money
from roadcrew.world.notes import Overview
from roadcrew.world.place import City, Place
from roadcrew.world.survey import Occasion, Weather
from roadcrew.world.travel import CHECK_IN_MINUTES, TAXI_SEATS, Journey, journeys
from roadcrew.world.value import Language

WEIGHTS = {"sights": 3.0, "interests": 3.0, "travel": 2.0, "cost": 1.5, "weather": 1.5, "crowds": 0.5}
UNKNOWN = 0.5  # the mark for what no source says
SIGHTS_A_DAY = 3
WORTH_A_STOP = 0.15  # of fame; below it are statues and burial mounds
ACTIVE_MINUTES_A_DAY = 720
SAME_TOWN_KM = 15
PLEASANT_C = 21
MISERABLE_C = 22  # this far from pleasant
HIGHS: dict[str | None, tuple[int, int]] = {"warm": (20, 36), "cool": (8, 27), "snowy": (-40, 2)}  # °C by day
BEST_HIGH = {"warm": 27, "cool": 22, "snowy": -5, None: 24}


@dataclass(frozen=True)
class CityFacts:
    city: City
    sights: int
    suited: int | None  # None with no interests stated
    weather: tuple[Weather, ...]
    occasions: tuple[Occasion, ...]
    journey: Journey | None
    daily_cost: Money
    notes: tuple[str, ...] = ()
    overview: Overview | None = None


def phrases(language: Language) -> Phrases:
    return Phrases("roadcrew.trip.research.selector", "phrases", language)


def destination_wish(request: Request) -> DestinationWish:
    return next((wish for wish in request.wishes if isinstance(wish, DestinationWish)), DestinationWish())


def usual_high(place: Overview, request: Request) -> int:
    return place.highs[request.start.month - 1]


def suits_climate(high: float, wish: DestinationWish) -> bool:
    lowest, highest = HIGHS.get(wish.climate, (-99, 99))
    return lowest <= high <= highest


def season_mark(place: Overview, request: Request) -> float:
    """From 0 to 1: how good a month it is to go, by the notes."""
    month, climate = request.start.month, destination_wish(request).climate
    mild = max(0.0, 1 - abs(usual_high(place, request) - BEST_HIGH[climate]) / MISERABLE_C)
    return 0.6 * mild + 0.3 * (month in place.best_months) + 0.1 * (month not in place.wet_months)


async def facts_of(request: Request, city: City, atlas: Atlas) -> CityFacts:
    survey, weather = await asyncio.gather(atlas.survey(city, brief=True), atlas.weather(city, request.dates))
    sights = [
        place
        for place in survey.places
        if place.kind == "sight" and not any(serves(place, category) for category in request.avoid)
    ]
    sights = list(filter(_is_worth_a_stop, sights)) or sights[:SIGHTS_A_DAY]
    suited = sum(any(serves(place, interest) for interest in likings(request)) for place in sights)
    say = phrases(request.language)
    notes = {
        "no_data": not sights and not survey.unlocated,
        "unlocated": not sights and survey.unlocated,
    }
    daily = convert(_daily_cost(request, city), _currency(request))
    return CityFacts(
        city,
        sights=len(sights),
        suited=suited if likings(request) else None,
        weather=tuple(weather.values()),
        occasions=occasions(city, request.dates, request.language),
        journey=_journey(request, city),
        daily_cost=Money.of(two_figures(float(daily.amount)), daily.currency),
        notes=tuple(say(key, count=len(survey.unlocated)) for key, holds in notes.items() if holds),
        overview=survey.notes,
    )


def marks(request: Request, facts: CityFacts, field: Sequence[CityFacts]) -> dict[str, float]:
    """From 0 to 1 for each thing weighed."""
    days = request.days or 1
    cost = trip_cost(request, facts)
    affordable = float(request.budget.amount) if request.budget else min(trip_cost(request, f) for f in field)
    journey = facts.journey
    on_the_way = 2 * (journey.minutes + CHECK_IN_MINUTES[journey.mode]) if journey else 0
    return {
        "sights": _plenty(facts.sights, SIGHTS_A_DAY * days),
        "interests": _interest_mark(request, facts),
        "travel": max(0.0, 1 - 2 * on_the_way / (days * ACTIVE_MINUTES_A_DAY)),
        "cost": min(1.0, affordable / cost) ** (2 if request.budget else 1),
        "weather": _weather_mark(request, facts),
        "crowds": 1 - len({one.date for one in facts.occasions if one.crowded}) / days,
    }


def weights(request: Request) -> dict[str, float]:
    """The weight of each thing that tells the candidates apart. With no likings, season weighs more."""
    applies = {"interests": bool(likings(request)), "travel": request.origin is not None}
    shares = {name: weight for name, weight in WEIGHTS.items() if applies.get(name, True)}
    return shares | ({"weather": 3.0} if destination_wish(request).climate or not likings(request) else {})


def likings(request: Request) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*request.interests, *["family"] * bool(request.children))))


def score(request: Request, facts: CityFacts, field: Sequence[CityFacts]) -> float:
    """A candidate's score out of 100. A city with no known sight cannot be planned."""
    shares, given = weights(request), marks(request, facts, field)
    weighed = sum(weight * given[name] for name, weight in shares.items())
    return round(100 * weighed / sum(shares.values()), 1) if facts.sights else 0.0


def trip_cost(request: Request, facts: CityFacts) -> float:
    """The whole party's cost, in the table's currency."""
    fare = float(fare_each(request, facts.journey).amount) if facts.journey else 0.0
    return request.people * (2 * fare + (request.days or 1) * float(facts.daily_cost.amount))


def fare_each(request: Request, journey: Journey) -> Money:
    fare = convert(journey.fare, _currency(request))
    sharing = min(request.people, TAXI_SEATS) if journey.mode == "car" else 1
    return Money.of(round(fare.amount / sharing), fare.currency)


def row(request: Request, facts: CityFacts, field: Sequence[CityFacts], chosen: bool) -> Candidate:
    words, say = Words(request.language), phrases(request.language)
    overview = facts.overview
    is_in_season = bool(overview and request.start.month in overview.best_months)
    notes = [overview.about.text(request.language) if overview else "", *facts.notes]
    notes = [say("unscored")] if chosen and not facts.sights else notes
    if 0 < facts.sights < 2 * (request.days or 1):
        notes.append(say("thin", days=max(1, facts.sights // 2)))
    return Candidate(
        city=facts.city,
        score=score(request, facts, field),
        chosen=chosen,
        weather=weather_line(facts.weather, say) or _usual_weather(request, facts.overview, say),
        season=words.listing([*[say("in_season")] * is_in_season, *occasion_names(facts.occasions)]),
        travel=_leg(request.origin, facts.city, facts.journey) if request.origin and facts.journey else None,
        fare=fare_each(request, facts.journey) if facts.journey else None,
        daily_cost=facts.daily_cost,
        sights=facts.sights or None,
        suited=facts.suited if facts.sights else None,
        note=words.sentences(*notes),
    )


def weather_line(days: Sequence[Weather], say: Phrases) -> str:
    if not days:
        return ""
    wet = sum(day.is_wet for day in days)
    return say(
        "weather" if all(day.basis == "forecast" for day in days) else "weather_past",
        low=round(min(day.low for day in days)),
        high=round(max(day.high for day in days)),
        rain=say("wet", days=wet) if wet else say("dry"),
    )


def _interest_mark(request: Request, facts: CityFacts) -> float:
    if facts.suited is None:
        return UNKNOWN
    enough = _plenty(facts.suited, SIGHTS_A_DAY * (request.days or 1) / 2)
    if facts.overview is None:
        return enough
    return 0.6 * enough + 0.4 * fmean(like in facts.overview.known_for for like in likings(request))


def _weather_mark(request: Request, facts: CityFacts) -> float:
    """From 0 to 1: the weather's comfort, or the season's mark if a climate was asked for."""
    if facts.overview and (destination_wish(request).climate or not facts.weather):
        return season_mark(facts.overview, request)
    return fmean(map(_comfort, facts.weather)) if facts.weather else UNKNOWN


def _usual_weather(request: Request, place: Overview | None, say: Phrases) -> str:
    if place is None:
        return ""
    key = "weather_usual_wet" if request.start.month in place.wet_months else "weather_usual"
    return say(key, high=usual_high(place, request))


def _is_worth_a_stop(place: Place) -> bool:
    """Whether a sight is famous enough, or has opening hours and is of a kind that draws visitors."""
    return place.fame >= WORTH_A_STOP or (place.hours is not None and draw(place.categories) == 1)


def _plenty(count: int, needed: float) -> float:
    """A mark for the number of sights: mainly whether there are enough, and a little for choice."""
    return 0.6 * min(1.0, count / needed) + 0.4 * count / (count + 2 * needed)


def _comfort(day: Weather) -> float:
    mild = max(0.0, 1 - abs((day.low + day.high) / 2 - PLEASANT_C) / MISERABLE_C)
    return mild * (0.5 if day.is_wet else 1)


def _currency(request: Request) -> str:
    if stated := request.budget or request.origin:
        return stated.currency
    used = {city.currency for city in request.destinations}
    return used.pop() if len(used) == 1 else {"zh": "CNY", "en": "USD"}[request.language]


def _journey(request: Request, city: City) -> Journey | None:
    if request.origin is None or distance_km(request.origin, city) < SAME_TOWN_KM:
        return None
    ways = journeys(request.origin, city, request.start, request.language)
    return min(ways, key=lambda way: (way.mode != request.transport, way.mode in request.avoid_transport))


def _daily_cost(request: Request, city: City) -> Money:
    """A person's share of a room, two meals, two tickets and three rides."""
    prices = usual_prices(city)
    tier = {"thrifty": 0, "luxury": 2}.get(request.style or "", 1)
    bed = prices.room[tier] * request.rooms_needed / request.people
    rides = 3 * tariff("transit", city.country, city.currency).fare(6)
    return Money.of(bed + 2 * prices.meal[tier] + 2 * prices.ticket + rides, city.currency)


def _leg(origin: City, city: City, journey: Journey) -> Leg:
    start, end = (Stop(name=one.name, lat=one.lat, lon=one.lon, zone=one.zone) for one in (origin, city))
    return Leg(
        mode=journey.mode, start=start, end=end, km=journey.km, minutes=journey.minutes, link=journey.link
    )
