"""The live sources, asked through the Atlas."""

import datetime as dt
import gzip
import json
import random
import re
from decimal import Decimal

import pytest
from sqlalchemy import MetaData

from roadcrew.store import Database
from roadcrew.trip import plan_trip
from roadcrew.world.atlas import Atlas
from roadcrew.world.cities import find_city
from roadcrew.world.geo import distance_km
from roadcrew.world.leg import Leg, Ride, Stop
from roadcrew.world.place import Place
from roadcrew.world.sources import amap
from roadcrew.world.sources.access.cache import Cache
from roadcrew.world.sources.access.fetcher import Fetcher
from roadcrew.world.sources.access.services import configured
from roadcrew.world.sources.wikidata import Wikidata
from tests.support.services import AMAP_KEY, FAILURES

pytest_plugins = ["tests.support.services"]

pytestmark = pytest.mark.usefixtures("services")
TODAY = dt.date.today()


def node(number, at, name, north=0.0, **tags):
    return {
        "type": "node",
        "id": number,
        "lat": at.lat + north,
        "lon": at.lon,
        "tags": {"name": name, **tags},
    }


def leg(mode, at, north):
    start, end = Stop(name="a", lat=at.lat, lon=at.lon), Stop(name="b", lat=at.lat + north, lon=at.lon)
    return Leg(mode=mode, start=start, end=end, km=distance_km(start, end), minutes=99)


def named(survey, name):
    [place] = [place for place in survey.places if name in (place.name, *place.names.values())]
    return place


@pytest.fixture
def oslo():
    """A city that no sample covers, so a test says all that is there."""
    return find_city("Oslo")


@pytest.fixture
def hangzhou(monkeypatch):
    monkeypatch.setenv("AMAP_API_KEY", AMAP_KEY)
    return find_city("杭州", "zh")


async def test_a_city_takes_five_overpass_queries_and_then_none_in_any_language(services):
    first = await Atlas().survey(find_city("Takayama"))
    assert {"sight", "hotel"} <= {place.kind for place in first.places}
    assert len(services.asked("overpass")) == 5 and first.gaps == ()
    assert "ODbL" in {credit.licence for credit in first.credits}

    services.requests.clear()
    assert (await Atlas().survey(find_city("Takayama"))).places == first.places
    assert (await Atlas(offline=True).survey(find_city("Takayama"))).places == first.places
    assert (await Atlas(language="zh").survey(find_city("Takayama", "zh"))).places
    assert services.requests == []


async def test_in_a_metropolis_the_famous_sight_survives_the_caps_and_has_food_nearby(services, oslo):
    scatter = random.Random(1)
    for n in range(1500):
        services.elements.append(
            node(
                n, oslo, f"Shrine {n}", scatter.uniform(-0.05, 0), tourism="attraction", wikidata=f"Q{n + 10}"
            )
        )
        services.elements.append(
            node(n + 5000, oslo, f"Grill {n}", scatter.uniform(-0.05, 0), amenity="restaurant")
        )
    translations = {f"name:a{letter}": "Cathedral" for letter in "abcdefghijklmnopqrstuvwxyz"}
    services.elements.append(
        node(9000, oslo, "Cathedral", 0.08, tourism="attraction", wikidata="Q1", **translations)
    )
    services.elements.append(node(9001, oslo, "Next Door", 0.081, amenity="restaurant"))
    services.items["Q1"] = {"links": 80, "labels": {"zh-hant": "主教座堂與廣場"}}

    survey = await Atlas().survey(oslo)

    sights = [place for place in survey.places if place.kind == "sight"]
    assert (sights[0].name, sights[0].names["zh"]) == ("Cathedral", "主教座堂与广场")
    assert sights[0].field_sources["names"] == "wikidata:Q1"
    assert named(survey, "Next Door") and len(survey.places) < 800


async def test_a_crowd_of_nodes_does_not_push_a_palace_past_the_cap(services, oslo):
    services.elements += [
        node(n, oslo, f"Stone {n}", tourism="attraction", wikidata=f"Q{n}") for n in range(1, 400)
    ]
    tags = {"name": "Royal Palace", "historic": "palace", "wikidata": "Q999"}
    outline = [{"lat": oslo.lat + north, "lon": oslo.lon} for north in (0.01, 0.011)]
    services.elements.append({"type": "relation", "id": 1, "tags": tags, "geometry": outline})
    assert named(await Atlas().survey(oslo), "Royal Palace")


