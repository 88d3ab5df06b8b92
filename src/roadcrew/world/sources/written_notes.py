"""Notes that a model wrote for a city with none of its own, kept with the sources' replies."""

from roadcrew.store import Database
from roadcrew.world.notes import Notes
from roadcrew.world.place import City
from roadcrew.world.sources.access.cache import Cache
from roadcrew.world.sources.access.services import Service
from roadcrew.world.value import Language

A_YEAR = 24 * 365  # hours
WRITTEN = Service(id="notes", name="notes", url="", fresh=A_YEAR, keep=A_YEAR)


def load_notes(database: Database, city: City, language: Language) -> Notes | None:
    saved = Cache(database).load(WRITTEN, [_key(city, language)])
    return next((Notes.model_validate_json(one.body) for one in saved.values()), None)


def save_notes(database: Database, city: City, language: Language, notes: Notes) -> None:
    Cache(database).save(WRITTEN, {_key(city, language): notes.model_dump_json().encode()})


def _key(city: City, language: Language) -> str:
    return f"{city.lat:.2f},{city.lon:.2f},{language}"
