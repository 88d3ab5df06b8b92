"""Finds where an appointment is, among a city's known places."""

from statistics import median

from roadcrew.world.annotating import place_of
from roadcrew.world.geo import Point, distance_km
from roadcrew.world.lexicon import fold
from roadcrew.world.names import find_named
from roadcrew.world.place import Place
from roadcrew.world.survey import Survey

SHORTEST_CLUE = 3  # Chinese characters
ONE_AREA_KM = 2.0


def venue(name: str, survey: Survey) -> Place | None:
    """The known place or area of that name, or else the middle of the places named after it."""
    areas = [place_of(area, "sight", survey.notes) for area in survey.notes.stay] if survey.notes else []
    if known := find_named(name, survey.places) or find_named(name, areas):
        return known
    words = fold(name)
    clues = [words] if words.isascii() else [words[n:] for n in range(len(words) - SHORTEST_CLUE + 1)]
    texts = [(fold(f"{place.name} {place.address}"), place) for place in survey.places]
    for clue in clues:
        if bearers := [place for text, place in texts if clue in text]:
            middle = Point(median(p.lat for p in bearers), median(p.lon for p in bearers))
            if median(distance_km(middle, place) for place in bearers) <= ONE_AREA_KM:
                return Place(
                    name=name,
                    lat=middle.lat,
                    lon=middle.lon,
                    source="estimate",
                    kind="sight",
                    standing="unverified",
                )
    return None