async def test_districts_are_followed_by_the_list_of_regions_and_to_their_own_districts(services, oslo):
    services.pages["en", "Oslo"] = "{{Regionlist|region1name=[[Bygdøy]]|region1description=Near [[Sweden]]}}"
    services.pages["en", "Bygdøy"] = "[[Bygdøy/South]] [[Oslo]]"
    services.pages["en", "Bygdøy/South"] = "==See==\n* {{see|name=Fram|lat=59.9|long=10.7}}"
    assert named(await Atlas().survey(oslo), "Fram")
    assert not any("Sweden" in one.fields.get("titles", "") for one in services.asked("wikivoyage"))


async def test_a_mistyped_wikidata_id_does_not_cost_its_batch(services, oslo):
    services.elements += [
        node(n, oslo, f"Museum {n}", n / 100, tourism="museum", wikidata=id)
        for n, id in enumerate(("Q99999999999", "Q1"))
    ]
    services.items["Q1"] = {"labels": {"zh": "博物馆"}}
    survey = await Atlas().survey(oslo)
    assert named(survey, "博物馆") and survey.gaps == ()


async def test_a_recorded_wikidata_entity_is_read(services, oslo):
    services.play("wikidata", gzip.decompress(services.recorded("wikidata-entity-hongkong.json.gz")))
    with Database.open() as database:
        item = (await Wikidata(Fetcher(database)).items(["Q8646"]))["Q8646"]
    assert item.names == {"zh": "香港", "en": "Hong Kong"} and item.links > 200 and not item.closed
    assert distance_km(item.point, find_city("Hong Kong")) < 20 and item.image.lower().endswith(".jpg")


async def test_an_address_that_amap_does_not_know_is_no_failure(services, hangzhou):
    services.play("amap", {"status": "0", "info": "ENGINE_RESPONSE_DATA_ERROR", "infocode": "30001"})
    atlas = Atlas()
    assert await atlas.locate("不存在路1号", hangzhou) is None and atlas.gaps == ()
    assert services.asked("amap")[-1].fields["city"].startswith("杭州")


async def test_links_on_wikidata_rank_sights_that_look_alike_on_the_map(services, oslo):
    services.elements += [
        node(n, oslo, f"Museum {n}", n / 100, tourism="museum", wikidata=f"Q{n}") for n in (1, 2, 3)
    ]
    services.items |= {"Q1": {"links": 2}, "Q2": {"links": 60}, "Q3": {"links": 90, "closed": "2019-01-01"}}
    assert [place.name for place in (await Atlas().survey(oslo)).places] == ["Museum 2", "Museum 1"]


@pytest.mark.parametrize(
    ("reply", "status"),
    [("overpass-remark-timeout.json", 200), ("overpass-504.html", 504), ("overpass-400.html", 400)],
)
async def test_an_overpass_error_is_told_and_never_cached_as_nothing_here(services, oslo, reply, status):
    services.play("overpass", reply, status)
    assert [gap.source for gap in (await Atlas().survey(oslo)).gaps] == ["OpenStreetMap (Overpass)"]

    services.mend()
    services.elements.append(node(1, oslo, "Fram Museum", tourism="museum"))
    assert named(await Atlas(stocking=True).survey(oslo), "Fram Museum")


async def test_district_pages_are_read_ten_at_a_time(services):
    boston = find_city("Boston")
    services.pages["en", "Boston/North End"] = (
        "==See==\n* {{see|name=Paul Revere House|lat=42.3637|long=-71.0537}}"
    )
    survey = await Atlas().survey(boston)
    assert named(survey, "Paul Revere House").source.startswith("wikivoyage:en:Boston/North End")
    assert {"about", "getting_around"} <= {passage.topic for passage in survey.passages}
    assert len([request for request in services.asked("wikivoyage") if request.path == "en"]) == 3


async def test_an_article_on_a_namesake_is_not_taken(services, oslo):
    services.pages["en", "Oslo"] = (
        "Oslo is a small town in Minnesota, on the Red River.\n{{geo|48.19|-97.13}}"
    )
    assert (await Atlas().survey(oslo)).passages == ()


async def test_a_recorded_article_is_read(services, shared):
    calls = json.loads(services.recorded("mediawiki-rhodes.json"))["calls"]
    services.play("wikivoyage", calls[1]["response"])
    services.play("overpass", (shared / "osm" / "overpass-rhodes.json").read_bytes())
    rhodes = find_city("Rhodes, Greece").but(names={"en": "Rhodes"})
    survey = await Atlas().survey(rhodes)
    assert survey.passages and {"osm", "wikivoyage"} <= {
        place.source.partition(":")[0] for place in survey.places
    }


