"""The plan for a map app: a waypoint for each place and a route for each day, in WGS-84."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from roadcrew.render.view import view_of
from roadcrew.render.view.days import shown_items
from roadcrew.render.view.parts import Row
from roadcrew.trip.plan import Plan
from roadcrew.world.place import Place


def to_gpx(plan: Plan) -> str:
    view = view_of(plan)
    gpx = Element("gpx", version="1.1", creator="Roadcrew", xmlns="http://www.topografix.com/GPX/1/1")
    SubElement(SubElement(gpx, "metadata"), "name").text = view.title
    stops = [
        [(item.place, row) for item, row in zip(shown_items(day), shown.rows, strict=True) if item.place]
        for day, shown in zip(plan.days, view.days, strict=True)
    ]
    seen = set()
    for place, row in (stop for day in stops for stop in day):
        if place.key not in seen:
            seen.add(place.key)
            _add_point(gpx, "wpt", place, row)
    for shown, day in zip(view.days, stops, strict=True):
        if day:
            route = SubElement(gpx, "rte")
            SubElement(route, "name").text = f"{shown.label} · {shown.title}"
            for place, row in day:
                _add_point(route, "rtept", place, row)
    indent(gpx)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(gpx, encoding="unicode")}\n'


def _add_point(parent: Element, tag: str, place: Place, row: Row) -> None:
    point = SubElement(parent, tag, lat=f"{place.lat:.6f}", lon=f"{place.lon:.6f}")
    SubElement(point, "name").text = row.name
    if description := " · ".join(filter(None, [*row.badges, row.why])):
        SubElement(point, "desc").text = description
    if row.link:
        SubElement(point, "link", href=row.link.link)
    SubElement(point, "type").text = row.kind
