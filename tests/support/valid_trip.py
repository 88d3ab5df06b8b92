"""A small made-up city, and plans for it that pass the checker, with no planner behind them.

plan, survey = valid_trip("en", people=3)     # keywords are fields of the request
plan = changed(plan, "museum", locked=True)   # an item's id is its place's key in PLACES
"""

import datetime as dt
from math import ceil

from roadcrew.trip.brief import Request
from roadcrew.trip.plan import Day, Item, Plan, Settings
from roadcrew.trip.present.packing import packing_list
from roadcrew.world.clock import Clock
from roadcrew.world.exchange import rate
from roadcrew.world.geo import distance_km
from roadcrew.world.leg import Leg, Stop
from roadcrew.world.money import Cost, Money
from roadcrew.world.names import display_name
from roadcrew.world.place import City, Place
from roadcrew.world.survey import Survey
from roadcrew.world.travel import local_move

MONDAY = dt.date(2027, 3, 1)
CHINA = {"country": "CN", "zone": "Asia/Shanghai", "currency": "CNY", "population": 9_000_000}
HANGZHOU = City(name="杭州", names={"zh": "杭州", "en": "Hangzhou"}, lat=30.26, lon=120.16, **CHINA)
SHANGHAI = City(name="上海", names={"zh": "上海", "en": "Shanghai"}, lat=31.22, lon=121.46, **CHINA)


def yuan(amount):
    return Money.of(amount, "CNY")


