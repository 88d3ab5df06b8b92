"""OpenStreetMap extracts as PBF or XML, read with libosmium."""

import datetime as dt
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

import osmium
from osmium.filter import EntityFilter, IdFilter, KeyFilter, TagFilter
from osmium.osm import AREA, NODE, RELATION, WAY

from roadcrew.world.geo import Box, Point
from roadcrew.world.lines import Line
from roadcrew.world.sources.contents import BadFile, Contents
from roadcrew.world.sources.osm_routes import VEHICLES, RouteRelation, lines_of
from roadcrew.world.sources.osm_tags import (
    BRIDGES,
    CREDIT,
    place_from_outline,
    place_keys,
    shape_kinds,
    shape_tags,
)
from roadcrew.world.survey import Shape

LONGEST_WAY_DEGREES = 0.05  # a street that starts further than this outside a frame does not cross it
FILLED = ("water", "park")

Feature = tuple[str, dict[str, str], list[Point], dt.date | None]


def read_extract(data: bytes, name: str, format: str) -> Contents:
    extract = osmium.io.FileBuffer(data, format)
    contents = Contents(credit=CREDIT, is_map=True, shapes=partial(_shapes, extract))
    try:
        for source, tags, points, dated in (*_nodes_and_ways(extract), *_relations(extract)):
            # An extract's edge may cut a feature off whole.
            if points and (place := place_from_outline(tags, points, source, dated)):
                contents.places.append(place)
        contents.lines += _lines(extract)
    except (RuntimeError, ValueError, osmium.InvalidLocationError) as error:
        raise BadFile("no_extract", name) from error
    return contents


def _possible_places(processor: osmium.FileProcessor) -> Iterable[Any]:
    return processor.with_filter(KeyFilter("name", "name:en")).with_filter(KeyFilter(*place_keys()))


def _nodes_and_ways(extract: Any) -> Iterator[Feature]:
    for found in _possible_places(osmium.FileProcessor(extract, NODE | WAY).with_locations()):
        kind, nodes = ("node", [found]) if found.is_node() else ("way", found.nodes)
        yield f"osm:{kind}/{found.id}", dict(found.tags), _points(nodes), _edited(found)


def _relations(extract: Any) -> Iterator[Feature]:
    relations = [
        (
            found.id,
            dict(found.tags),
            [member.ref for member in found.members if member.type == "w"],
            _edited(found),
        )
        for found in _possible_places(osmium.FileProcessor(extract, RELATION))
    ]
    if not relations:
        return
    members: Iterable[Any] = (
        osmium.FileProcessor(extract, NODE | WAY)
        .with_locations()
        .with_filter(EntityFilter(WAY))
        .with_filter(IdFilter(ref for _, _, refs, _ in relations for ref in refs))
    )
    ways = {way.id: _points(way.nodes) for way in members}
    for id, tags, refs, dated in relations:
        yield f"osm:relation/{id}", tags, [point for ref in refs for point in ways.get(ref, ())], dated


def _lines(extract: Any) -> list[Line]:
    relations: Iterable[Any] = osmium.FileProcessor(extract, RELATION).with_filter(
        TagFilter(*(("route", kind) for kind in VEHICLES))
    )
    routes = [
        RouteRelation(dict(found.tags), [(one.ref, one.role) for one in found.members if one.type == "n"])
        for found in relations
    ]
    if not (ids := [id for route in routes for id, _ in route.nodes]):
        return []
    stops: Iterable[Any] = osmium.FileProcessor(extract, NODE).with_filter(IdFilter(ids))
    return lines_of(routes, {one.id: (dict(one.tags), at) for one in stops for at in _points([one])})


def _points(nodes: Iterable[Any]) -> list[Point]:
    return [Point(at.lat, at.lon) for node in nodes if (at := node.location).valid()]


def _edited(found: Any) -> dt.date | None:
    """The date of the last edit. Extracts stripped of their history give 1970, which means unknown."""
    edited: dt.date = found.timestamp.date()
    return edited if edited.year > 1970 else None


def _shapes(extract: Any, frame: Box) -> list[Shape]:
    drawn: Iterable[Any] = (
        osmium.FileProcessor(extract)
        .with_areas(TagFilter(*shape_tags()))
        .with_filter(EntityFilter(WAY | AREA))
        .with_filter(TagFilter(*shape_tags(), *(("bridge", kind) for kind in BRIDGES)))
    )
    surroundings, shapes = frame.grown(LONGEST_WAY_DEGREES), []
    for found in drawn:
        if found.is_way():
            start = _points([found.nodes[0]]) if len(found.nodes) else []
            if start and not surroundings.meets(start) and "highway" in found.tags:
                continue
            outlines = [[found.nodes]]
        else:
            outers = [] if found.from_way() else found.outer_rings()
            outlines = [[outer, *found.inner_rings(outer)] for outer in outers]
        kinds = [kind for kind in shape_kinds(dict(found.tags)) if found.is_way() or kind in FILLED]
        for line, *holes in ([tuple(_points(ring)) for ring in rings] for rings in outlines if kinds):
            if len(line) > 1 and frame.meets(line):
                shapes += [Shape(kind=kind, points=line, holes=tuple(holes)) for kind in kinds]
    return shapes
