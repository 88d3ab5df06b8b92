import pytest

from roadcrew.trip.prose import with_prose
from tests.support.made_up_town import trip_to_town


@pytest.mark.parametrize(
    ("language", "north", "categories", "reason"),
    [
        ("en", 0, ("aquarium",), "An aquarium in the centre."),
        ("en", 0.1, (), "A sight about 11 km north of the centre."),
        (
            "en",
            -0.05,
            ("history", "landmark", "photo_spot"),
            "A historic site about 6 km south of the centre, a city landmark and popular with photographers.",
        ),
        ("zh", 0.1, ("park", "family"), "市中心以北约 11 公里的公园，适合带孩子。"),
    ],
)
def test_a_sight_with_no_description_is_told_by_its_kind_and_whereabouts(
    tmp_path, language, north, categories, reason
):
    plan = trip_to_town(tmp_path, days=1)
    day, item = next(plan.walk("sight"))
    place = item.place.but(lat=day.city.lat + north, lon=day.city.lon, categories=categories, fame=0.1)
    days = (day.but(items=(item.but(place=place, why=""),)),)
    assert (
        with_prose(plan.but(days=days, request=plan.request.but(language=language))).days[0].items[0].why
        == reason
    )
