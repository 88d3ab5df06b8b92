import datetime as dt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from roadcrew.trip.check import check
from roadcrew.trip.present.packing import packing_list
from roadcrew.world.survey import Weather
from tests.support.valid_trip import HANGZHOU, SHANGHAI, SURVEY
from tests.support.verdicts import trip


def everywhere(plan, **fields):
    return plan.but(days=tuple(day.but(**fields) for day in plan.days))


def weather(low, high, rain=0, basis="forecast"):
    return Weather(date=dt.date(2027, 3, 1), low=low, high=high, rain_mm=rain, basis=basis, source="test")


def ids(plan):
    return {thing.id for thing in packing_list(plan)}


def test_figures_decide_the_clothes_and_are_quoted():
    plan = everywhere(trip(), weather=weather(22, 29))
    assert "22 to 29 °C forecast" in packing_list(plan)[0].text
    assert "light_clothes" in ids(plan)
    assert not ids(plan) & {"winter_coat", "winter_shoes", "jacket", "umbrella"}


def test_past_years_and_guesses_say_what_they_are():
    assert (
        "past years" in packing_list(everywhere(trip(), weather=weather(5, 12, basis="past_years")))[0].text
    )
    assert "guess" in packing_list(trip())[0].text
    assert "推测" in packing_list(trip(language="zh"))[0].text


@pytest.mark.parametrize(
    ("country", "lat", "month", "thing"),
    [
        ("CN", 39.9, 1, "winter_coat"),
        ("CN", 39.9, 7, "light_clothes"),
        ("FI", 60.2, 2, "winter_coat"),
        ("FI", 60.2, 7, "layers"),
        ("AU", -33.9, 1, "light_clothes"),
        ("AU", -33.9, 7, "jacket"),
        ("TH", 13.7, 1, "light_clothes"),
    ],
)
def test_without_figures_the_season_follows_the_latitude(country, lat, month, thing):
    plan = everywhere(trip(start=dt.date(2027, month, 15)), city=HANGZHOU.but(country=country, lat=lat))
    assert thing in ids(plan)


def test_the_party_and_the_border_add_things():
    assert not ids(trip()) & {"for_children", "for_seniors", "passport"}
    assert ids(trip(people=4, children=1, seniors=1)) >= {"for_children", "for_seniors"}
    assert "passport" in ids(trip(origin=SHANGHAI.but(country="JP")))


@given(
    st.integers(-70, 70), st.sampled_from(["CN", "FR"]), st.integers(1, 12), st.none() | st.integers(-30, 35)
)
def test_the_list_always_satisfies_the_checker(lat, country, month, low):
    figures = None if low is None else weather(low, low + 9, rain=low % 7)
    city = HANGZHOU.but(lat=lat, country=country)
    plan = everywhere(trip(start=dt.date(2027, month, 10)), city=city, weather=figures)
    verdict = check(plan.but(packing=packing_list(plan)), [SURVEY])
    assert not [finding for finding in verdict.problems if finding.rule == 11]
