"""Amap, from the sample tables of Chinese cities."""

import csv
import re
from functools import cache

from roadcrew.world.gcj02 import shift
from roadcrew.world.geo import Point, distance_km

KEY = "loopback-amap-key"
OK = {"status": "1", "info": "OK", "infocode": "10000"}
TYPES = {
    "sight": ("110200", "风景名胜"),
    "food": ("050100", "餐饮服务"),
    "hotel": ("100100", "住宿服务"),
    "station": ("150200", "交通设施服务"),
    "airport": ("150104", "交通设施服务"),
}


def answer(services, request):
    fields = request.fields
    if fields.get("key") != KEY:
        return services.recorded("amap-v3-bad-key.json")
    if request.path == "v3/geocode/geo":
        return services.recorded("amap-v3-empty.json")
    if request.path == "v3/direction/transit/integrated":
        assert fields["city"]
        return _transit(distance_km(_point(fields["origin"]), _point(fields["destination"])))
    assert request.path in {"v5/place/around", "v5/place/text"}
    size, page = int(fields.get("page_size", 10)), int(fields.get("page_num", 1))
    assert 1 <= size <= 25 and size * page <= 200 and len(fields.get("keywords", "")) <= 80
    found = [(poi, at) for poi, at in _pois(services.shared) if fields.get("keywords", "") in poi["name"]]
    if "types" in fields:
        starts = tuple(re.sub("(00)+$", "", code) for code in fields["types"].split("|"))
        found = [(poi, at) for poi, at in found if poi["typecode"].startswith(starts)]
    if request.path.endswith("around"):
        assert int(fields["radius"]) <= 50_000
        centre = _point(fields["location"])
        found = [(poi, at) for poi, at in found if distance_km(at, centre) * 1000 <= int(fields["radius"])]
    pois = [poi for poi, _ in found[size * (page - 1) : size * page]]
    return {**OK, "count": str(len(pois)), "pois": pois}


def _point(location):
    assert re.fullmatch(r"\d+\.\d{1,6},\d+\.\d{1,6}", location)
    lon, lat = map(float, location.split(","))
    assert lon > lat
    return Point(lat, lon)


def _transit(km):
    line = {"name": "地铁1号线(甲--乙)", "departure_stop": {"name": "甲站"}, "arrival_stop": {"name": "乙站"}}
    segments = [{"walking": {}, "bus": {"buslines": [line]}}, {"walking": [], "bus": {"buslines": []}}]
    transit = {
        "duration": str(round(900 + km * 170)),
        "distance": str(round(km * 1300)),
        "segments": segments,
    }
    return {**OK, "route": {"transits": [transit]}}


@cache
def _pois(shared):
    pois = []
    for path in sorted((shared / "china" / "places").glob("*.csv")):
        for row in csv.DictReader(path.read_text("utf-8-sig").splitlines()):
            code, group = TYPES[row["kind"]]
            at, tag = shift(Point(float(row["lat"]), float(row["lon"]))), row["tags"].partition(";")[0]
            hours = re.search(r"\d\d:\d\d-\d\d:\d\d", row["opening_hours"])
            business = {"rating": row["rating"] or [], "cost": [] if row["kind"] == "hotel" else row["price"]}
            poi = {
                "id": f"B{len(pois):09}",
                "parent": [],
                "name": row["name"],
                "location": str(at),
                "address": [],
            }
            poi |= {"typecode": code, "type": f"{group};{tag};{tag}"}
            poi["business"] = {**business, "opentime_week": f"周一至周日 {hours[0]}" if hours else []}
            pois.append((poi, Point(at.north, at.east)))
    return pois
