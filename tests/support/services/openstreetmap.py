"""Overpass, Photon and OSRM. The Overpass QL that is understood is a subset; the rest gets a 400."""

import operator
import re
from functools import cache

from roadcrew.world.geo import Point, distance_km
from tests.support.services.extracts import elements_in, overlaps

SETTINGS = re.compile(r"\[out:json\]\[timeout:\d+\]\[maxsize:\d+\];")
TAG = r'\[(!?)(\w+)(?:(=|!=)("[^"]*"|\w+))?\]'
BOX = r"\(([-\d.]+),([-\d.]+),([-\d.]+),([-\d.]+)\)"
QUERY = re.compile(
    rf"(?P<types>nwr|nw|node|way|rel)(?:\.(?P<input>\w+))?(?P<tags>(?:{TAG})*)(?P<box>{BOX})?"
    r"(?:\(if:(?P<test>(?:count_tags\(\)(?:>=|<)\d+(?:&&)?)+)\))?(?:->\.(?P<output>\w+))?;"
)
UNION_END = re.compile(r"\)(?:->\.(\w+))?;")
OUT = re.compile(r"out (tags )?(bb) (\d+);")  # A statement with no cap is refused.
TYPES = {"nwr": "node way relation", "nw": "node way", "node": "node", "way": "way", "rel": "relation"}


def overpass(services, request):
    text = request.fields["data"]
    settings = SETTINGS.match(text)
    assert settings, text
    boxes = [tuple(map(float, box)) for box in re.findall(BOX, text)]
    assert all(south < north and west < east for south, west, north, east in boxes)
    souths, wests, norths, easts = zip(*boxes, strict=True)
    everything = elements_in(services, (min(souths), min(wests), max(norths), max(easts)))
    if "node(r.found)" in text:  # routes, and the nodes that they list
        kinds = re.findall(r"rel\[route=(\w+)\]", text)
        routes = [one for one in services.routes if one["tags"]["route"] in kinds]
        listed = {member["ref"] for route in routes for member in route["members"]}
        return {"elements": [*routes, *(one for one, _ in everything if one["id"] in listed)]}
    by_key = cache(lambda key: [one for one in everything if key in one[0]["tags"]])
    position, sets, union, printed = settings.end(), {}, None, []
    while position < len(text):
        if text[position] == "(" and union is None:
            union, position = [], position + 1
            continue
        if step := QUERY.match(text, position):
            assert step["input"] or step["box"], "a query over the whole planet"
            found = _select(
                step, sets[step["input"]] if step["input"] else by_key(re.match(TAG, step["tags"])[2])
            )
            sets[step["output"] or "_"] = found
            union = None if union is None else union + found
        elif step := UNION_END.match(text, position):
            sets[step[1] or "_"], union = list({id(one[0]): one for one in union}.values()), None
        else:
            step = OUT.match(text, position)
            assert step, text[position:]
            ordered = sorted(sets["_"], key=lambda one: (TYPES["nwr"].index(one[0]["type"]), one[0]["id"]))
            printed += [_printed(*one) for one in ordered[: int(step[3])]]
        position = step.end()
    return {"version": 0.6, "osm3s": {"timestamp_osm_base": "2026-08-01T11:03:35Z"}, "elements": printed}


def _select(query, candidates):
    found = [one for one in candidates if one[0]["type"] in TYPES[query["types"]]]
    if query["box"]:
        box = tuple(map(float, query["box"][1:-1].split(",")))
        found = [one for one in found if overlaps(one[1], box)]
    for absent, key, relation, value in re.findall(TAG, query["tags"]):
        found = [
            one
            for one in found
            if _holds(one[0]["tags"].get(key), relation, value.strip('"')) != bool(absent)
        ]
    for relation, count in re.findall(r"(>=|<)(\d+)", query["test"] or ""):
        compare = operator.ge if relation == ">=" else operator.lt
        found = [one for one in found if compare(len(one[0]["tags"]), int(count))]
    return found


def _holds(actual, relation, value):
    return {"": actual is not None, "=": actual == value, "!=": actual != value}[relation]


def _printed(element, edges):
    if element["type"] == "node":
        return element
    head = {key: element[key] for key in ("type", "id", "tags")}
    return {**head, "bounds": dict(zip(("minlat", "minlon", "maxlat", "maxlon"), edges, strict=True))}


def photon(services, request):
    fields = request.fields
    assert request.path == "api" and fields.get("lang", "default") in {"default", "de", "en", "fr"}
    west, south, east, north = map(float, fields.get("bbox", "-180,-90,180,90").split(","))
    assert west < east and south < north
    features = []
    for element, edges in elements_in(services, (south, west, north, east)):
        tags = element["tags"]
        key = next(
            (key for key in ("place", "tourism", "historic", "amenity", "leisure", "highway") if key in tags),
            None,
        )
        name = tags.get(f"name:{fields.get('lang')}") or tags.get("name", "")
        if key and fields["q"].casefold() in name.casefold() and (key == "place" or "osm_tag" not in fields):
            identity = {"osm_type": element["type"][0].upper(), "osm_id": element["id"]}
            properties = {**identity, "osm_key": key, "osm_value": tags[key], "name": name}
            features.append(
                {"geometry": {"type": "Point", "coordinates": edges[1::-1]}, "properties": properties}
            )
    features.sort(key=lambda feature: len(feature["properties"]["name"]))
    return {"type": "FeatureCollection", "features": features[: int(fields["limit"])]}


def osrm(services, request):
    """Roads are 1.3 times the straight line, walked at 4.5 km/h or driven at 25."""
    path = re.fullmatch(r"routed-(foot|car)/table/v1/\w+/([-\d.,;]+)", request.path)
    assert path, request.path
    points = [Point(*map(float, reversed(pair.split(",")))) for pair in path[2].split(";")]
    assert len(points) <= 100 and all(abs(point.lat) <= 90 for point in points)
    starts, ends = (
        [points[int(n)] for n in request.fields[name].split(";")] for name in ("sources", "destinations")
    )
    metres = [[1300 * distance_km(start, end) for end in ends] for start in starts]
    speed = (4.5 if path[1] == "foot" else 25) / 3.6
    return {"code": "Ok", "distances": metres, "durations": [[one / speed for one in row] for row in metres]}
