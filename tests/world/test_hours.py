import datetime as dt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from roadcrew.world.hours import dusk, open_intervals, read_hours
from roadcrew.world.place import City

HANGZHOU = City(name="杭州", lat=30.29, lon=120.16, country="CN", zone="Asia/Shanghai", currency="CNY")
TROMSO = City(name="Tromsø", lat=69.65, lon=18.96, country="NO", zone="Europe/Oslo", currency="NOK")
WEEK = [dt.date(2026, 3, 2) + dt.timedelta(days) for days in range(7)]
MONDAY, TUESDAY, *_, SATURDAY, SUNDAY = WEEK
HOLIDAY_MONDAY = dt.date(2026, 10, 5)


@pytest.mark.parametrize(
    ("hours", "date", "expected"),
    [
        ("Tu-Su 09:30-18:00", MONDAY, ()),
        ("Tu-Su 09:30-18:00", TUESDAY, ((570, 1080),)),
        ("PH,Mo-Su 09:00-22:00", MONDAY, ((540, 1320),)),
        ("18:00-02:00", MONDAY, ((0, 120), (1080, 1560))),
        ("24小时(周六休息)", SATURDAY, ()),
        ("24小时(周六休息)", SUNDAY, ((0, 1440),)),
        ("10:00-16:00（周一闭馆，法定节假日除外）", MONDAY, ()),
        ("10:00-16:00（周一闭馆，法定节假日除外）", HOLIDAY_MONDAY, ((600, 960),)),
        ("Mo-Su 09:00-17:00; PH off", HOLIDAY_MONDAY, ()),
        ("星期二至日 上午9点半到下午5点", TUESDAY, ((570, 1020),)),
        ("M-F 11-3PM, Sa 5-10PM", SATURDAY, ((1020, 1320),)),
        ("M-F 11-3PM, Sa 5-10PM", MONDAY, ((660, 900),)),
        ("9:00-5:00", MONDAY, ((540, 1020),)),
        ("daily 10AM-6PM, Sa 10AM-9PM", SATURDAY, ((600, 1260),)),
        ("4-10月 7:00-19:00；11-3月 8:00-17:00", MONDAY, ((480, 1020),)),
        ("旺季7:00-19:00，淡季8:00-17:00", MONDAY, ((480, 1020),)),
        ("Sa 8PM-4AM, Su noon-6PM", SUNDAY, ((0, 240), (720, 1080))),
    ],
)
def test_a_place_is_open_when_its_hours_say(hours, date, expected):
    assert open_intervals(hours, date, HANGZHOU) == expected


@pytest.mark.parametrize(
    "hours",
    [
        None,
        "",
        "call ahead",
        '"by appointment"',
        "2019",
        "9:00-17:00, closed every second Tuesday",
        "99:00-98:00",
    ],
)
def test_unreadable_hours_are_unknown_and_not_shut(hours):
    assert open_intervals(hours, MONDAY, HANGZHOU) is None


def test_dusk_follows_the_season_and_the_latitude():
    assert 19 * 60 < dusk(dt.date(2026, 6, 21), HANGZHOU) < 19 * 60 + 35
    assert 17 * 60 < dusk(dt.date(2026, 12, 21), HANGZHOU) < 17 * 60 + 35
    assert dusk(dt.date(2026, 6, 21), TROMSO) == 1439


def twelve_hour(minutes):
    return f"{(minutes // 60 - 1) % 12 + 1}:{minutes % 60:02}{'AM' if minutes < 720 else 'PM'}"


def twenty_four_hour(minutes):
    return f"{minutes // 60}:{minutes % 60:02}"


@given(
    opens=st.integers(5 * 60, 12 * 60),
    closes=st.integers(13 * 60, 24 * 60 - 1),
    shut=st.integers(0, 6),
    clock=st.sampled_from([twelve_hour, twenty_four_hour]),
    dash=st.sampled_from(["-", " – ", "～", " to ", "至"]),
    form=st.sampled_from(
        [
            "{times}, closed {en}",
            "{times}（周{zh}闭馆）",
            "每週{zh}休息；{times}",
            "Daily {times} except {en}",
        ]
    ),
)
def test_any_wording_of_times_and_a_closing_day_reads_back(opens, closes, shut, clock, dash, form):
    text = form.format(
        times=clock(opens) + dash + clock(closes), en=f"{WEEK[shut]:%A}", zh="一二三四五六日"[shut]
    )
    expected = [() if day == shut else ((opens, closes),) for day in range(7)]
    assert [open_intervals(text, date, HANGZHOU) for date in WEEK] == expected


PIECES = [
    "Mo",
    "Su",
    "周一",
    "9",
    "17:30",
    "24:00",
    "-",
    ",",
    ";",
    " ",
    "closed",
    "PM",
    "Feb 30",
    "5月",
    "daily",
    "PH",
    "夏季",
]


@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_gives_ordered_intervals_or_unknown(text):
    hours = read_hours(text)
    assert hours is None or read_hours(hours) == hours
    assert all(0 <= opens < closes <= 2880 for opens, closes in open_intervals(text, MONDAY, HANGZHOU) or ())


@given(
    st.integers(0, 11 * 60),
    st.integers(13 * 60, 23 * 60),
    st.sampled_from(["{}-{}", "Mo-Su {}-{}", "daily {} to {}", "每天{}~{}", "周一至周五 {}至{}"]),
)
def test_any_times_in_any_wording_read_back(opens, closes, form):
    text = form.format(*(f"{minute // 60:02}:{minute % 60:02}" for minute in (opens, closes)))
    assert open_intervals(text, MONDAY, HANGZHOU) == ((opens, closes),)
