"""The places and shapes in a vector tile of the OpenMapTiles schema."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any

from roadcrew.tables import table
from roadcrew.world.geo import Point
from roadcrew.world.place import Place
from roadcrew.world.sources.osm_tags import place_from_tags
from roadcrew.world.sources.vector_tile import LINE, POLYGON, Feature, Tile, features, read_layers
from roadcrew.world.survey import Shape

OSM_TYPES = {1: "node", 2: "way", 3: "relation"}  # the last digit of a feature's id, after the OSM id


def places_in(tile: Tile, body: bytes, kinds: set[str], most: int, currency: str) -> list[Place]:
    """Up to `most` of each kind. The most translated come first: a tile has no other evidence of fame."""
    layers = read_layers(body)
    listed = [
        (one, *tagged)
        for layer in ("poi", "aerodrome_label")
        for one in features(layers, layer)
        if (tagged := _osm_tags(layer, one.tags)) and tagged[0] in kinds
    ]
    places, counts = [], Counter[str]()
    for one, kind, tags in sorted(listed, key=lambda entry: -len(set(entry[2].values()))):
        if counts[kind] >= most or not (paths := one.paths(tile)):
            continue
        (lat, lon), osm_type = paths[0][0], OSM_TYPES.get(one.id % 10)
        if Tile.at(Point(lat, lon), tile.zoom) != tile:  # in the margin, and so a neighbour's
            continue
        source = f"osm:{osm_type}/{one.id // 10}" if osm_type else "osm:tile/{}/{}/{}".format(*tile)
        if place := place_from_tags(tags, lat, (lon + 180) % 360 - 180, source, currency=currency):
            places.append(place)
            counts[kind] += 1
    return places


def shapes_in(tile: Tile, body: bytes) -> list[Shape]:
    layers = read_layers(body)
    shapes: list[Shape] = []
    for layer, kinds in _schema("shapes").items():
        for one in features(layers, layer):
            if one.tags.get("brunnel") == "tunnel" or "service" in one.tags:
                continue
            classes = one.tags.get("subclass"), one.tags.get("class")
            found = [kinds[name] for name in classes if name in kinds][:1]
            if layer == "transportation" and _is_walkable_bridge(one):
                found.append("bridge")
            for kind in found:
                if one.type == (POLYGON if kind in ("water", "park") else LINE):
                    shapes += _shapes(kind, one, tile)
    return shapes


def _schema(section: str) -> Any:
    return table("roadcrew.world", "openmaptiles")[section]


@cache
def _tag_rules() -> dict[str, tuple[str, dict[str, str]]]:
    """By subclass, the kind of place and the OSM tags that it was made from."""
    rules = table("roadcrew.world", "osm")["tags"]
    split = {name: pairs.split() for name, pairs in _schema("places").items()}
    return {
        name: (rules[pairs[0]].get("kind", "sight"), dict(pair.split("=") for pair in pairs))
        for name, pairs in split.items()
    }


def _osm_tags(layer: str, given: dict[str, str]) -> tuple[str, dict[str, str]] | None:
    group, subclass = given.get("class", ""), given.get("subclass", "")
    rule = next(filter(None, map(_tag_rules().get, (layer, f"{group}/{subclass}", group, subclass))), None)
    if rule is None or not (name := given.get("name") or given.get("name:latin")):
        return None
    tags = {key: value for key, value in given.items() if key.startswith("name:") or key == "iata"}
    tags = {key: value for key, value in tags.items() if key not in ("name:latin", "name:nonlatin")}
    if group == "place_of_worship":
        tags["religion"] = subclass
    # Only a known place has its name in several languages, so that stands in for the missing Wikidata id.
    if len({name, *tags.values()}) >= _schema("spellings_of_a_noted_place") and rule[0] == "sight":
        tags["wikipedia"] = name
    return rule[0], {**rule[1], **tags, "name": name}


def _is_walkable_bridge(way: Feature) -> bool:
    is_closed = way.tags.get("class") not in _schema("walkable") or way.tags.get("foot") == "no"
    return way.tags.get("brunnel") == "bridge" and not is_closed


def _shapes(kind: Any, feature: Feature, tile: Tile) -> Iterator[Shape]:
    outlines: list[list[tuple[Point, ...]]] = []  # each a line, or an outer ring and its holes
    for path in feature.paths(tile):
        if feature.type == POLYGON and outlines and not _is_clockwise(path):
            outlines[-1].append(tuple(path))
        elif len(path) > 1:
            outlines.append([tuple(path)])
    for points, *holes in outlines:
        yield Shape.model_construct(kind=kind, points=points, holes=tuple(holes))


def _is_clockwise(ring: list[Point]) -> bool:
    return sum((b.lon - a.lon) * (b.lat + a.lat - 2 * ring[0].lat) for a, b in pairwise(ring)) > 0
