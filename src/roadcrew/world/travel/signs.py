"""Lines and stations by names that the reader can say, beside those on the signs."""

import re

from roadcrew.tables import table
from roadcrew.world.leg import Ride
from roadcrew.world.lines import Line, Station, Stretch
from roadcrew.world.names import display_name
from roadcrew.world.place import Place
from roadcrew.world.value import Language

_NUMBERED = re.compile(r"(?:地铁)?([A-Z]?\d+)(?:[号號][线線]|线)")
_NAMED = re.compile(r"(\w+?)[线線]")
_NOT_LATIN = re.compile(r"[^\x00-\u036f\u1e00-\u206f]")


def ride_on(stretch: Stretch, language: Language) -> Ride:
    line, board, alight = stretch
    return Ride(
        line=_line(line, board, language), board=_station(board, language), alight=_station(alight, language)
    )


def _line(line: Line, at: Station, language: Language) -> str:
    if language == "zh" or not _NOT_LATIN.search(line.name):
        return _beside(line.zh if language == "zh" else line.en, line.name, is_signed=bool(line.stations))
    numbered, named = _NUMBERED.match(line.name), _NAMED.match(line.name)
    readable = line.en or (f"Line {numbered[1]}" if numbered else "")
    if not readable and (spelled := _romanised(named[1] if named else line.name, at)):
        readable = f"{spelled} Line" if named else spelled
    return _beside(readable, line.name)


def _station(station: Station, language: Language) -> str:
    if language == "zh":
        return _beside(station.zh, station.name, is_signed=station.name != station.en)
    if not _NOT_LATIN.search(station.name):
        return station.name
    return _beside(station.en or _romanised(station.name, station), station.name)


def _romanised(name: str, at: Station) -> str:
    endings = table("roadcrew.world", "transit")["station_words"]
    ending = next((one for one in endings if name.endswith(one) and len(name) - len(one) > 1), "")
    stem = name.removesuffix(ending)
    spelled = display_name(Place(name=stem, lat=at.lat, lon=at.lon, source="", kind="metro"), "en")
    spelled = spelled.partition(" (")[0]
    return "" if _NOT_LATIN.search(spelled) else endings.get(ending, "{}").format(spelled)


def _beside(readable: str, signed: str, is_signed: bool = True) -> str:
    if not (readable and is_signed) or readable == signed:
        return readable or signed
    return f"{readable} · {signed}" if "(" in signed else f"{readable} ({signed})"