def _place(row, kind, zh, en, category=None, price=None, hours=None):
    return Place(
        name=zh,
        names={"en": en},
        lat=30.25 + 0.006 * (row % 4),
        lon=120.15 + 0.006 * (row // 4),
        source=f"places.csv:{row + 2}",
        kind=kind,
        categories=(category,) if category else (),
        price=None if price is None else yuan(price),
        hours=hours,
        fame=0.5,
    )


_ROWS = {
    "temple": ("sight", "云栖寺", "Cloud Temple", "temple", 40, "08:00-17:30"),
    "museum": ("sight", "丝路博物馆", "Silk Road Museum", "museum", 0, "Tu-Su 09:00-17:00"),
    "garden": ("sight", "听雨园", "Rain Garden", "garden", 20, "08:00-18:00"),
    "park": ("sight", "柳岸公园", "Willow Park", "park", 0, "24/7"),
    "tower": ("sight", "望江塔", "River Tower", "tower", 30, "08:00-21:00"),
    "gallery": ("sight", "青山美术馆", "Green Hill Gallery", "art", 0, "Tu-Su 09:00-17:00"),
    "lane": ("sight", "石板巷", "Flagstone Lane", "old_street"),
    "zoo": ("sight", "南山动物园", "South Hill Zoo", "zoo", 30, "08:00-17:00"),
    "cruise": ("sight", "运河夜游", "Canal Night Cruise", "night_only", 90, "10:00-22:30"),
    "noodles": ("food", "阿婆面馆", "Granny's Noodles", "noodles", 30, "10:00-21:00"),
    "hotpot": ("food", "红炉火锅(湖滨店)", "Red Stove Hotpot", "hotpot", 45, "11:00-02:00"),
    "bistro": ("food", "江南小馆", "Riverside Bistro", "jiangzhe", 40, "11:00-14:00,17:00-21:00"),
    "grill": ("food", "老巷烧烤", "Old Lane Grill", "barbecue", 40, "11:00-23:00"),
    "greens": ("food", "青叶素食", "Green Leaf", "vegetarian", 35, "10:30-21:00"),
    "bubble_tea": ("food", "甜甜奶茶", "Sweet Bubble Tea", "drinks", 15, "10:00-22:00"),
    "branch": ("food", "紅爐火鍋（城西店）", "Red Stove West", "hotpot", 45, "11:00-02:00"),
    "inn": ("hotel", "湖畔旅馆", "Lakeside Inn", None, 150),
    "grand": ("hotel", "钱江大酒店", "Grand River Hotel", "spa", 900),
    "bunk": ("hotel", "路边床位", "Roadside Bunks", "hostel", 20),
    "station": ("station", "杭州站", "Hangzhou Station"),
}
PLACES = {key: _place(n, *row) for n, (key, row) in enumerate(_ROWS.items())}
SURVEY = Survey(city=HANGZHOU, places=tuple(PLACES.values()))

# Each day's stops. Transfers are filled in: each leaves in time to arrive as its stop starts.
THREE_DAYS = (
    "out 09:00-10:10, noodles 11:30-12:30, temple 13:15-15:00, garden 15:45-17:00, "
    "hotpot 18:00-19:15, inn 20:00-24:00",
    "museum 09:30-11:30, bistro 12:15-13:15, park 14:30-16:30, grill 18:00-19:15, inn 20:00-24:00",
    "tower 09:30-11:00, greens 12:00-13:00, home 15:00-16:10",
)


def valid_trip(language="zh", script=THREE_DAYS, **asked):
    """A plan and its survey. Another `script` gives another plan, which may well break the rules."""
    city, origin = (one.but(name=one.names[language]) for one in (HANGZHOU, SHANGHAI))
    fields = {"origin": origin, "destinations": (city,), "start": MONDAY, "days": 3, "people": 2}
    request = Request(text="", language=language, **fields | asked)
    here, days = None, []
    for n, line in enumerate(script):
        items = []
        for key, times in (stop.split() for stop in line.split(", ") if stop):
            start, end = map(Clock, times.split("-"))
            item = _item(
                key, start, end, request, id=f"{key}{n + 1}" if key in ("inn", "grand", "bunk") else key
            )
            there = item.place or item.leg.start
            if here:
                items.append(_transfer(here, there, item, request))
            items.append(item)
            here = item.place or item.leg.end
        days.append(Day(date=request.start + dt.timedelta(n), items=tuple(items), city=city))
    plan = Plan(id="test", request=request, days=tuple(days), total=yuan(0), settings=Settings(today=MONDAY))
    return added_up(plan.but(packing=packing_list(plan))), SURVEY.but(city=city)


def _stop(at, request):
    name = at.name if isinstance(at, Stop) else display_name(at, request.language)
    return Stop(name=name, lat=at.lat, lon=at.lon, zone="Asia/Shanghai")


def _item(key, start, end, request, id):
    if key in ("out", "home"):
        ends = [_stop(SHANGHAI, request), _stop(PLACES["station"], request)][:: 1 if key == "out" else -1]
        leg = Leg(mode="train", start=ends[0], end=ends[1], km=200, minutes=end.minutes - start.minutes)
        cost = Cost.times(yuan(90), request.people, "person", "estimate")
        return Item(id=id, kind="journey", start=start, end=end, leg=leg, cost=cost)
    place = PLACES[key]
    kind = "meal" if place.kind == "food" else place.kind
    quantity = (request.rooms_needed, "room") if kind == "hotel" else (request.people, "person")
    cost = Cost.times(place.price or yuan(0), *quantity, "sourced" if place.price else "estimate")
    meal = None if kind != "meal" else "lunch" if start < "16:00" else "dinner"
    return Item(id=id, kind=kind, start=start, end=end, place=place, cost=cost, meal=meal)


def _transfer(here, there, to, request):
    km = distance_km(here, there)
    mode = "walk" if km < 1 else "taxi"
    minutes, fare = local_move(mode, km, HANGZHOU)
    arrives = to.start.minutes - (30 if to.kind == "journey" else 0)
    return Item(
        id=f"to_{to.id}",
        kind="transfer",
        start=Clock.at(arrives - minutes),
        end=Clock.at(arrives),
        leg=Leg(mode=mode, start=_stop(here, request), end=_stop(there, request), km=km, minutes=minutes),
        cost=Cost.times(yuan(fare), ceil(request.people / 4), "vehicle", "estimate"),
    )


def item_of(plan, id):
    return next(item for _, item in plan.walk() if item.id == id)


def changed(plan, id, /, **fields):
    """The plan with one item's fields replaced, or without it if none are given."""
    item_of(plan, id)

    def edit(items):
        return tuple(
            item.but(**fields) if item.id == id else item for item in items if fields or item.id != id
        )

    return added_up(plan.but(days=tuple(day.but(items=edit(day.items)) for day in plan.days)))


def added_up(plan):
    currency = plan.request.budget.currency if plan.request.budget else "CNY"
    rates = {item.cost.currency: rate(item.cost.currency, currency) for _, item in plan.walk()}
    total = sum(item.cost.amount * rates[item.cost.currency].rate for _, item in plan.walk())
    return plan.but(
        total=Money.of(total, currency), rates=tuple(r for r in rates.values() if r.base != currency)
    )
