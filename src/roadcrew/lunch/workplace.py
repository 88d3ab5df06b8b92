"""Finds the workplace from a name, an address or coordinates."""

import re

from roadcrew.errors import InputError
from roadcrew.lunch.words import LunchWords
from roadcrew.trip.brief import Brief
from roadcrew.trip.understand.reading import Option, Question, Unanswered
from roadcrew.world.atlas import Atlas
from roadcrew.world.cities import city_at
from roadcrew.world.geo import distance_km
from roadcrew.world.lexicon import fold
from roadcrew.world.names import bare_name
from roadcrew.world.place import Place
from roadcrew.world.sources.addresses import UNKNOWN
from roadcrew.world.value import Language

ONE_SITE_KM, MOST_OFFERED = 0.5, 6
LABELLED = re.compile(r"(?P<name>.+) \((?P<position>-?[\d.]+,-?[\d.]+)\)")  # as a question offers it


async def find_workplace(text: str, atlas: Atlas, words: LunchWords) -> Place:
    if labelled := LABELLED.fullmatch(text):
        point = await find_workplace(labelled["position"], atlas, words)
        return point.but(name=labelled["name"])
    found = await atlas.locate(text)
    is_a_tenant = found and fold(text) in fold(found.name) and bare_name(text) not in bare_name(found.name)
    if not found or is_a_tenant:
        found = await _named_by_tenants(text, atlas, words) or found
    if found := found or await atlas.building_in_addresses(text):
        return found
    reasons = [f"{gap.source}: {gap.reason}" for gap in atlas.gaps]
    alike = [] if text.isascii() or len(text) < 3 else await atlas.mentioning(text[:2])
    names = [place.name for place in alike if place.name.startswith(text[:2]) and place.kind == "sight"]
    advice = words("not_found_offline" if atlas.offline else "not_found", name=text)
    raise InputError(
        words.sentences(advice, words("alike", names=words.listing(names[:3])) if names else "", *reasons)
    )


def is_located(place: Place) -> bool:
    """Not so a building that only addresses name, which stands at its city's centre for want of better."""
    return place.field_sources.get("position") != UNKNOWN


async def _named_by_tenants(text: str, atlas: Atlas, words: LunchWords) -> Place | None:
    """A mall or a tower that no source lists is still in its restaurants' names: 某某(静安大悦城店)."""
    tenants = await _mentioning(text, atlas) or await _mentioning_in_city(text, atlas)
    # A hotel takes the name of any landmark within a few kilometres.
    tenants = [one for one in tenants if one.kind == "food"][:200] or tenants[:200]
    if not tenants:
        return None
    centre = min(tenants, key=lambda one: sum(distance_km(one, other) for other in tenants))
    apart = [one for one in tenants if distance_km(one, centre) > ONE_SITE_KM]
    if 3 * len(apart) > len(tenants):
        sites = [centre]
        for one in apart:
            sites += [one] if all(distance_km(one, site) > ONE_SITE_KM for site in sites) else []
        shown = [f"{one.name} ({one.lat:.5f},{one.lon:.5f})" for one in sites[:MOST_OFFERED]]
        asked = words("ambiguous", name=text, places=words("gap").join(shown))
        question = Question(text=asked, options=tuple(Option(label=label) for label in shown))
        raise Unanswered(question, Brief(language=words.language))
    return Place(
        name=text,
        lat=centre.lat,
        lon=centre.lon,
        source=centre.source,
        kind="sight",
        standing="area",
        address=centre.name,
    )


async def _mentioning(text: str, atlas: Atlas) -> list[Place]:
    """High Street 1 is not High Street 18."""
    whole = re.compile(rf"(?!(?<=\d)\d){re.escape(fold(text))}(?!(?<=\d)\d)")
    places = await atlas.mentioning(text) if len(text) >= 3 else []
    spelt = (" | ".join((one.name, one.address, *one.names.values())) for one in places)
    return [one for one, words in zip(places, spelt, strict=True) if whole.search(fold(words))]


async def _mentioning_in_city(text: str, atlas: Atlas) -> list[Place]:
    """People add the city, where a record does not: "High Street 18, Oxford" or 上海静安大悦城."""
    name, _, city = map(str.strip, text.rpartition(","))
    language: Language = "en"
    if not name and not text.isascii():
        name, city, language = text[2:].removeprefix("市"), text[:2], "zh"
    places = (await _mentioning(name, atlas))[:50]
    return [one for one in places if fold(city_at(one, language).name).startswith(fold(city))]
