import pytest
from hypothesis import given
from hypothesis import strategies as st

from roadcrew.world.lexicon import fold
from roadcrew.world.names import display_name, find_named, name_key
from roadcrew.world.place import Place


def place(name, kind="sight", lon=120, **facts):
    return Place(name=name, kind=kind, lat=35, lon=lon, source="test", **facts)


PLACES = [
    place("故宫博物院", fame=0.9),
    place("故宫角楼", fame=0.3),
    place("西湖风景名胜区", fame=0.8),
    place("西湖游船", fame=0.9),
    place("西湖酒店", "hotel", fame=1),
    place("灵隐寺", fame=0.7),
    place("八达岭长城", fame=0.8),
    place("水关长城", fame=0.2),
    place("天目大峡谷"),
    place("Helsingin tuomiokirkko", names={"en": "Helsinki Cathedral"}),
]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("靈隱寺", "灵隐寺景区"),
        ("外婆家（湖滨店）", "外婆家·西溪店"),
        ("The Café Ｎｏ.1", "cafe no 1"),
        ("浅草寺", "淺草寺"),
    ],
)
def test_spellings_of_one_name_share_a_key(one, other):
    assert name_key(one) == name_key(other)


def test_places_named_after_one_city_keep_their_own_keys():
    assert len({name_key(name) for name in ("上海博物馆", "上海动物园", "上海公园")}) == 3


@given(st.text())
def test_folding_keeps_every_position(text):
    assert len(fold(text)) == len(text)


@pytest.mark.parametrize(
    ("asked", "found"),
    [
        ("故宫", "故宫博物院"),
        ("the Forbidden City", "故宫博物院"),
        ("西湖", "西湖风景名胜区"),
        ("West Lake", "西湖风景名胜区"),
        ("Lingyin Temple", "灵隐寺"),
        ("長城", "八达岭长城"),
        ("helsinki cathedral", "Helsingin tuomiokirkko"),
    ],
)
def test_a_place_is_found_by_the_name_that_people_use(asked, found):
    assert find_named(asked, PLACES).name == found


@pytest.mark.parametrize("asked", ["彩虹大峡谷", "大峡谷", "瘦西湖", "Museum", "寺", "", "Lingshan Temple"])
def test_a_name_that_no_place_has_finds_nothing(asked):
    assert find_named(asked, PLACES) is None


def test_a_name_with_no_english_form_is_romanised_beside_its_own():
    assert display_name(place("灵隐寺"), "en") == "Lingyin Temple (灵隐寺)"
    assert display_name(place("Ρόδος"), "zh") == "Rodos (Ρόδος)"
    assert display_name(place("灵隐寺"), "zh") == "灵隐寺"


def test_a_japanese_name_is_never_read_as_chinese():
    assert display_name(place("百花苑", lon=135.7), "en") == "百花苑"
    assert display_name(place("百花苑", lon=135.7, names={"latin": "Hyakkaen"}), "en") == "Hyakkaen (百花苑)"


@pytest.mark.parametrize(
    ("name", "english"), [("什刹海", "Shichahai"), ("上海迪士尼乐园酒店", "Shanghai Disney Park Hotel")]
)
def test_brands_and_rare_readings_are_not_garbled(name, english):
    place = Place(name=name, kind="sight", lat=31, lon=121, source="test")
    assert display_name(place, "en") == f"{english} ({name})"


@pytest.mark.parametrize("asked", ["Kyoto Station", "京都駅", "京都站"])
def test_a_station_is_found_before_a_hotel_that_borrows_its_name(asked):
    station = Place(name="京都", names={"en": "Kyoto"}, kind="station", lat=35, lon=135, source="test")
    hotel = station.but(name="ホテル京都駅", names={"en": "Hotel Kyoto Station"}, kind="hotel", fame=0.9)
    assert find_named(asked, [hotel, station]) is station