async def test_a_listing_with_no_coordinates_is_located_by_id_or_name_or_else_mentioned(services, oslo):
    listings = (
        "Fort|wikidata=Q1",
        "Opera House",
        "Mapped Museum|hours=10:00-16:00",
        "Far Tower",
        'Lost "Garden" }',
    )
    services.pages["en", "Oslo"] = "==See==\n" + "\n".join(f"* {{{{see|name={one} }}}}" for one in listings)
    services.elements.append(node(1, oslo, "Mapped Museum", 0.03, tourism="museum"))
    services.items |= {
        "Q1": {"lat": 59.9, "lon": 10.73},
        "Q2": {"lat": 59.91, "lon": 10.75, "articles": {"en": "Opera House"}},
        "Q3": {"lat": -33.86, "lon": 151.2, "labels": {"en": "Opera House"}},
        "Q4": {"lat": 48.86, "lon": 2.29, "articles": {"en": "Far Tower"}},
    }
    survey = await Atlas().survey(oslo)
    assert (named(survey, "Fort").lat, named(survey, "Opera House").lat) == (59.9, 59.91)
    assert named(survey, "Fort").field_sources["lat"] == "wikidata:Q1"
    assert "10:00-16:00" in named(survey, "Mapped Museum").hours
    assert survey.unlocated == ("Far Tower", 'Lost "Garden" }') and survey.gaps == ()


@pytest.mark.parametrize("how", FAILURES[1:])
@pytest.mark.parametrize("service", ["overpass", "wikivoyage", "wikidata"])
async def test_the_other_sources_answer_when_one_fails(services, oslo, service, how):
    services.pages["en", "Oslo"] = "==See==\n* {{see|name=Fort|lat=59.9|long=10.73|wikidata=Q1}}"
    services.elements.append(node(1, oslo, "Fram Museum", tourism="museum", wikidata="Q2"))
    services.fail(service, how)
    survey = await Atlas().survey(oslo)
    assert survey.places and len(services.asked(service)) <= (
        2 * configured(service).tries if how == "500" else 1
    )
    assert any(service in gap.source.lower() for gap in survey.gaps)


async def test_amap_comes_first_in_china_unshifted_once_and_is_never_stored(
    services, hangzhou, shared, monkeypatch
):
    for other in ("WIKIVOYAGE", "WIKIDATA"):
        monkeypatch.setenv(f"ROADCREW_{other}_URL", "off")
    survey = await Atlas(language="zh").survey(hangzhou)
    true = named(await Atlas([shared / "china/places/hangzhou.csv"], offline=True).survey(hangzhou), "雷峰塔")
    assert distance_km(named(survey, "雷峰塔"), true) < 0.002
    assert {"sight", "food", "hotel", "station"} <= {place.kind for place in survey.places}
    assert "3" in {request.fields["page_num"] for request in services.asked("amap")}
    assert services.asked("overpass") == [] and Cache(Database.open()).is_empty()


async def test_amap_is_not_asked_outside_the_mainland(services, hangzhou):
    await Atlas().survey(find_city("Hong Kong"))
    assert services.asked("amap") == []


async def test_an_amap_error_inside_http_200_is_told_and_openstreetmap_stands_in(services, hangzhou):
    services.play("amap", "amap-v3-bad-key.json")
    survey = await Atlas().survey(hangzhou)
    assert "AMAP_API_KEY" in survey.gaps[0].reason and AMAP_KEY not in survey.model_dump_json()
    assert len(services.asked("amap")) == 1 and len(services.asked("overpass")) == 5


@pytest.mark.parametrize(
    ("reply", "name"),
    [
        ("amap-v3-place.json", "文星广场"),
        ("amap-v5-place.json", "甬上名灶"),
        ("amap-v3-geocode.json", "明珠电视塔"),
    ],
)
async def test_recorded_amap_replies_are_read_with_their_empty_lists(services, hangzhou, reply, name):
    services.play("amap", reply)
    assert name in (await Atlas().locate("某个地址")).name


