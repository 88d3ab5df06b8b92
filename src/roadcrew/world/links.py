"""Links from a place to a map, and from a source's record to its page."""

import re
from typing import Protocol
from urllib.parse import quote, urlencode

from roadcrew.world.gcj02 import shift
from roadcrew.world.geo import Located

__all__ = ["map_link", "source_link"]

RECORD_PAGES = {
    r"osm:((?:node|way|relation)/\d+)": "https://www.openstreetmap.org/{}",
    r"wikidata:(Q\d+)": "https://www.wikidata.org/wiki/{}",
    r"wikivoyage:([a-z]{2,3})[:/]([^#]+)(?:#.*)?": "https://{}.wikivoyage.org/wiki/{}",
    r"amap:(\w+)": "https://www.amap.com/place/{}",
    r"geonames:(\d+)": "https://www.geonames.org/{}",
}


class NamedPoint(Located, Protocol):
    @property
    def name(self) -> str: ...


def map_link(place: NamedPoint, country: str) -> str:
    """Amap in mainland China, where openstreetmap.org is blocked; OpenStreetMap elsewhere."""
    if getattr(place, "field_sources", {}).get("position") == "unknown":
        return "https://uri.amap.com/search?" + urlencode({"keyword": place.name}, quote_via=quote)
    if country == "CN":
        marker = {"position": str(shift(place)), "name": place.name, "coordinate": "gaode", "src": "roadcrew"}
        return "https://uri.amap.com/marker?" + urlencode(marker, safe=",", quote_via=quote)
    lat, lon = f"{place.lat:.5f}", f"{place.lon:.5f}"
    return f"https://www.openstreetmap.org/?mlat={lat}&mlon={lon}#map=17/{lat}/{lon}"


def source_link(source: str) -> str | None:
    """The URL of a record's page, or None if it has none, like a row of the user's file."""
    if re.fullmatch(r"https?://[^\s<>\"]+", source):
        return source
    for pattern, page in RECORD_PAGES.items():
        if match := re.fullmatch(pattern, source):
            return page.format(*(quote(part.replace(" ", "_")) for part in match.groups()))
    return None
