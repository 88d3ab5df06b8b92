"""The sample OSM extracts, as Overpass elements. Each is read when a query first touches it."""

import gzip
import json
from functools import cache

# south, west, north, east
REGIONS = {
    "helsinki.osm.pbf": (60.1, 24.8, 60.3, 25.1),
    "andorra.osm.pbf": (42.4, 1.4, 42.7, 1.8),
    "overpass-rhodes.json": (36.4, 28.2, 36.5, 28.3),
    "overpass-takayama.json": (36.1, 137.2, 36.2, 137.3),
    **{
        f"kyoto-{part}.geojson.gz": (34.8, 135.5, 35.3, 135.9)
        for part in ("parks", "transport", "hotels", "restaurants")
    },
}


def overlaps(a, b):
    return a[0] <= b[2] and b[0] <= a[2] and a[1] <= b[3] and b[1] <= a[3]


def elements_in(services, box):
    """Each element with its bounds."""
    found = [(element, bounds(element)) for element in services.elements]
    for name, region in REGIONS.items():
        if overlaps(region, box):
            found += _read(services.shared / "osm" / name)
    return [(element, edges) for element, edges in found if overlaps(edges, box)]


def bounds(element):
    members = [point for member in element.get("members", ()) for point in member.get("geometry", ())]
    points = element.get("geometry") or members or [element.get("center", element)]
    lats, lons = [point["lat"] for point in points], [point["lon"] for point in points]
    return min(lats), min(lons), max(lats), max(lons)


@cache
def _read(path):
    reader = {".pbf": _pbf, ".gz": _geojson, ".json": lambda path: json.loads(path.read_bytes())["elements"]}
    elements = (
        one
        for one in reader[path.suffix](path)
        if {"lat", "center", "geometry"} & set(one) or path.suffix == ".pbf"
    )
    return [(element, bounds(element)) for element in elements if element.get("tags")]


def _pbf(path):
    import osmium

    wanted = osmium.filter.KeyFilter("name", "natural", "waterway", "leisure")
    for one in (
        osmium.FileProcessor(path, osmium.osm.NODE | osmium.osm.WAY).with_locations().with_filter(wanted)
    ):
        element = {"id": one.id, "tags": dict(one.tags)}
        if one.is_node():
            yield {"type": "node", **element, "lat": one.lat, "lon": one.lon}
        elif geometry := [{"lat": node.lat, "lon": node.lon} for node in one.nodes if node.location.valid()]:
            yield {"type": "way", **element, "geometry": geometry}
    multipolygons = osmium.FileProcessor(path).with_areas(osmium.filter.KeyFilter("wikidata"))
    for area in multipolygons.with_filter(osmium.filter.EntityFilter(osmium.osm.AREA)):
        rings = [] if area.from_way() or "boundary" in area.tags else area.outer_rings()
        lines = [[{"lat": node.lat, "lon": node.lon} for node in ring] for ring in rings]
        members = [{"role": "outer", "geometry": line} for line in lines]
        if members:
            yield {"type": "relation", "id": area.orig_id(), "tags": dict(area.tags), "members": members}


def _geojson(path):
    first_id = 10**6 * len(path.name) + 10**8 * ord(path.name[6])  # The files have no ids.
    for number, feature in enumerate(json.loads(gzip.decompress(path.read_bytes()))["features"]):
        position = feature["geometry"]["coordinates"]
        while isinstance(position[0], list):
            position = position[0]
        tags = {key: str(value) for key, value in feature["properties"].items() if value is not None}
        yield {"type": "node", "id": first_id + number, "lat": position[1], "lon": position[0], "tags": tags}
