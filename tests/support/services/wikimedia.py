"""Wikivoyage from the sample articles, Wikidata and Commons."""

import io
import re
from functools import cache
from urllib.parse import quote

from tests.support.services.extracts import REGIONS, elements_in

ARTICLES = {
    ("en", "Boston"): "en-boston.wiki",
    ("en", "Hangzhou"): "en-hangzhou-abridged.wiki",
    ("en", "Tokyo/Roppongi"): "en-tokyo-roppongi.wiki",
    ("en", "Bangkok/Rattanakosin"): "en-bangkok-rattanakosin.wiki",
    ("zh", "安庆"): "zh-anqing.wiki",
    ("zh", "合肥"): "zh-hefei-abridged.wiki",
    ("zh", "惠州"): "zh-huizhou.wiki",
    ("zh", "湖州"): "zh-huzhou.wiki",
}
# The samples hold a district of each of these cities, but not the city's own page.
CITY_PAGES = {
    (language, title.partition("/")[0]): f"==Districts==\n{{{{Regionlist|region1name=[[{title}]]}}}}\n"
    for language, title in ARTICLES
    if "/" in title
}


def _titles(request):
    assert (request.fields["action"], request.fields["format"]) == ("query", "json")
    titles = request.fields["titles"].split("|")
    assert len(titles) <= 50
    return titles


def wikivoyage(services, request):
    if request.fields.get("list") == "geosearch":
        assert 10 <= int(request.fields["gsradius"]) <= 10_000
        return {"query": {"geosearch": []}}
    pages = []
    for title in _titles(request):
        key = request.path, title
        text = services.pages.get(key) or CITY_PAGES.get(key)
        if not text and key in ARTICLES:
            text = (services.shared / "wikivoyage" / ARTICLES[key]).read_text("utf-8")
        page = {"title": title, "missing": True}
        if text:
            revision = {"timestamp": "2026-09-01T00:00:00Z", "slots": {"main": {"content": text}}}
            page = {"title": title, "revisions": [revision]}
            if geo := re.search(r"\{\{geo\|([-\d.]+)\|([-\d.]+)", text, re.IGNORECASE):
                page["coordinates"] = [{"lat": float(geo[1]), "lon": float(geo[2])}]
        pages.append(page)
    return {"query": {"pages": pages}}


def wikidata(services, request):
    """An OSM element's translations stand in for its item's labels, and their number for its links."""
    fields = request.fields
    if fields["action"] == "wbsearchentities":
        assert fields["language"]
        labels = (
            (id, label) for id, item in services.items.items() for label in item.get("labels", {}).values()
        )
        return {
            "search": [{"id": id, "match": {"text": x}} for id, x in labels if x.startswith(fields["search"])]
        }
    assert fields["action"] == "wbgetentities" and ("ids" in fields) != ("sites" in fields)
    asked = fields.get("ids", fields.get("titles")).split("|")
    assert len(asked) <= 50
    if "sites" in fields:
        language = fields["sites"].removesuffix("wiki")
        titled = {
            id: item for id, item in services.items.items() if item.get("articles", {}).get(language) in asked
        }
        return {"entities": {"-1": {"missing": ""}} | {id: _entity(id, item) for id, item in titled.items()}}
    if unissued := [id for id in asked if int(id[1:]) > 10**9]:
        return {"error": {"code": "no-such-entity", "id": unissued[0]}}
    items = _mapped_items(services) | services.items
    return {
        "entities": {id: _entity(id, items[id]) if id in items else {"id": id, "missing": ""} for id in asked}
    }


def _mapped_items(services):
    mapped, items = " ".join(one.fields["data"] for one in services.asked("overpass")[:8]), {}
    for region in {box for box in REGIONS.values() if re.search(rf"\({int(box[0])}\.", mapped)}:
        for element, edges in elements_in(services, region):
            if item_id := element["tags"].get("wikidata"):
                labels = {
                    key[5:]: name for key, name in element["tags"].items() if re.fullmatch("name:..", key)
                }
                facts = {"labels": labels, "links": 2 * len(labels) + 1, "image": f"{item_id}.jpg"}
                items[item_id] = {"lat": edges[0], "lon": edges[1], **facts}
    return items


def _entity(item_id, item):
    values = {"P18": item.get("image"), "P3999": item.get("closed")}
    values["P625"] = "lat" in item and {"latitude": item["lat"], "longitude": item["lon"]}
    claims = {
        name: [{"mainsnak": {"datavalue": {"value": value}}}] for name, value in values.items() if value
    }
    links = {f"{n}wiki": {"title": item_id} for n in range(item.get("links", 0))}
    links |= {f"{language}wiki": {"title": title} for language, title in item.get("articles", {}).items()}
    labels = {language: {"value": label} for language, label in item.get("labels", {}).items()}
    return {"id": item_id, "labels": labels or [], "claims": claims or [], "sitelinks": links}


def commons(services, request):
    if request.path.startswith("thumb/"):
        return _picture()
    assert int(request.fields["iiurlwidth"]) in {20, 40, 60, 120, 250, 330, 500, 960, 1280, 1920, 3840}
    credit = {"Artist": {"value": '<a href="//example.org">A. Photographer</a>'}}
    info = {"extmetadata": {**credit, "LicenseShortName": {"value": "CC BY-SA 4.0"}}}
    pages = [
        {"title": title, "imageinfo": [{**info, "thumburl": f"{services.url}/commons/thumb/{quote(title)}"}]}
        for title in _titles(request)
    ]
    return {"query": {"pages": pages}}


@cache
def _picture():
    from PIL import Image

    buffer = io.BytesIO()
    Image.linear_gradient("L").resize((960, 640)).convert("RGB").save(buffer, "JPEG")
    return buffer.getvalue()
