import subprocess
import sys

import pytest

from roadcrew.errors import InputError
from roadcrew.world.atlas import Atlas
from roadcrew.world.cities import find_city
from roadcrew.world.geo import Point

pytest_plugins = ["tests.support.services"]


@pytest.fixture
def own_table(tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text(
        "name,kind,lat,lon,price\nAunt's Garden,sight,59.92,10.70,\nFram Museum,sight,59.903,10.699,140\n"
    )
    return path


async def test_the_users_rows_come_first_and_live_sources_fill_in(services, own_table):
    famous = {"tourism": "museum", "wikidata": "Q1", "opening_hours": "10:00-17:00"}
    services.elements += [
        {"type": "node", "id": 1, "lat": 59.9034, "lon": 10.6995, "tags": {"name": "Fram Museum", **famous}},
        {
            "type": "node",
            "id": 2,
            "lat": 59.91,
            "lon": 10.75,
            "tags": {"name": "Munch Museum", **famous, "wikidata": "Q2"},
        },
    ]
    services.items |= {"Q1": {"links": 200}, "Q2": {"links": 200}}
    places = (await Atlas([own_table]).survey(find_city("Oslo"))).places
    assert [place.name for place in places] == ["Aunt's Garden", "Fram Museum", "Munch Museum"]
    assert (places[1].price.amount, places[1].hours, places[1].source) == (140, "10:00-17:00", "mine.csv:3")
    assert places[1].field_sources["hours"] == "osm:node/1"


async def test_offline_with_nothing_saved_says_so():
    survey = await Atlas().survey(find_city("Tromsø"))
    assert survey.places == () and "no sights are saved" in survey.gaps[0].reason


def test_planning_from_files_loads_no_http_client_and_no_database(own_table):
    script = f"""
import asyncio, sys
from roadcrew.world.atlas import Atlas
from roadcrew.world.cities import find_city
assert asyncio.run(Atlas([{str(own_table)!r}]).survey(find_city("Oslo"))).places
print([name for name in ("httpx2", "sqlalchemy", "osmium") if name in sys.modules])"""
    assert (
        subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.strip() == "[]"
    )


@pytest.mark.parametrize("text", ["59.92,10.7", " 59.92 , 10.70 ", "59.92，10.7", "aunt's garden"])
async def test_a_position_or_a_known_name_is_located_offline(own_table, text):
    place = await Atlas([own_table]).locate(text)
    assert (place.lat, place.lon) == (59.92, 10.7)


@pytest.mark.parametrize(
    ("text", "cause"), [("120.15,30.25", "latitude first"), ("x" * 500, "200 characters")]
)
async def test_a_bad_location_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        await Atlas().locate(text)


async def test_a_city_that_was_only_compared_leaves_no_warning_on_the_plan(services):
    services.fail("overpass", "500")
    atlas = Atlas()
    assert (await atlas.survey(find_city("Oslo"), brief=True)).gaps and atlas.gaps == ()
    assert (await atlas.survey(find_city("Bergen"))).gaps == atlas.gaps != ()


async def test_a_restaurant_left_out_of_a_table_is_told_when_food_is_looked_for(tmp_path):
    (tmp_path / "food.csv").write_text("name,kind,lat,lon\nDiner,food,59.92,10.7\nGrill,food,n/a,10.7\n")
    atlas = Atlas([tmp_path / "food.csv"])
    assert [place.name for place in await atlas.food_near(Point(59.92, 10.7), 1)] == ["Diner"]
    assert "Grill" in atlas.gaps[0].reason
