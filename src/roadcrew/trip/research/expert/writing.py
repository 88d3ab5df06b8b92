"""A capable model writes a local's notes on a city that has none. They are kept for later plans."""

import asyncio
import re
from collections.abc import Iterable, Sequence
from typing import Literal

from pydantic import BaseModel, ValidationError

from roadcrew.aptitude import is_capable
from roadcrew.models import Model
from roadcrew.trip.brief import Request
from roadcrew.trip.prompts import Calls, Prompts, ask
from roadcrew.world.atlas import Atlas
from roadcrew.world.categories import all_categories
from roadcrew.world.cities import city_label
from roadcrew.world.geo import Point, distance_km
from roadcrew.world.notes import Bilingual, DayPart, Notes, Weekday
from roadcrew.world.place import City

MOST_SIGHTS = 20
MOST_LISTED = 25
FURTHEST_KM, IN_TOWN_KM = 130, 20
LONGEST_TEXT = 300
HOURS = re.compile(r"([01]\d|2[0-3]):[0-5]\d-([01]\d|2[0-4]):[0-5]\d")


class WrittenSpot(BaseModel, defer_build=True):
    zh: str
    en: str
    lat: float
    lon: float
    why: str = ""


class WrittenSight(WrittenSpot):
    local: str = ""
    kind: str
    rank: Literal[1, 2, 3]
    minutes: int
    when: DayPart | None = None
    hours: str = ""
    closed: list[Weekday] = []
    price: float | None = None


class WrittenDish(BaseModel, defer_build=True):
    zh: str
    en: str
    why: str = ""


class WrittenNotes(BaseModel, defer_build=True):
    about: str
    highs: list[int]
    sights: list[WrittenSight]
    outings: list[list[str]]
    dishes: list[WrittenDish] = []
    food_streets: list[WrittenSpot] = []
    stay: list[WrittenSpot] = []
    tips: list[str] = []


async def write_notes(
    request: Request, cities: Sequence[City], atlas: Atlas, model: Model | None, calls: Calls
) -> None:
    """Writes notes for the cities that lack them, while model calls are left."""
    if is_capable(model) and atlas.takes_notes:
        lacking = [city for city in cities if (await atlas.survey(city)).notes is None and calls.take()]
        await asyncio.gather(*(_write(request, city, atlas, model) for city in lacking))


async def _write(request: Request, city: City, atlas: Atlas, model: Model) -> None:
    """Writes one city's notes. The prompt omits the traveller, since others will use them too."""
    say = Prompts("roadcrew.trip.research.expert", request)
    known = [place for place in (await atlas.survey(city)).places if place.kind == "sight"][:MOST_LISTED]
    prompt = say(
        "notes",
        city=city_label(city, "en"),
        centre=f"{city.lat:.3f}, {city.lon:.3f}",
        most=MOST_SIGHTS,
        currency=city.currency,
        kinds=" ".join(one.id for one in all_categories().values() if one.kind == "sight" and one.minutes),
        known=say("known", names=", ".join(place.name for place in known)) if known else "",
    )
    written = await ask("notes", say.agent("expert", model), prompt, WrittenNotes, model)
    if notes := _as_notes(written, city) if written else None:
        await atlas.keep_notes(city, notes)


def _as_notes(written: WrittenNotes, city: City) -> Notes | None:
    """The answer as notes, without places far from the city. None if what remains is incomplete."""

    def both(text: str) -> dict[str, str]:
        return dict.fromkeys(Bilingual.model_fields, " ".join(text.split())[:LONGEST_TEXT])

    def spot(one: WrittenSpot) -> dict[str, object]:
        return {"zh": one.zh[:80], "en": one.en[:80], "at": (one.lat, one.lon), "why": both(one.why)}

    def in_town(spots: Iterable[WrittenSpot]) -> list[dict[str, object]]:
        return [spot(one) for one in spots if distance_km(city, Point(one.lat, one.lon)) <= IN_TOWN_KM][:6]

    near = [
        s for s in written.sights if s.zh and s.en and distance_km(city, Point(s.lat, s.lon)) <= FURTHEST_KM
    ]
    sights = sorted({sight.en: sight for sight in near[:MOST_SIGHTS]}.values(), key=lambda sight: sight.rank)
    ids = {name: sight.en for sight in sights for name in (sight.en, sight.zh, sight.local) if name}
    outings = [[ids[name] for name in names if name in ids] for names in written.outings[:12]]
    fields = {
        "name": {"zh": city.names.get("zh", city.name), "en": city.names.get("en", city.name)},
        "centre": (city.lat, city.lon),
        "country": city.country,
        "stay_days": (1, max(2, len(outings) // 2)),
        "best_months": [month for month, high in enumerate(written.highs[:12], 1) if 16 <= high <= 28],
        "highs": written.highs,
        "known_for": list(dict.fromkeys(s.kind for s in sights[:5] if s.kind in all_categories())),
        "about": both(written.about),
        "sights": [
            spot(one)
            | one.model_dump(include={"rank", "when", "closed"})
            | {
                "id": one.en,
                "local": one.local[:80],
                "kinds": [one.kind],
                "minutes": min(600, max(15, one.minutes)),
            }
            | {
                "usual_hours": one.hours if HOURS.fullmatch(one.hours) else "",
                "price": one.price and abs(one.price),
            }
            for one in sights
        ],
        "outings": [{**both(""), "length": "day", "stops": stops} for stops in outings if stops],
        "dishes": [{"zh": d.zh[:40], "en": d.en[:60], "why": both(d.why)} for d in written.dishes[:8]],
        "food": [one | {"kinds": ["local"]} for one in in_town(written.food_streets)],
        "stay": in_town(written.stay),
        "tips": [both(tip) | {"topic": "getting_around"} for tip in written.tips[:3]],
    }
    try:
        return Notes.model_validate(fields)
    except ValidationError:
        return None
