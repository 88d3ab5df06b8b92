import datetime as dt

import pytest

from roadcrew.world.clock import Clock
from roadcrew.world.leg import Stop
from roadcrew.world.money import Cost
from tests.support.valid_trip import HANGZHOU, SHANGHAI, changed, item_of, yuan
from tests.support.verdicts import broken, trip

SUZHOU = HANGZHOU.but(name="Suzhou", lat=31.3, lon=120.6)


def test_the_days_are_as_many_as_asked():
    assert broken(trip(days=4)) == {(1, None)}


def test_the_days_start_on_the_date_asked():
    plan = trip()
    assert broken(plan.but(request=plan.request.but(start=dt.date(2027, 3, 2)))) == {(1, None)}


@pytest.mark.parametrize("journey", ["out 09:00-10:10, ", ", home 15:00-16:10"])
def test_the_trip_leaves_from_and_returns_to_the_origin(journey):
    assert (1, None) in broken(trip((journey, "")))


def test_a_train_from_another_city_is_not_the_way_there():
    assert broken(trip(origin=SHANGHAI.but(lat=32.06, lon=118.8))) == {(1, None)}


def test_a_destination_may_not_be_dropped_in_silence_unless_it_was_only_a_candidate():
    assert broken(trip(destinations=(HANGZHOU, SUZHOU))) == {(1, None)}
    assert not broken(trip(destinations=(HANGZHOU, SUZHOU), choose=True))


def test_nothing_comes_before_a_stated_arrival_or_after_a_stated_departure():
    assert (1, "noodles") in broken(trip(arrival="12:00"))
    assert (1, "greens") in broken(trip(departure="12:30"))


def test_items_may_not_overlap():
    assert broken(changed(trip(), "temple", end=Clock("15:44"))) == {(4, "to_garden")}


def test_a_change_of_place_needs_a_transfer_even_overnight():
    assert broken(changed(trip(), "to_garden")) == {(4, "garden")}
    assert broken(changed(trip(), "to_museum")) == {(4, "museum")}


def test_a_transfer_is_judged_by_its_distance_and_not_by_its_own_claim():
    transfer = item_of(trip(), "to_museum")
    dash = transfer.leg.but(mode="walk", km=0.1, minutes=1)
    assert broken(changed(trip(), "to_museum", leg=dash, cost=transfer.cost.but(amount=0, each=0))) == {
        (4, "to_museum")
    }


def test_no_train_is_faster_than_the_fastest():
    assert broken(trip(("out 09:00-10:10", "out 09:50-10:10"))) == {(4, "out")}


def test_two_items_may_not_share_an_id():
    assert (4, None) in broken(changed(trip(), "park", id="museum"))


@pytest.mark.parametrize(("minutes", "problems"), [(15 * 60, set()), (14 * 60, {(4, "home")})])
def test_a_flight_east_over_the_date_line_may_land_before_it_left(minutes, problems):
    plan = trip(("home 15:00-16:10", "home 16:00-15:00"), origin=None)
    west_coast = Stop(name="Los Angeles", lat=33.94, lon=-118.41, zone="America/Los_Angeles")
    plan = changed(
        plan, "home", leg=item_of(plan, "home").leg.but(mode="flight", end=west_coast, minutes=minutes)
    )
    assert {found for found in broken(plan) if found[0] == 4} == problems


def test_each_day_but_the_last_ends_at_the_hotel():
    assert broken(trip(("grill 18:00-19:15, inn 20:00-24:00", "grill 18:00-19:15"))) == {(5, None)}
    assert (5, "inn3") in broken(trip(("home 15:00-16:10", "inn 14:00-24:00")))


def test_a_night_train_stands_in_for_the_hotel():
    overnight = (
        "inn 20:00-24:00\ntower 09:30-11:00, greens 12:00-13:00, home 15:00-16:10",
        "home 21:00-31:05\n",
    )
    assert not broken(trip(overnight))


def test_a_city_has_one_hotel():
    assert broken(trip(("inn 20:00-24:00\ntower", "grand 20:00-24:00\ntower"))) == {(5, "grand2")}


def test_five_adults_need_three_rooms():
    two_rooms = Cost.times(yuan(150), 2, "room", "sourced")
    assert broken(changed(trip(people=5), "inn1", cost=two_rooms)) == {(5, "inn1")}
