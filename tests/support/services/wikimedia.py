"""Wikivoyage from the sample articles, Wikidata on a real SPARQL engine, and Commons."""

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
ENTITY, DIRECT = "http://www.wikidata.org/entity/", "http://www.wikidata.org/prop/direct/"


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
    from pyoxigraph import Literal, NamedNode, Quad, QueryResultsFormat, Store

    query = request.fields["query"]
    asked, items = set(re.findall(r"wd:(Q\d+)", query)), {}
    mapped = " ".join(one.fields["data"] for one in services.asked("overpass")[:8])
    for region in (
        {box for box in REGIONS.values() if re.search(rf"\({int(box[0])}\.", mapped)} if asked else ()
    ):
        for element, edges in elements_in(services, region):
            if (item_id := element["tags"].get("wikidata")) in asked:
                labels = {
                    key[5:]: name for key, name in element["tags"].items() if re.fullmatch("name:..", key)
                }
                items[item_id] = {
                    "lat": edges[0],
                    "lon": edges[1],
                    "labels": labels,
                    "links": 2 * len(labels) + 1,
                }
                items[item_id]["image"] = f"{item_id}.jpg"
    store = Store()
    for item_id, item in (items | services.items).items():
        facts = [("http://wikiba.se/ontology#sitelinks", Literal(item.get("links", 1)))]
        for language, label in item.get("labels", {}).items():
            facts.append(("http://www.w3.org/2000/01/rdf-schema#label", Literal(label, language=language)))
        if "lat" in item:
            facts.append((f"{DIRECT}P625", Literal(f"Point({item['lon']} {item['lat']})")))
        if "image" in item:
            file = f"http://commons.wikimedia.org/wiki/Special:FilePath/{quote(item['image'])}"
            facts.append((f"{DIRECT}P18", NamedNode(file)))
        if "closed" in item:
            facts.append((f"{DIRECT}P3999", Literal(item["closed"])))
        store.extend(Quad(NamedNode(ENTITY + item_id), NamedNode(name), value) for name, value in facts)
    return store.query(query).serialize(format=QueryResultsFormat.JSON)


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
