import datetime as dt
from collections import Counter

import pytest

from roadcrew.world.cities import find_city
from roadcrew.world.geo import distance_km
from roadcrew.world.hours import open_intervals
from roadcrew.world.names import find_named
from roadcrew.world.sources.starter import starter_survey


@pytest.mark.parametrize("name", ["Hangzhou", "Kyoto"])
def test_a_starter_table_is_whole_bilingual_and_marked_unverified(name):
    city = find_city(name)
    survey = starter_survey(city)
    kinds = Counter(place.kind for place in survey.places)
    assert (kinds["sight"], kinds["food"], kinds["hotel"]) == (40, 25, 10)
    assert survey.from_starter
    for place in survey.places:
        assert place.standing == "unverified"
        assert "en" in place.names
        assert set(place.tags) <= set(place.categories)
        if place.kind in ("sight", "food", "hotel"):
            assert place.descriptions.keys() == {"zh", "en"}
            assert place.hours or place.kind == "hotel"
            assert distance_km(place, city) < 25


def test_other_cities_have_no_starter_table():
    assert starter_survey(find_city("Osaka")) is None


def test_a_new_year_closure_is_known():
    kyoto = find_city("Kyoto")
    castle = find_named("Nijo Castle", starter_survey(kyoto).places)
    assert open_intervals(castle.hours, dt.date(2027, 12, 30), kyoto) == ()
