"""Turns the places that the user saved in a map app into wishes."""

from collections.abc import Sequence

from roadcrew.trip.brief import Change, Request, brief_of, request_of
from roadcrew.trip.brief.wishes import AnyWish, EatWish, VisitWish
from roadcrew.trip.words import Words
from roadcrew.world.atlas import Atlas
from roadcrew.world.names import find_named
from roadcrew.world.place import City, Place

A_DAY = 3  # wishes; the rest of a long list stay candidates
MOST_LOOKED_UP = 20
MOST_NAMED = 12


async def with_saved_places(request: Request, cities: Sequence[City], atlas: Atlas) -> Request:
    """Adds saved places as wishes, unless the traveller mentioned them. Names any that is not found."""
    found: dict[str, Place | None] = {}
    for city in cities:
        known = (await atlas.survey(city)).places if (names := await atlas.wanted(city)) else ()
        for position, name in enumerate(names):
            place = await atlas.find(name, city) if position < MOST_LOOKED_UP else find_named(name, known)
            found[name] = found.get(name) or place
    if not found:
        return request
    stated = (*request.must_see, *request.must_eat, *request.avoid_places)
    wishes: list[AnyWish] = [
        (EatWish if place.kind == "food" else VisitWish)(place=name, must=False)
        for name, place in found.items()
        if place and place.kind in ("sight", "food") and not any(find_named(one, [place]) for one in stated)
    ]
    words, most = Words(request.language), A_DAY * (request.days or 1)
    lists = {
        "saved_unknown": [name for name, place in found.items() if place is None],
        "saved_beyond": [getattr(wish, "place", "") for wish in wishes[most:]],
    }
    notes = {
        key: words(key, count=len(names), names=words.listing(names[:MOST_NAMED]))
        for key, names in lists.items()
        if names
    }
    brief = brief_of(request).changed(Change(add=tuple(wishes[:most]), assumptions=notes))
    return request_of(brief, request.read_by)
