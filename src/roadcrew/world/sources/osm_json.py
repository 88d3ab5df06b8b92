"""OpenStreetMap extracts as JSON: a saved Overpass reply, or GeoJSON with tags for properties."""

import datetime as dt
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from math import nan
from typing import Any

from roadcrew.world.geo import Box, Point
from roadcrew.world.sources.contents import BadFile, Contents, Dropped
from roadcrew.world.sources.osm_tags import CREDIT, place_from_outline, place_keys, shape_kinds
from roadcrew.world.sources.saved_places import read_features
from roadcrew.world.survey import Shape

Feature = tuple[str, dict[str, Any], list[list[Point]]]  # its source, its tags, and its lines or lone point


def read_json(text: str, name: str) -> Contents:
    try:
        document = json.loads(text)
        if "elements" in document:
            features = _overpass_features(document, name)
        elif "features" in document or document.get("type") == "Feature":
            found = list(_geojson_features(document, name))
            if 2 * sum(_is_osm(source, tags) for source, tags, _ in found) <= len(found):
                return read_features(found, name)
            features = iter(found)
        else:
            raise BadFile("no_map", name)
        return _contents(features, _date(document))
    except BadFile:
        raise
    except json.JSONDecodeError as error:
        raise BadFile("invalid", name, format="JSON", cause=error) from error
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
        raise BadFile("no_map", name) from error


def _is_osm(source: str, tags: dict[str, Any]) -> bool:
    return source.startswith("osm:") or any(
        tags.get(key) for key in (*place_keys(), "highway", "waterway", "natural")
    )


def _point(lat: Any, lon: Any) -> Point:
    """A position, with NaN for what is not a number, so that only the bad feature is dropped."""
    try:
        return Point(float(lat), float(lon))
    except (TypeError, ValueError):
        return Point(nan, nan)


def _date(document: dict[str, Any]) -> dt.date | None:
    with suppress(ValueError):
        stamp = document.get("osm3s", {}).get("timestamp_osm_base") or document.get("timestamp", "")
        return dt.date.fromisoformat(str(stamp)[:10])
    return None


def _contents(features: Iterator[Feature], dated: dt.date | None) -> Contents:
    drawn: list[tuple[Any, list[Point]]] = []

    def shapes(frame: Box) -> list[Shape]:
        return [Shape(kind=kind, points=tuple(line)) for kind, line in drawn if frame.meets(line)]

    contents = Contents(credit=CREDIT, is_map=True, shapes=shapes)
    for source, properties, lines in features:
        tags = {key: str(value) for key, value in properties.items() if value not in (None, "")}
        points = [point for line in lines for point in line]
        if not points and "name" in tags:
            contents.dropped.append(Dropped(source, tags["name"], "no_position"))
        if not (tags and points):
            continue
        if not all(abs(lat) <= 90 and abs(lon) <= 180 for lat, lon in points):
            contents.dropped.append(Dropped(source, tags.get("name", ""), "not_wgs84"))
            continue
        if place := place_from_outline(tags, points, source, dated):
            contents.places.append(place)
        if len(points) > 1:
            drawn += [(kind, line) for kind in shape_kinds(tags) for line in lines if len(line) > 1]
    return contents


def _overpass_features(reply: dict[str, Any], name: str) -> Iterator[Feature]:
    if reply.get("remark"):
        raise BadFile("unfinished", name, cause=reply["remark"])
    by_id = {(element["type"], element.get("id")): element for element in reply["elements"]}

    def lines(element: dict[str, Any]) -> list[list[Point]]:
        """From whichever of `out geom`, `out center`, `out bb` or a recursion the query used."""
        if "members" in element and "center" not in element:
            members = [member for member in element["members"] if member["type"] != "relation"]
            found = [{**by_id.get((member["type"], member["ref"]), {}), **member} for member in members]
            return [line for member in found if member.get("role") != "inner" for line in lines(member)]
        positions = element.get("geometry") or [by_id.get(("node", ref)) for ref in element.get("nodes", ())]
        if not any(positions) and (box := element.get("bounds")):
            return [[Point(box["minlat"], box["minlon"])], [Point(box["maxlat"], box["maxlon"])]]
        positions = positions if any(positions) else [element.get("center", element)]
        return [[_point(at["lat"], at["lon"]) for at in positions if at and "lat" in at]]

    for element in reply["elements"]:
        if element.get("tags"):
            yield f"osm:{element['type']}/{element['id']}", element["tags"], lines(element)


def _geojson_features(document: dict[str, Any], name: str) -> Iterator[Feature]:
    for number, feature in enumerate(document.get("features", [document]), 1):
        properties = feature.get("properties") or {}
        if isinstance(properties.get("tags"), dict):
            properties = properties | properties["tags"]
        id = str(feature.get("id") or properties.get("@id") or properties.get("id"))
        source = f"osm:{id}" if re.fullmatch(r"(node|way|relation)/\d+", id) else f"{name}:{number}"
        yield source, properties, _geojson_lines(feature.get("geometry") or {}, name)


def _geojson_lines(geometry: dict[str, Any], name: str) -> list[list[Point]]:
    coordinates = geometry.get("coordinates") or []
    match geometry["type"] if coordinates else None:
        case "Point":
            lines = [[coordinates]]
        case "MultiPoint":
            lines = [[position] for position in coordinates]
        case "LineString":
            lines = [coordinates]
        case "MultiLineString":
            lines = coordinates
        case "Polygon":
            lines = coordinates[:1]
        case "MultiPolygon":
            lines = [rings[0] for rings in coordinates]
        case None:
            return [line for part in geometry.get("geometries", ()) for line in _geojson_lines(part, name)]
        case unknown:
            raise BadFile("invalid", name, format="GeoJSON", cause=f'"type": "{unknown}"')
    return [[_point(lat, lon) for lon, lat, *_ in line] for line in lines]
