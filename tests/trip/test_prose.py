import pytest

from roadcrew.trip import plan_trip, revise_plan
from roadcrew.trip.present.prose import with_prose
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


def test_lively_reasons_keep_their_facts_and_do_not_all_open_alike():
    plain = plan_trip("去杭州玩3天", model="none")
    lively = revise_plan(plain.id, "文案帮我调整成小红书风格").plan
    items = [item for _, item in lively.walk("sight")]
    assert all(item.place.descriptions["zh"] in item.why for item in items)
    openers = {item.why.partition(item.place.descriptions["zh"])[0] for item in items}
    assert "" not in openers
    assert len(openers) >= 4