async def test_amap_gives_the_lines_to_take(services, hangzhou):
    [ride] = await Atlas().route([leg("transit", hangzhou, 0.05)], hangzhou)
    assert (ride.basis, ride.source, ride.rides, ride.minutes) == (
        "sourced",
        "Amap",
        (Ride(line="地铁1号线", board="甲站", alight="乙站"),),
        31,
    )
    assert services.requests[0].fields["origin"] != f"{hangzhou.lon:.6f},{hangzhou.lat:.6f}"


async def test_many_legs_take_one_request_a_mode_and_are_remembered(services, oslo):
    legs = [leg(mode, oslo, n / 1000) for n in range(1, 21) for mode in ("walk", "taxi", "transit")]
    timed = await Atlas().route(legs, oslo)
    assert [one.basis for one in timed] == ["sourced", "sourced", "estimate"] * 20
    assert [one.minutes for one in timed[27:30]] == [20, 9, 99]
    assert await Atlas(offline=True).route(legs, oslo) == timed
    assert sorted(request.path[:11] for request in services.requests) == ["routed-car/", "routed-foot"]


@pytest.mark.parametrize(
    "reply",
    [
        {"code": "Ok", "durations": [[None]]},
        {"code": "Ok", "durations": [[60]], "sources": [{"distance": 4000}]},
        {"code": "Ok", "durations": []},
        {"code": "TooBig"},
    ],
)
async def test_a_leg_that_cannot_be_routed_keeps_its_estimate(services, oslo, reply):
    services.play("osrm", reply)
    assert await Atlas().route([walk := leg("walk", oslo, 0.01)], oslo) == [walk]


async def test_a_recorded_table_is_read(services, oslo):
    services.play("osrm", "osrm-table-od.json")
    assert (await Atlas().route([leg("car", oslo, 1)], oslo))[0].minutes == 180


async def test_a_ride_names_the_nearest_metro_stations_when_both_are_near(services, oslo):
    for number, (name, north) in enumerate({"Centre": 0.001, "Between": 0.02, "Hill": 0.049}.items()):
        services.elements.append(node(number, oslo, name, north, railway="station", station="subway"))
    atlas = Atlas()
    await atlas.survey(oslo)
    rides = await atlas.route([leg("transit", oslo, 0.05), leg("transit", oslo, 0.09)], oslo)
    assert [ride.via for ride in rides] == [("Centre", "Hill"), ()]


async def test_a_trip_that_straddles_the_forecast_gets_past_years_for_the_rest(services, oslo):
    dates = [TODAY + dt.timedelta(days) for days in (14, 15, 16, 17)]
    services.rain[dates[0]] = 12
    weather = await Atlas().weather(oslo, dates)
    assert [weather[date].basis for date in dates] == ["forecast"] * 2 + ["past_years"] * 2
    assert [weather[date].is_wet for date in dates] == [True, False, False, False]
    assert 15 < weather[dates[-1]].rain_chance < 35


async def test_a_far_off_trip_asks_only_for_past_years(services, oslo):
    january, july = dt.date(TODAY.year + 2, 1, 1), dt.date(TODAY.year + 2, 7, 20)
    weather = await Atlas().weather(oslo, [january, july])
    assert weather[january].high + 15 < weather[july].high
    assert [request.service for request in services.requests] == ["climate"]


async def test_past_years_stand_in_for_a_failed_forecast(services, oslo):
    services.fail("forecast", "500")
    atlas = Atlas()
    assert (await atlas.weather(oslo, [TODAY]))[TODAY].basis == "past_years"
    assert "no forecast" in atlas.gaps[0].reason


async def test_a_recorded_forecast_is_read_in_its_own_units(services, oslo):
    services.play("forecast", "open-meteo-forecast-daily.json")
    date = dt.date(2026, 3, 7)
    day = (await Atlas(today=date).weather(oslo, [date]))[date]
    assert (day.low, day.high, day.rain_mm, day.rain_chance) == (3.3, 17.6, 38.6, 55)


async def test_a_newer_rate_replaces_the_installed_one(services):
    services.play("frankfurter", {"base": "EUR", "date": "2099-01-02", "rates": {"JPY": 200, "CNY": 8}})
    rate = await Atlas().rate("JPY", "CNY")
    assert (rate.rate, rate.dated.year) == (Decimal("0.04"), 2099)
    assert (await Atlas().rate("TWD", "CNY")).dated.year < 2099


