from roadcrew.tables import table
from roadcrew.world.cities import find_city
from roadcrew.world.regions import find_region


def names(cities):
    return [city.name for city in cities]


def test_every_listed_region_has_all_its_cities_under_each_of_its_names():
    for countries, regions in table("roadcrew.world", "regions")["regions"].items():
        for listed, cities in regions.items():
            for name in listed.split(", "):
                found = find_region(name).cities
                assert len({city.id for city in found}) == len(cities.split(", ")), name
                assert {city.country for city in found} <= set(countries.split())


def test_more_days_take_in_more_cities_without_doubling_back():
    yunnan = find_region("云南", "zh")
    assert names(yunnan.tour(2)) == ["昆明"]
    assert names(yunnan.tour(10)) == ["昆明", "大理", "丽江", "香格里拉"]


def test_a_region_that_is_not_listed_gives_its_best_known_towns_and_no_suburbs():
    assert set(names(find_region("Ohio").tour(7))) == {"Columbus", "Cleveland", "Cincinnati"}


def test_the_travellers_own_city_is_no_stop():
    assert "Tokyo" not in names(find_region("Japan").tour(7, origin=find_city("Tokyo")))


def test_a_shared_name_means_the_region_in_the_travellers_country():
    assert find_region("Georgia").gateway.name == "Tbilisi"
    assert find_region("Georgia", near=find_city("Denver")).gateway.name == "Atlanta"
