import datetime as dt
import json

import pytest

from roadcrew.world.categories import is_meal
from roadcrew.world.cities import find_city
from roadcrew.world.geo import Point
from roadcrew.world.sources.files import read_files
from roadcrew.world.sources.osm_tags import place_from_outline, place_from_tags

RING = [(24.95, 60.17), (24.96, 60.17), (24.96, 60.18), (24.95, 60.17)]
PARK = {"name": "Ring Park", "leisure": "park"}
NODES = [{"type": "node", "id": id, "lon": lon, "lat": lat} for id, (lon, lat) in enumerate(RING, 1)]
EXTRACTS = {
    "recursed.json": {"elements": [{"type": "way", "id": 7, "nodes": [1, 2, 3, 4], "tags": PARK}, *NODES]},
    "geometry.json": {"elements": [{"type": "way", "id": 7, "geometry": NODES, "tags": PARK}]},
    "park.geojson": {
        "features": [
            {"id": "way/7", "properties": PARK, "geometry": {"type": "Polygon", "coordinates": [RING]}}
        ]
    },
}


def from_tags(name="Somewhere", **tags):
    return place_from_tags({"name": name, **tags}, 60, 25, "osm:node/1", dt.date(2026, 1, 1), "EUR")


@pytest.mark.parametrize("name", EXTRACTS)
def test_an_outline_in_any_json_form_is_a_place_and_a_shape(tmp_path, name):
    (tmp_path / name).write_text(json.dumps(EXTRACTS[name]))
    files = read_files([tmp_path / name])
    [park] = files.around(Point(60.17, 24.95), 2)
    assert (park.source, park.lat, park.lon) == ("osm:way/7", 60.175, 24.955)
    assert [shape.kind for shape in files.shapes(60, 24, 61, 25)] == ["park"]
    assert files.shapes(50, 24, 51, 25) == []


@pytest.mark.parametrize(
    "tags",
    [
        {"tourism": "attraction", "amenity": "hospital"},
        {"tourism": "museum", "disused": "yes"},
        {"tourism": "museum", "end_date": "2019"},
        {"amenity": "restaurant", "opening_hours": "closed"},
        {"historic": "memorial", "memorial": "plaque", "wikidata": "Q1"},
        {"leisure": "garden", "access": "private"},
        {"tourism": "artwork"},
        {"aeroway": "aerodrome"},
        {"disused:amenity": "restaurant"},
    ],
)
def test_what_is_shut_private_or_no_sight_is_left_out(tags):
    assert from_tags(**tags) is None


def test_tags_give_kind_price_and_only_a_safe_link():
    museum = from_tags(tourism="museum", charge="15 EUR", website="javascript:alert(1)")
    assert (museum.price.amount, museum.url) == (15, "")
    assert from_tags(railway="station", station="subway").kind == "metro"
    assert from_tags(amenity="place_of_worship", religion="christian").categories == ("church",)


def test_a_tea_stall_is_no_meal_and_a_restaurant_called_cafe_is_one():
    assert not is_meal(from_tags(amenity="fast_food", cuisine="bubble_tea"))
    assert not is_meal(from_tags(amenity="cafe"))
    assert is_meal(from_tags("Cafe Central", amenity="restaurant"))


def test_helsinkis_great_sights_outrank_its_statues(shared):
    files = read_files([shared / "osm/helsinki.osm.pbf"])
    survey = files.survey(find_city("Helsinki"))
    sights = [place for place in survey.places if place.kind == "sight"]
    assert {"Helsingin tuomiokirkko", "Ateneum", "Vanha Kauppahalli"} <= {place.name for place in sights[:5]}
    assert not any("monument" in place.categories for place in sights[:20])
    assert any(place.source.startswith("osm:relation/") for place in sights)
    assert survey.credits[0].licence == "ODbL"
    assert {"street", "park", "water"} <= {shape.kind for shape in files.shapes(60.16, 24.93, 60.18, 24.96)}


def test_a_part_of_a_larger_place_is_no_sight_of_its_own():
    assert from_tags("North Garden", leisure="garden") is from_tags("南庭", leisure="garden") is None
    assert from_tags("East Gate", historic="city_gate", wikidata="Q1")


def test_a_restaurant_that_calls_itself_a_cafe_is_no_place_for_coffee():
    assert from_tags("Rock Cafe", amenity="restaurant", cuisine="american").categories == ("american",)


@pytest.mark.parametrize(("degrees", "is_a_stop"), [(0.02, True), (0.3, False)])
def test_the_middle_of_a_vast_reserve_is_no_stop(degrees, is_a_stop):
    outline = [Point(42, 1), Point(42 + degrees, 1 + degrees)]
    tags = {"name": "High Valleys", "leisure": "nature_reserve"}
    assert bool(place_from_outline(tags, outline, "osm:relation/1", None)) is is_a_stop
