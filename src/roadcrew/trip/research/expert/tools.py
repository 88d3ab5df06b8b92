"""The tools with which an agent looks at a city's places."""

from roadcrew.crew import BaseTool, tool
from roadcrew.tables import table
from roadcrew.trip.research.shortlist import Shortlist
from roadcrew.trip.words import Words
from roadcrew.world.atlas import Atlas
from roadcrew.world.categories import all_categories, mentions, serves
from roadcrew.world.names import find_named
from roadcrew.world.place import Place
from roadcrew.world.value import Language

__all__ = ["place_tools", "summary_of"]

MOST_LISTED = 8
MOST_USES = 3
LONGEST_DESCRIPTION = 120


def place_tools(places: Shortlist, atlas: Atlas, language: Language) -> list[BaseTool]:
    """`look_up` and `list_places`."""
    words, prompts = Words(language), table("roadcrew.trip.research.expert", "prompts")
    # Amap's terms forbid storing what it says.
    may_be_stored = not any(place.source.startswith("amap:") for place in places.survey.places)
    settings = {"repeatable": True, "max_usage_count": MOST_USES, "journaled": may_be_stored}

    @tool(description=prompts["look_up"], **settings)
    async def look_up(name: str) -> str:
        place = find_named(name, places.survey.places) or await atlas.find(name, places.city)
        if place is None:
            return str(prompts["no_such_place"])
        described = place.descriptions.get(language) or next(iter(place.descriptions.values()), "")
        facts = (
            place.hours,
            words.money(place.price) if place.price else "",
            described[:LONGEST_DESCRIPTION],
        )
        return "; ".join([summary_of(place, words), *filter(None, facts)])

    @tool(description=prompts["list_places"], **settings)
    def list_places(category: str) -> str:
        ids = [category] if category in all_categories() else [id for *_, id in mentions(category)]
        if not ids:
            return str(prompts["no_such_category"])
        known = (*(pick.place for pick in places.sights), *places.restaurants, *places.hotels)
        found = [place for place in known if serves(place, ids[0])][:MOST_LISTED]
        return "\n".join(summary_of(place, words) for place in found) or str(prompts["none_listed"])

    return [look_up, list_places]


def summary_of(place: Place, words: Words) -> str:
    return f"{words.short_name(place)}: {', '.join(map(words.label, place.categories[:2])) or place.kind}"
