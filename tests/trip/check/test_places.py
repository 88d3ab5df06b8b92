import datetime as dt

import pytest

from tests.support.valid_trip import PLACES, changed, item_of
from tests.support.verdicts import broken, noticed, survey_with, trip


def test_a_place_that_no_source_has_is_caught():
    assert broken(trip(), survey_with("garden")) == {(2, "garden")}


def test_a_real_name_at_the_wrong_spot_is_caught():
    assert broken(trip(), survey_with("garden", lat=30.4)) == {(2, "garden")}


def test_a_place_in_another_city_is_caught():
    far = PLACES["garden"].but(lat=32.1)
    assert (2, "garden") in broken(changed(trip(), "garden", place=far), survey_with("garden", lat=32.1))


@pytest.mark.parametrize("record", [{"kind": "hotel"}, {"tags": ("已停业",)}, {"hours": "closed"}])
def test_the_record_must_be_of_the_right_kind_and_not_closed_for_good(record):
    assert (2, "garden") in broken(trip(), survey_with("garden", **record))


def test_an_area_may_stand_in_for_a_restaurant_but_not_for_a_sight():
    def as_area(key):
        area = PLACES[key].but(name="Around here", standing="area", price=None, hours=None)
        return changed(trip(), key, place=area, cost=item_of(trip(), key).cost.but(basis="estimate"))

    assert not broken(as_area("grill"))
    assert noticed(as_area("grill")) == {(2, "grill")}
    assert broken(as_area("garden")) == {(2, "garden")}


@pytest.mark.parametrize(
    "hours", ["08:00-16:30", "16:00-20:00", "08:00-16:00,16:15-18:00", "Tu-Su 08:00-18:00"]
)
def test_a_visit_lies_wholly_inside_the_sources_hours_whatever_the_plans_copy_says(hours):
    assert broken(trip(), survey_with("garden", hours=hours)) == {(3, "garden")}


def test_a_meal_lies_inside_its_hours():
    assert broken(trip(), survey_with("bistro", hours="17:00-21:00")) == {(3, "bistro")}


def test_holidays_count():
    shut_on_holidays = survey_with("garden", hours="08:00-18:00; PH off")
    assert not broken(trip(), shut_on_holidays)
    assert broken(trip(start=dt.date(2027, 10, 1)), shut_on_holidays) == {(3, "garden")}


def test_unknown_hours_are_flagged_and_taken_as_daytime():
    assert not broken(trip(("garden", "lane")))
    assert noticed(trip(("garden", "lane"))) == {(3, "lane")}
    assert broken(trip(("inn 20:00-24:00\ntower", "lane 20:00-21:00, inn 21:45-24:00\ntower"))) == {
        (3, "lane")
    }


def test_a_night_cruise_comes_after_dusk():
    assert broken(trip(("park", "cruise"))) == {(3, "cruise")}
    assert not broken(trip(("inn 20:00-24:00\ntower", "cruise 20:00-21:15, inn 22:00-24:00\ntower")))


def test_a_sight_under_a_second_spelling_is_still_a_repeat():
    again = {"name": "聽雨園景區", "names": {}}
    plan = changed(trip(), "park", place=PLACES["park"].but(**again))
    assert broken(plan, survey_with("park", **again)) == {(8, "park")}


def test_another_branch_of_a_restaurant_is_a_repeat():
    assert broken(trip(("grill", "branch"))) == {(8, "branch")}


def test_bubble_tea_is_no_lunch():
    assert broken(trip(("bistro", "bubble_tea"))) == {(8, "bubble_tea")}
