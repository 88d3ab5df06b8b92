import pytest

from roadcrew.trip.plan import Unmet
from roadcrew.world.clock import Clock
from tests.support.valid_trip import PLACES, SURVEY, changed, item_of
from tests.support.verdicts import broken, noticed, survey_with, trip

BUSY_DAY = (
    "museum 09:30-11:30, bistro 12:15-13:15, park 14:30-16:30",
    "museum 09:00-10:30, gallery 10:45-12:00, bistro 12:40-13:25, lane 14:00-15:10, park 15:50-17:10",
)


@pytest.mark.parametrize("meal", ["bistro 12:15-13:15, ", "grill 18:00-19:15, ", "noodles 11:30-12:30, "])
def test_a_missing_meal_is_caught_on_full_days_and_travel_days(meal):
    assert (6, None) in broken(trip((meal, "")))


def test_lunch_starts_by_half_past_one():
    assert not broken(trip(("bistro 12:15-13:15", "bistro 13:30-14:00"), ("park 14:30", "park 14:45")))
    assert broken(trip(("greens 12:00-13:00, home 15:00-16:10", "greens 13:35-14:05, home 15:30-16:40"))) >= {
        (6, "greens")
    }


def test_a_full_day_has_two_sights_or_four_hours_of_one():
    assert (6, None) in broken(trip(("museum 09:30-11:30, ", "")))
    one_long_visit = (
        "museum 09:30-11:30, bistro 12:15-13:15, park 14:30-16:30",
        "bistro 11:00-12:00, zoo 12:45-16:45",
    )
    assert not broken(trip(one_long_visit))


def test_a_travel_day_uses_its_free_hours_and_owes_nothing_for_the_rest():
    last_day = "tower 09:30-11:00, greens 12:00-13:00, home 15:00-16:10"
    assert not broken(trip((last_day, "home 09:30-10:40")))
    assert broken(trip((last_day, "home 19:30-20:40"))) == {(6, None)}


def test_a_flight_needs_longer_at_the_terminal_than_a_train():
    by_air = item_of(trip(), "home").leg.but(mode="flight")
    assert broken(changed(trip(), "home", leg=by_air)) == {(6, "home")}


def test_too_few_sights_excuses_a_thin_day_only_where_it_is_true():
    plan = trip(("museum 09:30-11:30, ", "")).but(unmet=(Unmet(wish="days", reason="Too few sights."),))
    planned = [item.place for _, item in plan.walk()]
    village = SURVEY.but(places=tuple(place for place in PLACES.values() if place in planned))
    assert broken(plan) == {(6, None)}
    assert not broken(plan, village)
    assert noticed(plan, village) == {(6, None)}
    assert broken(plan.but(unmet=()), village) == {(6, None)}


def test_a_famous_palace_is_not_seen_in_45_minutes_whatever_its_source_says():
    palace = survey_with("temple", categories=("palace",), fame=1.0, minutes=45)
    assert broken(trip(("temple 13:15-15:00", "temple 13:15-14:00")), palace) == {(7, "temple")}


def test_a_meal_is_not_bolted_in_ten_minutes():
    assert broken(trip(("bistro 12:15-13:15", "bistro 12:15-12:25"))) == {(7, "bistro")}


def test_the_pace_is_as_asked():
    assert not broken(trip(BUSY_DAY, pace="packed"))
    assert broken(trip(BUSY_DAY, pace="relaxed")) == {(7, None)}
    assert broken(trip(("park 14:30-16:30", "park 14:30-16:00"), pace="packed")) == {(7, None)}


def test_declaring_the_pace_unmet_is_no_excuse_for_sights_that_nobody_asked_for():
    plan = trip(BUSY_DAY, pace="relaxed").but(unmet=(Unmet(wish="pace", reason="Busy."),))
    assert broken(plan) == {(7, None)}


def test_transfers_take_at_most_a_third_of_the_day():
    plan = trip()
    for id, start in (("to_museum", "06:30"), ("to_park", "13:15"), ("to_grill", "16:30")):
        plan = changed(plan, id, start=Clock(start))
    assert broken(plan) == {(7, None)}


def test_a_long_gap_needs_an_explanation():
    plan = trip(("park 14:30-16:30", "park 14:00-15:15"))
    assert broken(plan) == {(7, "to_grill")}
    assert not broken(changed(plan, "to_grill", pause="A rest before dinner."))


def test_the_ride_into_town_is_not_held_against_a_day_that_had_lunch_at_the_terminal():
    plan = trip(("temple 13:15-15:00, garden 15:45-17:00", "temple 15:45-17:30"))
    plan = changed(plan, "to_temple", start=Clock("12:30"))
    assert (7, None) in broken(plan)
    canteen = PLACES["noodles"].but(lat=PLACES["station"].lat, lon=PLACES["station"].lon)
    assert (7, None) not in broken(changed(plan, "noodles", place=canteen))
