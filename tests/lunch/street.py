"""A street of restaurants north of an office."""

import datetime as dt

MONDAY = dt.date(2026, 11, 2)
LAT, LON = 31.2270, 121.3950
CUISINES = [
    "川菜",
    "粤菜",
    "本帮菜",
    "日本料理",
    "西餐",
    "韩国料理",
    "东北菜",
    "云南菜",
    "台湾菜",
    "北京菜",
    "徽菜",
]


def shop(name, tags="本帮菜", metres=200, price=35, hours="10:00-21:00", rating="", note=""):
    return [name, "food", LAT + metres / 111_195, LON, hours, price, "CNY", rating, tags, note]


STREET = [shop(f"{'甲乙丙丁戊己庚辛壬癸子'[n]}记", tags, 100 + 30 * n) for n, tags in enumerate(CUISINES)]


def names(week):
    return [day.items[0].place.name for day in week.days]