async def test_a_photo_comes_with_its_author_and_licence_as_plain_text(services, oslo):
    services.items["Q1"] = {"image": "Akershus festning.jpg"}
    fort = Place(name="Fort", lat=oslo.lat, lon=oslo.lon, source="osm:way/1", kind="sight", wikidata="Q1")
    shown, bare = await Atlas().illustrate([fort, fort.but(name="Shed", wikidata="Q2 } DROP")])
    assert (shown.photo.credit, shown.photo.licence) == (
        "A. Photographer / Wikimedia Commons",
        "CC BY-SA 4.0",
    )
    assert bare.photo is None
    image = await Atlas().photo(shown.photo.url)
    assert image.startswith(b"\xff\xd8") and await Atlas(offline=True).photo(shown.photo.url) == image


async def test_an_image_is_fetched_from_commons_alone(services):
    assert (
        await Atlas().photo(services.url.replace("127.0.0.1", "localhost") + "/commons/thumb/a.jpg") is None
    )
    assert services.requests == []


async def test_photon_finds_a_name_but_never_a_loose_match(services):
    services.play("photon", "photon-a.json")
    paris = find_city("Paris")
    assert (await Atlas().find("Musée d'Art Moderne de Paris", paris)).source == "osm:way/79219308"
    assert await Atlas().find("Grand Canyon of Paris", paris) is None
    assert (await Atlas().locate("Rue Gaston de Saint-Paul 12", paris)).lat == pytest.approx(
        48.8643, abs=1e-4
    )


async def test_a_chinese_name_abroad_is_found_through_wikidata(services, oslo):
    services.items["Q1"] = {"lat": 59.92, "lon": 10.7, "labels": {"zh-hans": "维格兰雕塑公园"}}
    atlas = Atlas(language="zh")
    assert (await atlas.find("维格兰雕塑公园", oslo)).source == "wikidata:Q1"
    assert atlas.gaps == ()


async def test_a_village_that_the_gazetteer_lacks_gets_its_zone_and_currency(services):
    found = {"osm_key": "place", "osm_value": "hamlet", "name": "Undredal"}
    services.play(
        "photon",
        {"features": [{"geometry": {"type": "Point", "coordinates": [7.1, 60.95]}, "properties": found}]},
    )
    village = await Atlas().find_city("undredal")
    assert (village.name, village.zone, village.currency) == ("Undredal", "Europe/Oslo", "NOK")
    assert await Atlas().find_city("Under") is None


async def test_food_near_a_point_is_within_reach_and_nearest_first(services, oslo):
    services.elements += [
        node(n, oslo, f"Diner {n}", 0.0045 - n / 1000, amenity="restaurant") for n in range(4)
    ]
    assert [place.name for place in await Atlas().food_near(oslo, 0.4)] == ["Diner 3", "Diner 2", "Diner 1"]


def test_of_amaps_places_only_the_plans_own_reach_the_database(services, hangzhou):
    plan = plan_trip("杭州一日游", model="none")
    with Database.open() as database, database.reading() as connection:
        (metadata := MetaData()).reflect(connection)
        stored = repr([connection.execute(table.select()).all() for table in metadata.sorted_tables])
    shown = {item.place.source for _, item in plan.walk() if item.place}
    assert shown and set(re.findall(r"amap:\w+", stored)) <= shown and AMAP_KEY not in stored


async def test_a_listing_of_two_neighbours_is_located_by_either(services):
    anqing = find_city("安庆", "zh")
    services.items["Q1"] = {"lat": 30.503, "lon": 117.05, "articles": {"zh": "振风塔"}}
    survey = await Atlas(language="zh").survey(anqing)
    assert named(survey, "振风塔及迎江寺").lat == 30.503 and "世太史第" in survey.unlocated


async def test_a_city_whose_listings_cannot_be_located_says_what_they_are(services, monkeypatch):
    monkeypatch.setenv("ROADCREW_NOTES", "off")
    [gap] = (await Atlas(language="zh").survey(find_city("安庆", "zh"))).gaps
    assert "振风塔" in gap.reason and "没有坐标" in gap.reason


async def test_amaps_limit_a_second_is_waited_out(services, hangzhou, monkeypatch):
    monkeypatch.setitem(amap.ERRORS, "10021", ("limited", 0.01))
    services.play("amap", {"status": "0", "info": "CUQPS_HAS_EXCEEDED_THE_LIMIT", "infocode": "10021"})
    assert await Atlas().route([ride := leg("transit", hangzhou, 0.05)], hangzhou) == [ride]
    assert len(services.asked("amap")) == 3
