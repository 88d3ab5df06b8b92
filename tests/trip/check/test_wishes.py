import pytest

from roadcrew.trip.plan import Unmet
from tests.support.valid_trip import changed
from tests.support.verdicts import broken, noticed, survey_with, trip


def declaring(plan, wish):
    return plan.but(unmet=(Unmet(wish=wish, reason="It cannot be done."),))


@pytest.mark.parametrize("name", ["云栖寺", "雲棲寺", "the Cloud Temple"])
def test_a_must_see_counts_under_any_spelling(name):
    assert not broken(trip(must_see=(name,)))


def test_a_must_see_may_not_be_dropped_in_silence():
    assert broken(trip(must_see=("青山美术馆",))) == {(9, None)}
    assert broken(trip(must_see=("Grand Canyon",))) == {(9, None)}


def test_a_must_see_is_excused_only_when_truly_absent_or_shut():
    plan = declaring(trip(must_see=("青山美术馆",)), "青山美术馆")
    assert broken(plan) == {(9, None)}
    for survey in (survey_with("gallery"), survey_with("gallery", hours="Sa-Su 09:00-17:00")):
        assert not broken(plan, survey)
        assert noticed(plan, survey) == {(9, None)}


@pytest.mark.parametrize(
    ("asked", "item"),
    [
        ({"avoid": ("museum",)}, "museum"),
        ({"avoid": ("barbecue",)}, "grill"),
        ({"avoid_places": ("Willow Park",)}, "park"),
        ({"avoid_transport": ("train",)}, "out"),
        ({"transport": "flight"}, "home"),
        ({"diets": ("vegetarian",)}, "grill"),
        ({"must_eat": ("北京烤鸭",)}, None),
    ],
)
def test_a_broken_wish_is_caught(asked, item):
    assert (9, item) in broken(trip(**asked))


def test_another_hotel_than_the_booked_one_is_caught():
    assert (13, None) in broken(trip(booked_hotel="钱江大酒店"))


def test_what_a_place_implies_is_ruled_out_too():
    assert (9, "bistro") in broken(trip(avoid=("spicy",)), survey_with("bistro", categories=("sichuan",)))


def test_naming_a_place_overrides_a_dislike_of_its_kind_but_locking_it_does_not():
    assert not broken(trip(avoid=("museum",), must_see=("丝路博物馆",)))
    assert broken(changed(trip(avoid=("museum",)), "museum", locked=True)) == {(9, "museum")}


def test_other_transport_passes_once_declared():
    assert not broken(declaring(trip(transport="flight"), "transport"))
