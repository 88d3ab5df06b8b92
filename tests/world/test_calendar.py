import datetime as dt

import pytest

from roadcrew.world.calendar import calendar_warnings, is_workday, occasion_names, occasions
from roadcrew.world.place import City

HANGZHOU = City(name="杭州", lat=30.29, lon=120.16, country="CN", zone="Asia/Shanghai", currency="CNY")


def days(first, count):
    return [dt.date.fromisoformat(first) + dt.timedelta(n) for n in range(count)]


@pytest.mark.parametrize(
    ("date", "name"),
    [
        ("2026-02-17", "春节"),
        ("2026-03-03", "元宵节"),
        ("2026-06-19", "端午节"),
        ("2026-08-19", "七夕"),
        ("2026-09-25", "中秋节"),
        ("2025-10-29", "重阳节"),
    ],
)
def test_lunar_festivals_fall_on_their_true_dates(date, name):
    assert [one.name for one in occasions(HANGZHOU, days(date, 1), "zh")] == [name]


def test_a_leap_month_repeats_no_festival():
    # 2006 had a second seventh month.
    assert sum(one.name == "七夕" for one in occasions(HANGZHOU, days("2006-07-01", 100), "zh")) == 1


def test_an_ordinary_weekend_is_no_occasion():
    assert occasions(HANGZHOU, days("2026-05-15", 4), "zh") == ()
    assert calendar_warnings(HANGZHOU, days("2026-05-15", 4), "zh") == ()


def test_golden_week_is_crowded_on_all_seven_days():
    found = occasions(HANGZHOU, days("2026-09-30", 9), "zh")
    assert [one.date.day for one in found if one.crowded] == [1, 2, 3, 4, 5, 6, 7]
    assert "国庆节" in calendar_warnings(HANGZHOU, days("2026-10-03", 2), "zh")[0]


def test_a_make_up_saturday_is_a_workday_in_china_only():
    saturday = dt.date(2026, 10, 10)
    assert is_workday(saturday, "CN") and not is_workday(saturday, "JP")
    assert not is_workday(dt.date(2026, 10, 6), "CN")
    assert [one.kind for one in occasions(HANGZHOU, [saturday], "en")] == ["makeup_workday"]


def test_a_year_with_no_published_arrangement_says_so():
    assert "not known yet" in calendar_warnings(HANGZHOU, days("2040-03-20", 2), "en")[-1]


@pytest.mark.parametrize(("language", "name"), [("en", "Constitution Day"), ("zh", "宪法纪念日")])
def test_a_foreign_holiday_is_named_in_the_readers_language(language, name):
    assert occasions(HANGZHOU.but(country="JP"), days("2027-05-03", 1), language)[0].name == name


def test_a_country_with_no_calendar_has_plain_weeks():
    assert is_workday(dt.date(2026, 12, 25), "ZZ") and not is_workday(dt.date(2026, 12, 26), "ZZ")


def test_a_break_is_named_after_its_main_day_and_warned_of_in_the_readers_dates():
    helsinki = HANGZHOU.but(name="Helsinki", country="FI")
    assert occasions(helsinki, days("2026-12-27", 1), "en")[0].name == "Christmas Day break"
    assert calendar_warnings(helsinki, days("2026-12-25", 3), "en")[0].startswith(
        "25 – 27 Dec: Christmas Day"
    )


def test_a_holiday_is_named_once_with_its_break():
    assert occasion_names(occasions(HANGZHOU, days("2027-01-01", 3), "zh")) == ["元旦"]
