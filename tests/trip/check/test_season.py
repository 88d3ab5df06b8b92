import datetime as dt

import pytest

from roadcrew.trip.plan import Packing
from roadcrew.trip.present.packing import packing_list
from roadcrew.world.calendar import occasions
from roadcrew.world.survey import Occasion, Weather
from tests.support.verdicts import broken, trip

WINTER_SHOES = Packing(id="winter_shoes", text="Warm shoes")


def in_weather(low, high, rain=0):
    plan = trip()
    figures = {"low": low, "high": high, "rain_mm": rain, "basis": "forecast", "source": "test"}
    plan = plan.but(days=tuple(day.but(weather=Weather(date=day.date, **figures)) for day in plan.days))
    return plan.but(packing=packing_list(plan))


def with_first_day(plan, **fields):
    return plan.but(days=(plan.days[0].but(**fields), *plan.days[1:]))


def test_no_winter_shoes_at_29_degrees_or_in_july():
    for plan in (in_weather(21, 29), trip(start=dt.date(2027, 7, 6))):
        assert not broken(plan)
        assert broken(plan.but(packing=(*plan.packing, WINTER_SHOES))) == {(11, None)}


@pytest.mark.parametrize("weather", [(-5, 2, 0), (24, 34, 0), (10, 18, 12)])
def test_cold_heat_and_rain_are_each_packed_for(weather):
    plan = in_weather(*weather)
    assert not broken(plan)
    assert broken(plan.but(packing=in_weather(10, 18).packing)) == {(11, None)}


def test_a_festival_passes_on_its_real_date_only():
    plan = trip(start=dt.date(2027, 2, 20))
    [lanterns] = occasions(plan.days[0].city, [plan.days[0].date], "en")
    assert (11, None) not in broken(with_first_day(plan, occasions=(lanterns,), title="Lantern Festival"))
    moved = Occasion(date=trip().days[0].date, name=lanterns.name, kind="festival", source="test")
    assert broken(with_first_day(trip(), occasions=(moved,))) == {(11, None)}
    assert broken(with_first_day(trip(), title="Temples at the Lantern Festival")) == {(11, None)}
