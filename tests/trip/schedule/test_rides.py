"""Plans on a made-up metro: two lines that cross in the middle of Hefei."""

import datetime as dt

import pytest

from roadcrew.trip import plan_trip, revise_plan
from roadcrew.trip.check import check
from roadcrew.world.cities import find_city
from roadcrew.world.leg import Ride
from roadcrew.world.sources.files import read_files

TODAY = dt.date(2026, 9, 1)
LAT, LON = 31.86, 117.28


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("ROADCREW_NOTES", "off")
    ends = {"North": (0.05, 0), "South": (-0.05, 0), "East": (0, 0.05), "West": (0, -0.05)}
    rows = [
        f"{side} {name},{kind},{LAT + north + 0.001 * n},{LON + east + 0.001},"
        for side, (north, east) in ends.items()
        for n, (name, kind) in enumerate([("Museum", "sight"), ("Temple", "sight"), ("Noodles", "food")])
    ]
    rows.append(f"South Hotel,hotel,{LAT - 0.04},{LON + 0.001},")
    rows += [f"{f'N{n}' if n else 'Cross'},station,{LAT + n / 100},{LON},1号线" for n in range(-6, 7)]
    rows += [f"{f'E{n}' if n else 'Cross'},station,{LAT},{LON + n / 100},2号线" for n in range(-6, 7)]
    (tmp_path / "town.csv").write_text("\n".join(["name,kind,lat,lon,line", *rows]), "utf-8")
    return [tmp_path / "town.csv"]


def planned(text, data=()):
    return plan_trip(text, data=data, model="none", today=TODAY)


def long_rides(plan):
    return [item for _, item in plan.walk("transfer") if item.leg.km > 3]


def test_rides_name_their_lines_and_a_revision_keeps_to_them(data):
    plan = planned("2 days in Hefei, get around by metro", data)
    sight = next(item.place.name for _, item in plan.walk("sight"))
    revised = revise_plan(plan.id, f"remove {sight}", model="none").plan
    for version in (plan, revised):
        legs = [item.leg for item in long_rides(version)]
        assert legs
        assert all(leg.rides and leg.walks for leg in legs)
        assert {ride.line for leg in legs for ride in leg.rides} <= {"Line 1 (1号线)", "Line 2 (2号线)"}
        assert all(leg.rides[0].alight == "Cross" for leg in legs if len(leg.rides) == 2)
        assert version.verdict.passed
    assert not any("metro lines" in warning for warning in plan.warnings)


def test_the_metro_is_the_default_but_not_for_those_who_want_taxis(data):
    assert any(item.leg.rides for item in long_rides(planned("2 days in Hefei", data)))
    assert {item.leg.mode for item in long_rides(planned("合肥玩2天，市内打车", data))} == {"taxi"}


def test_the_checker_refuses_a_ride_that_no_line_makes_and_one_after_hours(data):
    plan = planned("合肥玩2天，地铁出行", data)
    ride, surveys = long_rides(plan)[0], [read_files(data).survey(find_city("合肥", "zh"))]

    def problems(item):
        days = [day.but(items=tuple(item if one is ride else one for one in day.items)) for day in plan.days]
        return " ".join(problem.message for problem in check(plan.but(days=tuple(days)), surveys).problems)

    wrong = ride.leg.but(rides=(Ride(line="1号线", board="N1", alight="E5"),))
    assert problems(ride) == ""
    assert "1号线不从N1开往E5" in problems(ride.but(leg=wrong))
    assert "通常不开" in problems(ride.but(start=type(ride.start).at(23 * 60 + 30)))


def test_without_lines_the_wish_gets_public_transport_and_one_warning():
    plan = planned("2 days in Kyoto, get around by metro")
    assert {item.leg.mode for item in long_rides(plan)} == {"transit"}
    assert sum("No source gives the metro lines" in warning for warning in plan.warnings) == 1


def test_the_airport_is_reached_by_train_while_it_runs():
    plan = planned("3 days in Kyoto from Seoul, our flight lands at 23:10")
    first, *_, last = (item for _, item in plan.walk("transfer") if item.leg.km > 60)
    assert first.leg.rides[0].board == "Kansai Airport"
    assert first.start.minutes < 12 * 60  # after a night by the airport
    assert last.leg.rides == (Ride(line="JR Haruka express", board="Kyoto Station", alight="Kansai Airport"),)


def test_a_late_arrival_takes_a_taxi_and_says_why(data):
    first = next(planned("从北京坐高铁去合肥玩3天，晚上23:00到，地铁出行", data).walk("transfer"))[1]
    assert first.leg.mode == "taxi"
    assert "通常不开" in first.tips[0]


def test_nobody_walks_across_the_huangpu():
    plan = planned("1 day in Shanghai, must see the Bund and the Oriental Pearl Tower")
    legs = [item.leg for _, item in plan.walk("transfer") if item.leg.start.lat > 31.236 < item.leg.end.lat]
    across = [leg for leg in legs if (leg.start.lon < 121.489) != (leg.end.lon < 121.489)]
    assert across
    assert "walk" not in {leg.mode for leg in across}


def test_a_city_known_for_its_metro_is_ridden_though_no_source_has_its_lines():
    modes = [item.leg.mode for item in long_rides(planned("2 days in Paris"))]
    assert modes.count("transit") > modes.count("taxi")


def test_an_island_is_reached_only_by_its_ferry():
    plan = planned("2 days in New York, must see the Statue of Liberty")
    legs = [item.leg for _, item in plan.walk("transfer")]
    crossings = [leg for leg in legs if (leg.start.lon < -74.04) != (leg.end.lon < -74.04)]
    assert [[ride.line for ride in leg.rides] for leg in crossings] == [["Statue City Cruises ferry"]] * 2
    assert plan.verdict.passed


def test_a_drive_stops_on_its_way_and_the_mountain_that_is_the_destination_is_climbed():
    plan = planned("从上海自驾去黄山玩3天，路上在杭州停一下")
    kinds = [item.kind for item in plan.days[0].items if item.kind in ("journey", "sight")]
    assert (kinds[0], kinds[1], kinds.count("journey")) == ("journey", "sight", 2)
    assert all(item.place.lon < 119 for _, item in plan.walk("hotel"))
    assert "黄山风景区" in [item.place.name for _, item in plan.walk("sight")]
    assert plan.verdict.passed


def test_landing_after_check_in_closes_means_a_night_by_the_airport():
    plan = planned("3 days in Kyoto from Seoul, our flight lands at 23:10, hotel check-in closes at 22:00")
    first, second = (item.place for _, item in plan.walk("hotel"))
    assert first.lat < 34.5 < second.lat
    assert any("check-in closes at 22:00" in warning for warning in plan.warnings)
