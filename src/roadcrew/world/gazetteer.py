"""The shipped index of the world's towns, derived from GeoNames by scripts/build_gazetteer.py.

Both files are sorted lines, searched by bisection, so opening them parses nothing.
"""

import gzip
import json
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from roadcrew.tables import table
from roadcrew.world.geo import KM_A_DEGREE
from roadcrew.world.lexicon import fold

FOLDER = Path(__file__).parent / "data" / "gazetteer"
DESTINATION_WEIGHT = 500_000  # below a city's, since 都江堰 is also a sight on a trip to Chengdu

_SHORT_FORMS = {"st": "saint", "ste": "sainte", "ft": "fort", "mt": "mount"}
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "ð": "d", "ʻ": ""})


class GeoName(NamedTuple):
    lat: float
    lon: float
    id: int  # GeoNames' own; negative for a row of data/destinations.yaml
    en: str
    zh: str  # empty where it has no Chinese name
    country: str
    province: str  # a key of `provinces()`, such as "CN.02"
    population: int
    weight: int  # how likely a traveller is to mean it: its size, raised by its renown
    zone: str


class NameEntry(NamedTuple):
    town: GeoName
    is_own_name: bool  # False for a nickname, an old name or another language's spelling


def key_of(name: str) -> str:
    """A name with case, accents, script, spacing and punctuation folded away."""
    if not name.isascii():
        name = unicodedata.normalize("NFKD", fold(name))
        name = "".join(letter for letter in name if not unicodedata.combining(letter))
    words = re.findall(r"[^\W_]+", name.casefold().translate(_PLAIN_LETTERS))
    return "".join(_SHORT_FORMS.get(word, word) for word in words)


def towns_named(key: str) -> list[NameEntry]:
    names, towns = _lines("names"), _lines("towns")
    at = bisect_left(names, f"{key}\t".encode())
    found, _, rows = names[at].decode().partition("\t") if at < len(names) else ("", "", "")
    if not key or found != key:
        return _destinations().get(key, [])
    return [NameEntry(_town(towns[int(row.lstrip("~"))]), not row.startswith("~")) for row in rows.split()]


@cache
def _destinations() -> dict[str, list[NameEntry]]:
    found: dict[str, list[NameEntry]] = {}
    for id, (lat, lon, province, en, zh, *more) in table("roadcrew.world", "destinations").items():
        town = GeoName(lat, lon, -int(id), en, zh, "CN", province, 0, DESTINATION_WEIGHT, "Asia/Shanghai")
        found |= {key_of(name): [NameEntry(town, True)] for name in (en, zh, *more)}
    return found


def begins_a_name(key: str) -> bool:
    names = _lines("names")
    at = bisect_left(names, key.encode())
    is_a_town = at < len(names) and names[at].startswith(key.encode())
    return is_a_town or any(name.startswith(key) for name in _destinations())


def spelled_like(name: str) -> GeoName | None:
    """The best-known town whose name is one slip of the keys away."""
    key, letters = key_of(name), ["", *ascii_lowercase]
    if not (key.isascii() and 5 <= len(key) <= 20):
        return None
    slips = {
        key[:at] + letter + key[at + cut :]
        for at in range(len(key) + 1)
        for letter in letters
        for cut in (0, 1)
    }
    slips |= {key[:at] + key[at + 1] + key[at] + key[at + 2 :] for at in range(len(key) - 1)}
    towns = [town for slip in slips for town, _ in towns_named(slip) if town.population >= 100_000]
    return max(towns, key=lambda town: town.weight, default=None)


def towns_in_band(lat: float, km: float) -> Iterator[GeoName]:
    """The towns no further north or south than this."""
    towns = _lines("towns")
    first, last = (
        bisect_left(towns, lat + side * km / KM_A_DEGREE, key=lambda line: float(line.partition(b"\t")[0]))
        for side in (-1, 1)
    )
    return map(_town, towns[first:last])


def towns_in(area: str) -> list[GeoName]:
    """The towns of a country ("JP") or a province ("US.TX")."""
    mark = (f"\t{area}\t").encode()
    return [_town(line) for line in _lines("towns") if mark in line]


@cache
def provinces() -> dict[str, dict[str, str]]:
    """Each province's names by language."""
    return dict(json.loads((FOLDER / "provinces.json").read_bytes()))


@cache
def countries() -> dict[str, dict[str, str]]:
    """Each country's names by language, and its `currency`."""
    return dict(json.loads((FOLDER / "countries.json").read_bytes()))


@cache
def _lines(name: str) -> list[bytes]:
    return gzip.decompress((FOLDER / f"{name}.tsv.gz").read_bytes()).splitlines()


def _town(line: bytes) -> GeoName:
    lat, lon, number, en, zh, country, province, population, weight, zone = line.decode().split("\t")
    return GeoName(
        float(lat), float(lon), int(number), en, zh, country, province, int(population), int(weight), zone
    )
