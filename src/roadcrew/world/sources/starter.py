"""Model-written tables for two cities, so that a first plan needs no network and no files."""

from importlib.resources import files

from roadcrew.tables import table
from roadcrew.world.geo import Point, distance_km
from roadcrew.world.merge import merge
from roadcrew.world.place import City
from roadcrew.world.sources.table import read_csv
from roadcrew.world.survey import Passage, Survey

__all__ = ["starter_survey"]

SAME_CITY_KM = 15


def starter_survey(city: City) -> Survey | None:
    """None for a city that has no table. Every place in one is marked as unverified."""
    for name, entry in table("roadcrew.world", "starter").items():
        if distance_km(city, Point(*entry["centre"])) <= SAME_CITY_KM:
            text = (files("roadcrew.world") / "data" / "starter" / f"{name}.csv").read_text("utf-8")
            passages = (
                Passage(topic=topic, text=prose, language=language, source=f"starter/{name}")
                for topic, versions in entry["passages"].items()
                for language, prose in versions.items()
            )
            places = merge(read_csv(text, f"starter/{name}.csv", "unverified").places)
            return Survey(city=city, places=tuple(places), passages=tuple(passages), from_starter=True)
    return None
