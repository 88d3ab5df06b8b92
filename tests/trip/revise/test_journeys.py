import pytest

from roadcrew.trip import plan_trip, revise_plan
from roadcrew.trip.revise import Refusal
from tests.support.made_up_town import TODAY, trip_to_town


def modes(plan, kind="journey"):
    return [item.leg.mode for _, item in plan.walk(kind)]


def test_the_way_home_alone_changes_its_mode(tmp_path):
    plan = trip_to_town(tmp_path, "By train.", origin="from Wuhan")
    revision = revise_plan(plan.id, "fly home")
    assert modes(revision.plan) == ["train", "flight"]
    assert revision.plan.days[:2] == plan.days[:2]
    assert revision.plan.days[-1].items[-1].id == plan.days[-1].items[-1].id
    assert revision.changes[0].startswith("Day 3: the flight replaces the train")
    assert revision.plan.verdict.passed


@pytest.mark.parametrize(("origin", "days"), [("Wuhan", 3), ("Harbin", 5), ("Nanchang", 1)])
def test_every_journey_changes_its_mode_and_back(tmp_path, origin, days):
    plan = trip_to_town(tmp_path, "By plane.", days, origin=f"from {origin}")
    for comment, mode in (("take the train instead", "train"), ("no trains", "flight")):
        new = revise_plan(plan.id, comment).plan
        assert modes(new) == [mode, mode]
        assert new.verdict.passed


def test_a_journey_between_two_cities_of_the_trip_changes_its_mode(shared):
    tables = [shared / f"china/places/{city}.csv" for city in ("hangzhou", "suzhou")]
    plan = plan_trip("Hangzhou then Suzhou, 4 days from 2 March, by train", tables, "none", TODAY)
    new = revise_plan(plan.id, "take the coach").plan
    assert modes(new) == ["coach"]
    assert new.days[:2] == plan.days[:2]


def test_those_who_stop_driving_have_no_car_in_town(tmp_path):
    plan = trip_to_town(tmp_path, "We are driving.")
    assert "car" in modes(plan, "transfer")
    new = revise_plan(plan.id, "take the train instead").plan
    assert "car" not in modes(new) + modes(new, "transfer")


def test_a_way_that_does_not_exist_is_refused_with_those_that_do(tmp_path):
    with pytest.raises(Refusal, match=r"From Shanghai to Hangzhou, the only way is by .*train"):
        revise_plan(trip_to_town(tmp_path).id, "take the ferry")


def test_taxis_can_be_ruled_out(tmp_path):
    plan = trip_to_town(tmp_path, "We get around by taxi.")
    assert "taxi" in modes(plan, "transfer")
    assert "taxi" not in modes(revise_plan(plan.id, "no taxis").plan, "transfer")


def test_a_trip_is_never_left_with_its_journeys_alone(tmp_path):
    plan = trip_to_town(tmp_path, "We arrive at 1pm and leave at 4:30pm.", days=1, origin="")
    with pytest.raises(Refusal, match="no sight at all"):
        revise_plan(plan.id, "remove these", [item.id for _, item in plan.walk("sight")])
