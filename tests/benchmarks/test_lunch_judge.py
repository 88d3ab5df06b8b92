import datetime as dt

from benchmarks.lunch import faults
from roadcrew.lunch import LunchOrder, plan_lunches
from roadcrew.trip.plan import Unmet
from roadcrew.world.geo import Point
from roadcrew.world.sources.files import read_files


def test_the_judge_passes_a_good_week_and_catches_a_false_excuse(shared):
    path, office = shared / "china" / "places" / "chengdu.csv", Point(30.6538, 104.0814)
    order = LunchOrder(near="30.6538,104.0814", budget="120", start=dt.date(2026, 11, 2), data=(str(path),))
    week, places = plan_lunches(order, "none"), read_files([path]).around(office, 5)
    excused = week.but(days=week.days[:4], unmet=(Unmet(wish="days", reason="Too few."),))
    assert list(faults(week, order, office, places, "CN")) == []
    assert list(faults(excused, order, office, places, "CN")) == ["a day left out for no reason"]
    assert "too far" in faults(week, order, Point(30.67, 104.08), places, "CN")
    assert "outside the budget" in faults(week, order.but(budget="30"), office, places, "CN")
