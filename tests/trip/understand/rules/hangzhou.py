"""A fixed plan to comment on: Tuesday 2 to Thursday 4 March 2027. Each item's id is a word for it."""

import datetime as dt

from roadcrew.trip.brief import Brief, party, request_of
from roadcrew.trip.brief.wishes import Cap
from roadcrew.trip.plan import Day, Item, Plan, Settings
from roadcrew.world.cities import find_city
from roadcrew.world.clock import Clock
from roadcrew.world.money import Cost, Money
from roadcrew.world.place import Place

START = dt.date(2027, 3, 2)
DAYS = [
    [
        ("out", "journey", "08:00"),
        ("lake", "sight", "10:00", "西湖", "West Lake", "lake"),
        ("lunch1", "meal", "12:00", "楼外楼", "Louwailou", "jiangzhe"),
        ("pagoda", "sight", "14:00", "雷峰塔", "Leifeng Pagoda", "tower"),
        ("dinner1", "meal", "18:00", "外婆家", "Grandma's Home", "jiangzhe"),
        ("hotel", "hotel", "20:00", "柳浪客栈", "Willow Inn", "guesthouse"),
    ],
    [
        ("lingyin", "sight", "09:00", "灵隐寺", "Lingyin Temple", "temple"),
        ("lunch2", "meal", "12:00", "知味观", "Zhiweiguan", "snacks"),
        ("museum", "sight", "14:00", "中国丝绸博物馆", "China National Silk Museum", "museum"),
        ("dinner2", "meal", "18:00", "新白鹿", "Xin Bailu", "jiangzhe"),
        ("hotel2", "hotel", "20:00", "柳浪客栈", "Willow Inn", "guesthouse"),
    ],
    [
        ("jingci", "sight", "09:00", "净慈寺", "Jingci Temple", "temple"),
        ("lunch3", "meal", "12:00", "奎元馆", "Kuiyuanguan", "noodles"),
        ("street", "sight", "14:00", "河坊街", "Hefang Street", "old_street"),
        ("home", "journey", "18:00"),
    ],
]
UNPLANNED = [
    ("六和塔", "Liuhe Pagoda", "tower"),
    ("宋城", "Songcheng", "theme_park"),
    ("西溪湿地", "Xixi Wetland", "nature"),
]


def place(kind, zh, en, category):
    kind = "food" if kind == "meal" else kind
    return Place(
        name=zh,
        names={"en": en},
        kind=kind,
        categories=(category,),
        lat=30.2,
        lon=120 + ord(zh[0]) / 1e6,
        source="t",
    )


def item(id, kind, start, *names):
    cost = Cost.times(Money.of(0, "CNY"), 2, "person", "estimate")
    end, meal = Clock.at(Clock(start).minutes + 90), id[:-1] if kind == "meal" else None
    return Item(
        id=id,
        kind=kind,
        start=start,
        end=end,
        place=place(kind, *names) if names else None,
        cost=cost,
        meal=meal,
    )


def plan_in(language):
    city, budget = find_city("Hangzhou", language), Money.of(4000, "CNY")
    outline = {"origin": find_city("Shanghai", language), "destinations": (city,), "start": START, "days": 3}
    brief = Brief(language=language, **outline, travellers=party(2), wishes=(Cap(amount=budget),))
    days = [
        Day(date=START + dt.timedelta(n), city=city, items=[item(*row) for row in rows])
        for n, rows in enumerate(DAYS)
    ]
    return Plan(
        id="p",
        request=request_of(brief),
        brief=brief,
        days=days,
        total=budget,
        settings=Settings(today=START),
    )


PLACES = [place("sight", *row) for row in UNPLANNED] + [
    place(row[1], *row[3:]) for rows in DAYS for row in rows if row[3:]
]
