"""The names of countries ("JP") and their provinces or states ("US.TX")."""

from collections import defaultdict
from functools import cache

from roadcrew.world import gazetteer
from roadcrew.world.gazetteer import key_of
from roadcrew.world.value import Language


def country_name(code: str, language: Language) -> str:
    return gazetteer.countries().get(code, {}).get(language, code)


def province_name(code: str, language: Language) -> str:
    """Empty where the province has no name in that language."""
    return gazetteer.provinces().get(code, {}).get(language, "")


def area_name(code: str, language: Language) -> str:
    if "." not in code:
        return country_name(code, language)
    return province_name(code, language) or province_name(code, "en")


def areas_named(name: str) -> tuple[str, ...]:
    """Countries before provinces. A US state also answers to its capitalised postal code."""
    if f"US.{name}" in gazetteer.provinces():
        return (f"US.{name}",)
    return tuple(area_index().get(key_of(name), ()))


@cache
def area_index() -> dict[str, list[str]]:
    index = defaultdict(list)
    for code, names in (gazetteer.countries() | gazetteer.provinces()).items():
        for key in names["keys"].split():
            index[key].append(code)
    return dict(index)
