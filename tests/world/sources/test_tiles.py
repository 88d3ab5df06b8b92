"""Places, streets and water from real vector tiles of Helsinki."""

import pytest

from roadcrew.render import to_html
from roadcrew.render.gather import gather_artwork
from roadcrew.render.maps import day_map
from roadcrew.trip import plan_trip
from roadcrew.world.atlas import Atlas
from roadcrew.world.cities import find_city
from roadcrew.world.geo import distance_km
from roadcrew.world.sources.openmaptiles import places_in, shapes_in
from roadcrew.world.sources.vector_tile import Tile, _tile_message
from roadcrew.world.waters import Waters

pytest_plugins = ["tests.support.services"]

HELSINKI = find_city("Helsinki")


@pytest.fixture(autouse=True)
def without_notes(monkeypatch):
    monkeypatch.setenv("ROADCREW_NOTES", "off")


def tile_with(layer_name, kind, commands, id=0, **tags):
    tile = _tile_message()()
    layer = tile.layers.add(name=layer_name, keys=list(tags), values=[{"text": one} for one in tags.values()])
    layer.features.add(id=id, type=kind, geometry=commands, tags=[n // 2 for n in range(2 * len(tags))])
    return tile.SerializeToString()


async def test_with_overpass_down_the_tiles_give_sights_food_hotels_and_stations(services, tilemaker, shared):
    services.fail("overpass", "500")
    survey = await Atlas().survey(HELSINKI)
    tiled = {place.name: place for place in survey.places if place.source.startswith("osm:tile")}
    assert {"sight", "food", "hotel", "station"} <= {place.kind for place in tiled.values()}
    assert any("OpenMapTiles" in credit.name for credit in survey.credits)

    extract = await Atlas([shared / "osm/helsinki.osm.pbf"], offline=True).survey(HELSINKI)
    true = next(place for place in extract.places if place.name == "Hotel Kämp")
    assert distance_km(tiled["Hotel Kämp"], true) < 0.03


async def test_no_tile_is_asked_for_while_overpass_answers(services):
    await Atlas().survey(HELSINKI)
    assert services.asked("tiles") == []


async def test_a_page_that_is_no_tile_is_told_and_not_saved(services):
    services.fail("tiles", "garbage")
    atlas = Atlas()
    assert await atlas.tile_shapes(60.16, 24.93, 60.17, 24.95) == []
    assert "could not be read" in atlas.gaps[0].reason and len(services.requests) <= 3


async def test_the_guides_maps_take_their_streets_from_the_tiles_and_credit_them(services, tilemaker):
    plan = plan_trip("1 day in Helsinki", model="none")
    services.requests.clear()
    artwork = await gather_artwork(plan, Atlas())
    assert {"street", "main_road", "park"} <= day_map(plan, 0, artwork).scenery.keys()
    assert "© OpenMapTiles" in to_html(plan, artwork) and services.asked("overpass") == []
    assert (await gather_artwork(plan, Atlas(offline=True))).shapes_by_map == artwork.shapes_by_map


def test_a_features_id_names_its_openstreetmap_record():
    tags = {"class": "place_of_worship", "subclass": "christian", "name": "Dom", "name:zh": "座堂"}
    body = tile_with("poi", 1, [9, 4096, 4096], id=422, **tags)
    [church] = places_in(tile := Tile(14, 9327, 4742), body, {"sight"}, 9, "EUR")
    assert (church.source, church.names["zh"], church.categories[0]) == ("osm:way/42", "座堂", "church")
    assert (church.lat, church.lon) == tile.point()


def test_a_ring_that_runs_the_other_way_is_an_island():
    sea = [9, 0, 0, 26, 8192, 0, 0, 8192, 8191, 0, 15]
    island = [9, 2048, 6143, 26, 0, 2048, 2048, 0, 0, 2047, 15]
    [water] = shapes_in(
        tile := Tile(14, 9327, 4742), tile_with("water", 3, sea + island, **{"class": "ocean"})
    )
    waters = Waters([water])
    assert len(water.holes) == 1 and not waters.block(tile.point(0.3, 0.3), tile.point(0.45, 0.45))
    assert waters.block(tile.point(0.3, 0.3), tile.point(-0.1, 0.3))


@pytest.mark.slow
def test_the_tiles_alone_give_a_plan_with_named_meals_and_a_hotel_on_any_budget(services, tilemaker):
    services.fail("overpass", "500")
    plan = plan_trip("2 days in Helsinki, budget 1500 USD", model="none")
    stops = {(item.kind, item.place.standing) for _, item in plan.walk("sight", "meal", "hotel")}
    assert stops == {("sight", "sourced"), ("meal", "sourced"), ("hotel", "sourced")}
