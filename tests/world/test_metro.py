import datetime as dt

import pytest

from roadcrew.world.cities import find_city
from roadcrew.world.geo import Point
from roadcrew.world.lines import Line, Station, Stretch
from roadcrew.world.transit import service_hours
from roadcrew.world.travel import journeys
from roadcrew.world.travel.metro import Metro
from roadcrew.world.travel.signs import ride_on

A, B, C, D = (Station(name, 31 + n / 50, 121) for n, name in enumerate("ABCD"))
E = Station("E", C.lat, 121.03)


def taken(lines, start, end, is_cut_off=lambda *_: False):
    metro = Metro(lines)
    way = metro.way(*(metro.entrances(Point(at.lat, at.lon), 1, is_cut_off) for at in (start, end)))
    return way and [(line.name, board.name, alight.name) for line, board, alight in metro.stretches(way)]


def test_a_way_changes_where_lines_share_a_station():
    assert taken([Line("1", (A, B, C, D)), Line("2", (C, E))], E, A) == [("2", "E", "C"), ("1", "C", "A")]


def test_a_change_may_be_a_short_walk_but_namesakes_far_apart_are_no_interchange():
    near, far = C._replace(name="C east", lon=121.002), C._replace(lon=121.015)
    assert taken([Line("1", (A, C)), Line("2", (near, E))], A, E) == [("1", "A", "C"), ("2", "C east", "E")]
    assert taken([Line("1", (A, C)), Line("2", (far, E))], A, E) is None


def test_a_one_way_line_is_not_ridden_backwards_nor_a_station_reached_over_water():
    assert taken([Line("1", (A, B), one_way=True)], B, A) is None
    assert taken([Line("1", (A, B))], A, B, lambda _, station: station == B) is None


def test_an_english_reader_gets_names_to_say_beside_those_on_the_signs():
    stretch = Stretch(Line("昌平线", (A, B)), A._replace(name="南京东路"), B._replace(name="虹桥火车站"))
    assert dict(ride_on(stretch, "en")) == {
        "line": "Changping Line (昌平线)",
        "board": "East Nanjing Road (南京东路)",
        "alight": "Hongqiao Railway Station (虹桥火车站)",
    }
    assert list(dict(ride_on(stretch, "zh")).values()) == ["昌平线", "南京东路", "虹桥火车站"]


def test_service_hours_may_run_past_midnight():
    paris, beijing = (service_hours(find_city(name)) for name in ("Paris", "Beijing"))
    times = 15, 3 * 60, 12 * 60, 23 * 60, 24 * 60 + 15
    assert [paris.cover(time) for time in times] == [True, False, True, True, True]
    assert [beijing.cover(time) for time in times] == [False, False, True, False, False]


@pytest.mark.parametrize("city", ["Shanghai", "Wuhan"])
def test_a_trunk_line_is_timed_by_its_quick_trains(city):
    train = journeys(find_city("Beijing"), find_city(city), dt.date(2027, 3, 1), "en")[0]
    assert train.mode == "train"
    assert 4.5 * 60 <= train.minutes <= 5 * 60
