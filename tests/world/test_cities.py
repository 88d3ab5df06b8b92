import pytest

from roadcrew.world.cities import AmbiguousCity, UnknownCity, city_at, city_label, find_city, neighbours
from roadcrew.world.geo import Point


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("西安", "Xi'an, Shaanxi, China"),
        ("xian", "Xi'an, Shaanxi, China"),
        ("Suzhou", "Suzhou, Jiangsu, China"),
        ("伦敦", "London, England, United Kingdom"),
        ("安慶市", "Anqing, Anhui, China"),
        ("Islamabad", "Islamabad, Pakistan"),
        ("Takayama", "Takayama, Gifu, Japan"),
        ("Rhodes", "Rhodes, South Aegean, Greece"),
        ("Andorra la Vella", "Andorra la Vella, Andorra"),
        ("myrtle beach", "Myrtle Beach, South Carolina, United States"),
        ("Portland, Maine", "Portland, Maine, United States"),
        ("Saint Louis, MO", "St. Louis, Missouri, United States"),
        ("München", "Munich, Bavaria, Germany"),
    ],
)
def test_a_name_means_the_city_that_a_traveller_would(name, label):
    assert city_label(find_city(name), "en") == label


def test_a_city_is_one_city_in_either_language():
    chinese, english = find_city("臺北", "zh"), find_city("Taipei")
    assert (chinese.name, chinese.id, chinese.zone, chinese.currency) == (
        "台北",
        english.id,
        "Asia/Taipei",
        "TWD",
    )


def test_a_real_tie_is_a_question_unless_the_trip_settles_it():
    with pytest.raises(AmbiguousCity) as tie:
        find_city("Cambridge")
    assert {city.country for city in tie.value.candidates} == {"GB", "US"}
    assert find_city("Cambridge", near=find_city("London")).country == "GB"


@pytest.mark.parametrize("name", ["", "Xyzzyville", "Paris, Narnia", "Kyoto, France", "\t"])
def test_an_unknown_name_is_never_a_guess(name):
    with pytest.raises(UnknownCity):
        find_city(name)


@pytest.mark.parametrize(
    ("point", "name"),
    [((31.23, 121.52), "Shanghai"), ((40.7, -73.95), "New York"), ((36.14, 137.25), "Takayama")],
)
def test_a_position_belongs_to_its_city_rather_than_its_district(point, name):
    assert city_at(Point(*point)).name == name


def test_neighbours_are_other_cities_within_reach():
    assert {city.name for city in neighbours(find_city("湖州"))} == {"Shanghai", "Hangzhou", "Suzhou"}


def test_a_neighbour_is_a_city_to_visit_before_it_is_a_suburb():
    assert neighbours(find_city("Boston"))[0].name == "Providence"
