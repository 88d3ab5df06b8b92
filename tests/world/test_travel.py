import datetime as dt
from urllib.parse import unquote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.fares import median_errors
from roadcrew.world.cities import find_city
from roadcrew.world.geo import distance_km
from roadcrew.world.place import Place
from roadcrew.world.travel import journeys, local_move, terminal

DATE = dt.date(2027, 3, 1)
FAR_FLUNG = """Lhasa Urumqi Sanya Macau Naha Jeju Denpasar Cebu Suva Auckland Hobart Nuuk Reykjavik
Valletta Vaduz Tangier Timbuktu Zanzibar Kathmandu Yakutsk Juneau Havana Ushuaia Cusco Belfast Palermo
Amman Jerusalem"""
cities = st.sampled_from(FAR_FLUNG.split()).map(find_city)


def modes(origin, destination):
    return [journey.mode for journey in journeys(find_city(origin), find_city(destination), DATE, "en")]


def test_a_taxi_from_beijing_to_badaling_takes_about_eighty_minutes():
    minutes, fare = local_move("taxi", 60, find_city("Beijing"))
    assert 70 <= minutes <= 95
    assert 150 <= fare <= 300


def test_walking_wins_round_the_corner_and_loses_across_town():
    city = find_city("Helsinki")
    assert local_move("walk", 0.3, city) == (6, 0)
    assert local_move("walk", 0.3, city)[0] < local_move("transit", 0.3, city)[0]
    assert local_move("taxi", 5, city)[0] < local_move("transit", 5, city)[0] < local_move("walk", 5, city)[0]


@given(st.sampled_from(["walk", "transit", "taxi"]), st.floats(0, 200), st.floats(0, 50))
def test_going_farther_is_never_quicker_or_cheaper(mode, km, more):
    near, far = (local_move(mode, distance, find_city("Kyoto")) for distance in (km, km + more))
    assert near[0] <= far[0]
    assert near[1] <= far[1]


@pytest.mark.parametrize(
    ("origin", "destination", "first", "never"),
    [
        ("Shanghai", "Hangzhou", "train", {"flight", "ferry"}),
        ("Beijing", "Shanghai", "train", {"ferry"}),
        ("Beijing", "Shenzhen", "flight", {"coach"}),
        ("Kyoto", "Osaka", "train", {"flight"}),
        ("London", "Paris", "train", {"ferry"}),
        ("Boston", "New York", "train", {"ferry"}),
        ("Denver", "Chicago", "flight", {"train"}),
        ("Seattle", "Honolulu", "flight", {"train", "coach", "car"}),
        ("Athens", "Rhodes", "flight", {"train", "coach", "car"}),
        ("Shanghai", "Kyoto", "flight", {"train", "coach", "car"}),
        ("Xiamen", "Taipei", "flight", {"train", "coach", "car"}),
        ("Helsinki", "Tallinn", "ferry", {"train", "coach", "flight"}),
        ("Barcelona", "Andorra la Vella", "coach", {"train", "flight"}),
    ],
)
def test_the_mode_is_what_a_local_would_take(origin, destination, first, never):
    for found in (modes(origin, destination), modes(destination, origin)):
        assert found[0] == first
        assert not never & set(found)


@given(cities, cities)
def test_any_two_cities_have_a_journey_with_a_fare_a_link_and_terminals(origin, destination):
    options = journeys(origin, destination, DATE, "en")
    assert options
    for journey in options:
        assert journey.minutes > 0
        assert journey.fare.amount >= 0
        assert str(DATE) in journey.link
        assert distance_km(terminal(origin, journey.mode, (), destination, "en"), origin) <= 250


def test_the_booking_link_names_the_cities_and_the_date():
    train = journeys(find_city("Shanghai"), find_city("Hangzhou"), DATE, "en")[0]
    assert all(part in unquote(train.link) for part in ("上海", "杭州", "2027-03-01"))


def test_chinese_rail_estimates_are_near_the_real_fares_and_times(shared):
    fare, time = median_errors(shared)
    assert fare <= 0.15
    assert time <= 0.2


@pytest.mark.parametrize(
    ("city", "toward", "language", "name"),
    [
        ("Hangzhou", "Chengdu", "zh", "杭州萧山国际机场"),
        ("Shenzhen", "Beijing", "zh", "深圳宝安国际机场"),
        ("London", "Helsinki", "en", "Heathrow"),
        ("Kyoto", "Shanghai", "en", "Kansai"),
        ("Rhodes", "Athens", "en", "Rhodes"),
    ],
)
def test_the_airport_is_the_main_one_even_with_no_data(city, toward, language, name):
    assert name in terminal(find_city(city), "flight", (), find_city(toward), language).name


def test_the_station_is_the_main_one_for_that_direction():
    spots = {"清华园站": (39.99, 116.33), "北京南站": (39.86, 116.37), "北京西站": (39.89, 116.32)}
    known = [Place(name=n, lat=lat, lon=lon, source="t", kind="station") for n, (lat, lon) in spots.items()]
    for toward, station in (("Shanghai", "北京南站"), ("Chengdu", "北京西站")):
        assert terminal(find_city("Beijing"), "train", known, find_city(toward), "zh").name == station


def test_an_unknown_station_is_an_area_and_says_so():
    assert terminal(find_city("Takayama"), "train", (), find_city("Nagoya"), "en").standing == "area"


@pytest.mark.parametrize(("city", "name"), [("北京", "北京南站"), ("武汉", "武汉站"), ("苏州", "苏州站")])
def test_a_large_citys_station_is_named_in_the_readers_language_with_no_data(city, name):
    assert terminal(find_city(city, "zh"), "train", (), find_city("上海", "zh"), "zh").name == name
