"""Rule 12, on a good plan that is then spoilt."""

import asyncio
import datetime as dt
from functools import cache

from roadcrew.trip import plan_trip
from roadcrew.trip.check import check
from roadcrew.world.atlas import Atlas
from roadcrew.world.cities import find_city
from roadcrew.world.clock import Clock


@cache
def beijing():
    plan = plan_trip("4 days in Beijing from 9 March 2027", model="none", today=dt.date(2027, 3, 1))
    return plan, asyncio.run(Atlas().survey(find_city("Beijing")))


def sense(plan):
    return [finding.message for finding in check(plan, [beijing()[1]]).problems if finding.rule == 12]


def with_day(*ids, date=None):
    """The plan, with these sights as its first day: an hour each, every two hours from 09:00."""
    plan, survey = beijing()
    places = {place.note.id: place for place in survey.places if place.note}
    first, model = plan.days[0], plan.days[0].visits[0]
    sights = (
        model.but(id=f"x{n}", place=places[id], start=Clock.at(540 + 120 * n), end=Clock.at(600 + 120 * n))
        for n, id in enumerate(ids)
    )
    day = first.but(items=(*sights, first.items[-1]), date=date or first.date)
    return [
        message for message in sense(plan.but(days=(day, *plan.days[1:]))) if "first visit" not in message
    ]


def test_a_good_plan_makes_sense():
    assert sense(beijing()[0]) == with_day("lama", "confucius") == []


def test_an_essential_is_in_or_the_plan_says_why():
    short = plan_trip("1 day in Beijing on 9 March 2027", model="none", today=dt.date(2027, 3, 1))
    assert short.left_out and sense(short) == []
    assert any(short.left_out[0].name in said for said in short.assumptions)
    assert len(sense(short.but(left_out=()))) == len(short.left_out)


def test_a_night_view_by_day_is_refused():
    assert "after dark" in with_day("olympic")[0]


def test_a_usual_closing_day_is_refused():
    assert "usually shut" in with_day("prince_gong", date=dt.date(2027, 3, 8))[0]


def test_a_day_that_goes_out_and_comes_back_is_refused():
    assert "doubles back" in with_day("lama", "tsinghua", "confucius")[0]


def test_a_second_stretch_of_the_wall_is_one_too_many():
    assert "too many" in with_day("badaling", "mutianyu")[0]
